import { deriveSeed, logReal, property, real, withinErrors } from "@mmm/metamorphic";
import { historyOf, ONE, PERIODS, type TestDesign, withKpis } from "./histories.ts";
import type { Readout } from "./markets.ts";
import { plant } from "./plant.ts";

const operation = "lift.design";
const MARKETS = 100;

export const power = property({
  id: "lift.design-power",
  claim:
    "When the detectable effect is planted after the history, it is found as often as stated, within 10 points.",
  basis: "statistical",
  cost: "refit",
  runs: 1,
  operations: [operation, "lift.readOut"],
  source: real(0, 0.6),
  async check(persistence, { call, seed }) {
    let [found, stated] = [0, 0];
    for (let run = 0; run < MARKETS; run++) {
      const whole = historyOf(
        { controls: 8, noise: 0.03, persistence, seed: deriveSeed(seed, run) },
        PERIODS + 5,
      );
      const regions = whole.regions.map(({ name, kpi, spend }) => {
        return { name, kpi: kpi.slice(0, PERIODS), spend: spend.slice(0, PERIODS) };
      });
      const request = { ...ONE, method: "did", power: 0.95 };
      const design = await call<TestDesign>(operation, {
        ...whole,
        dates: whole.dates.slice(0, PERIODS),
        regions,
        request,
      });
      const later = plant({ ...whole, design: design.lift }, -design.cost, design.detectableEffect);
      found += Number((await call<Readout>("lift.readOut", later)).did.roas.low > 0);
      stated += design.power;
    }
    return withinErrors(found / MARKETS, stated / MARKETS, Math.sqrt((0.85 * 0.15) / MARKETS), {
      slack: 0.1,
    });
  },
});

/** The noncentrality at which a one-sided t test at the 5% level, with 8 degrees of freedom, has 95% power. */
const NONCENTRALITY = 3.617;
const REPEATS = 12;

export const closedForm = property({
  id: "lift.design-closed-form",
  claim:
    "Under independent noise, the detectable effect is that of a t test of the difference in differences.",
  conditions: "Three of twelve equal regions are tested. Doubt about the size of the noise may add up to 5%.",
  basis: "statistical",
  cost: "refit",
  runs: 3,
  operations: [operation],
  source: logReal(0.005, 0.05),
  async check(noise, { call, seed }) {
    let logs = 0;
    for (let run = 0; run < REPEATS; run++) {
      const history = historyOf({ controls: 12, noise, spread: 0, seed: deriveSeed(seed, run) }, 104);
      const include = history.regions.slice(0, 3).map(({ name }) => name);
      const request = { ...ONE, include, shares: [0.01], carryOver: 0, method: "did", power: 0.95 };
      const { detectableEffect, cost } = await call<TestDesign>(operation, { ...history, request });
      // Three regions less a third of nine, over 4 periods, less their mean over the 52 before.
      const se = 10_000 * noise * Math.sqrt((3 + 1) * (4 + 4 ** 2 / 52));
      logs += Math.log((detectableEffect * cost) / (NONCENTRALITY * se));
    }
    // The sd of 52 periods has a relative error of 1/√104.
    return withinErrors(logs / REPEATS, 0, Math.sqrt(1 / 104 / REPEATS), { slack: 0.05 });
  },
});

const PAIRS = 4;

export const earlierNoise = property({
  id: "lift.design-earlier-noise",
  claim: "The detectable effect does not depend on how noisy the whole market was in the earlier half.",
  conditions:
    "Every region's noise there is three times, or a third of, what follows. A noisier pre-period gives past windows a less certain level, which may add up to 5%.",
  basis: "statistical",
  cost: "refit",
  runs: 3,
  operations: [operation],
  source: logReal(0.005, 0.02),
  async check(noise, { call, seed }) {
    let logs = 0;
    for (let run = 0; run < PAIRS; run++) {
      const marketAt = (times: number) =>
        historyOf({ controls: 12, noise: times * noise, spread: 0, seed: deriveSeed(seed, run) }, 104);
      const later = marketAt(1);
      const include = later.regions.slice(0, 3).map(({ name }) => name);
      const request = { ...ONE, include, shares: [0.01], periods: [1], carryOver: 0, method: "did" };
      const detectableAfter = async (times: number) => {
        const { regions } = marketAt(times);
        const history = withKpis(later, (kpi, g) => [...regions[g].kpi.slice(0, 52), ...kpi.slice(52)]);
        return (await call<TestDesign>(operation, { ...history, request })).detectableEffect;
      };
      logs += Math.log((await detectableAfter(3)) / (await detectableAfter(1 / 3)));
    }
    // The sd of 52 periods has a relative error of 1/√104.
    return withinErrors(logs / PAIRS, 0, Math.sqrt(1 / 104 / PAIRS), { slack: 0.05 });
  },
});
