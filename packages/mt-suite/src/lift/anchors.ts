import {
  allOf,
  anchor,
  atLeast,
  close,
  deriveSeed,
  identical,
  isTrue,
  property,
  randomFrom,
  withinErrors,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { didGaps, rootMeanSquare } from "./formulas.ts";
import { type Region, simulate } from "./market.ts";
import { experimentOf, METHODS, markets, pool, type Readout, total, withKpi } from "./markets.ts";

const operation = "lift.readOut";
/** Gaps are about a hundredth of the series that they are taken from, and no sum has a thousand terms. */
const ROUNDING = { rtol: 1e-9, atol: 1e-9 };

export const parallelRegions = anchor({
  id: "lift.parallel-regions",
  claim: "Where regions differ only in size, both methods find the true return, lift and change in spend.",
  conditions: "The effect is linear in spend, and is counted until its carry-over has passed.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  mustSucceed: true,
  operation,
  source: markets({ noise: 0, diversity: 0, spendNoise: 0, after: 1 }),
  input: experimentOf,
  expect(readout: Readout, market) {
    const { before, during, tested, roas, multiple } = market;
    const usual = pool(experimentOf({ ...market, multiple: 1 }).regions.slice(0, tested));
    const expected = total(usual.spend, before, before + during);
    return METHODS.map((method) => {
      const found = readout[method];
      return allOf({
        [`${method} return`]: close([found.roas.low, found.roas.high], [roas, roas], ROUNDING),
        [`${method} lift`]: close(found.lift.value, roas * (multiple - 1) * expected, ROUNDING),
        [`${method} spend`]: close(found.spend, { observed: multiple * expected, expected }, ROUNDING),
        [`${method} counterfactual`]: close(found.counterfactual, usual.kpi, ROUNDING),
      });
    });
  },
});

/** Student's 95% points, from 3 degrees of freedom on. */
const STUDENT = [2.353363435, 2.131846786, 2.015048373, 1.943180281, 1.894578605];

export const didFormula = anchor({
  id: "lift.did-formula",
  claim: "Difference in differences, with its placebo interval and p-value, equals its formula.",
  conditions:
    "Placebos are single controls, each scored against its error on held-out quarters of the pre-period.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  operation,
  source: markets(),
  input: experimentOf,
  expect({ did }: Readout, market, { regions }) {
    const [group, controls] = [pool(regions.slice(0, market.tested)), regions.slice(market.tested)];
    const at = (roas: number) => {
      const own = didGaps(group, controls, market, roas);
      const scores = controls.map(
        (control, j) => didGaps(control, controls.toSpliced(j, 1), market, roas).score,
      );
      return { ...own, scores, se: own.noise * rootMeanSquare(scores) };
    };
    const { lift, spent, se, score, scores } = at(0);
    const interval = (value: number, se: number) => {
      const margin = STUDENT[controls.length - 4] * se;
      const expected = { value, se, low: value - margin, high: value + margin };
      // The table has ten digits.
      return [expected, { atol: 1e-8 * (Math.abs(value) + margin) }] as const;
    };
    const asLarge = scores.filter((other) => Math.abs(other) >= Math.abs(score)).length;
    return allOf({
      lift: close(did.lift, ...interval(lift, se)),
      roas: close(did.roas, ...interval(lift / spent, at(lift / spent).se / Math.abs(spent))),
      pValue: identical(did.pValue, (asLarge + 1) / (controls.length + 1)),
    });
  },
});

export const knownMix = anchor({
  id: "lift.known-mix",
  claim: "Where the test region is a mix of two controls, synthetic control finds that mix.",
  conditions: "There are many more periods than controls, so that no other mix fits.",
  basis: "theorem",
  cost: "slow",
  operation,
  source: markets({ tested: 1, before: 30, noise: 0.05, spread: 0.3 }),
  input(market) {
    const experiment = experimentOf(market);
    const [, a, b] = experiment.regions;
    const share = 0.1 + 0.8 * randomFrom(market.seed).uniform();
    return withKpi(experiment, (_, t) => share * a.kpi[t] + (1 - share) * b.kpi[t] + (t < 30 ? 0 : 100));
  },
  expect({ synthetic }: Readout, { during, after }, { regions: [test, a, b] }) {
    const mixed = synthetic.weights.filter(({ region }) => region === a.name || region === b.name);
    // The ridge of 10⁻⁶ that breaks ties moves the weights by that times the donors' condition, under 100.
    return allOf({
      weight: close(total(mixed.map(({ weight }) => weight)), 1, { atol: 1e-4 }),
      lift: close(synthetic.lift.value, 100 * (during + after), { atol: 1e-4 * total(test.kpi, 30) }),
    });
  },
});

export const bestMix = anchor({
  id: "lift.best-mix",
  claim:
    "The synthetic control's weights are positive and add up to 1, and no move towards any control fits better.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  operation,
  // Among many controls that share a few factors, some that are taken in must be dropped again.
  source: fc.oneof(markets(), markets({ controls: 14, diversity: 0.5, noise: 0.003 })),
  input: experimentOf,
  expect({ synthetic: { weights } }: Readout, { tested, before }, { regions }) {
    const index = ({ kpi }: Region) =>
      kpi.slice(0, before).map((value) => (value * before) / total(kpi, 0, before));
    const target = index(pool(regions.slice(0, tested)));
    const misses = new Map(
      regions
        .slice(tested)
        .map((region) => [region.name, index(region).map((value, t) => target[t] - value)]),
    );
    const error = target.map((_, t) =>
      total(weights.map(({ region, weight }) => weight * (misses.get(region)?.[t] ?? Number.NaN))),
    );
    const along = (miss: number[]) => total(miss.map((value, t) => value * error[t]));
    const farthest = Math.max(...[...misses.values()].map((miss) => Math.hypot(...miss)));
    return allOf({
      sum: close(total(weights.map(({ weight }) => weight)), 1, ROUNDING),
      signs: isTrue(
        weights.every(({ weight }) => weight > 0),
        "every weight is positive",
      ),
      // The optimality condition of a convex problem, but for the ridge.
      optimal: atLeast([...misses.values()].map(along), along(error), { atol: 2e-6 * farthest ** 2 }),
    });
  },
});

const EXPERIMENTS = 150;

export const coverage = property({
  id: "lift.coverage",
  claim: "The 90% intervals hold the true return in 85 to 95% of experiments, even when noise persists.",
  basis: "statistical",
  cost: "refit",
  runs: 2,
  operations: [operation],
  source: fc.record({ tested: fc.integer({ min: 1, max: 4 }), multiple: fc.constantFrom(0, 2) }),
  async check(design, { call, seed }) {
    const market = {
      ...design,
      controls: 8,
      before: 20,
      during: 8,
      after: 0,
      roas: 2,
      noise: 0.03,
      persistence: 0.8,
    };
    const readouts: Readout[] = [];
    for (let run = 0; run < EXPERIMENTS; run++)
      readouts.push(await call(operation, simulate(market, deriveSeed(seed, run))));
    return METHODS.map((method) => {
      const covered = readouts.filter(({ [method]: { roas } }) => roas.low <= 2 && 2 <= roas.high).length;
      return withinErrors(covered / EXPERIMENTS, 0.9, Math.sqrt((0.85 * 0.15) / EXPERIMENTS), {
        slack: 0.05,
      });
    });
  },
});
