import type { Design, Experiment } from "@mmm/core";
import { anchor, close, identical } from "@mmm/metamorphic";
import fc from "fast-check";
import { average } from "./beliefs.ts";
import { type Market, markets, moneyAt, type Priced, persistence, requests, tabulate } from "./markets.ts";
import { cumulative } from "./normal.ts";

export const Z_975 = 1.959963984540054;
const Z_80 = 0.8416212335729143;
export const DURATIONS = { daily: [28, 56, 91, 182], weekly: [4, 8, 13, 26], monthly: [1, 2, 3, 6] };

export const defaultDesign = ({ cadence }: Market) => ({
  change: -1,
  share: 0.2,
  periods: DURATIONS[cadence][1],
});

/** Everything about an experiment but its value, from the parabolas' own formulas. */
function figuresOf(market: Market, { plan }: Priced, { channel, design }: Experiment) {
  const { change, share, periods } = design;
  const own = market.parabolas.filter((parabola) => parabola.channel === channel);
  const spent = own.reduce((sum, { current }) => sum + current, 0);
  const stated = market.request?.channels?.find(({ name }) => name === channel);
  const worth = market.kpiUnit === "count" ? plan.shadowPrice : 1;
  const fee = worth * (stated?.fee ?? market.request?.fee ?? 0);
  if (spent === 0) return { cost: fee, spendChange: 0, expected: { mean: 0, sd: 0 }, power: 0 };

  const wait = market.waits?.find((own) => own.channel === channel)?.periods ?? market.maxLag;
  const error = ({ change, share: q, periods: n }: Design) =>
    (market.residualSd * (n + wait) ** (market.noiseExponent ?? 0.5) * Math.sqrt(q / (1 - q))) /
    (Math.abs(change) * q * ((spent * n) / market.periods));
  const se = error(design) * (stated?.se === undefined ? 1 : stated.se / error(defaultDesign(market)));
  const moneyOf = (multiple: number) =>
    own[0].starts.map((_, draw) =>
      own.reduce(
        (sum, { starts, bend, current }) => sum + moneyAt(starts[draw], bend, multiple * current),
        0,
      ),
    );
  const [usual, tested] = [moneyOf(1), moneyOf(1 + change)];
  const secants = tested.map((money, draw) => (money - usual[draw]) / (change * spent));
  const mean = average(secants);
  const squares = secants.reduce((sum, secant) => sum + (secant - mean) ** 2, 0);
  const planned = plan.channels.filter(({ name }) => name === channel)[0];
  // The market's profit while the test runs: the treated part at its new spend, and the control at the usual one.
  const during = tested.map(
    (money, draw) =>
      share * (money - worth * (1 + change) * spent) + (1 - share) * (usual[draw] - worth * spent),
  );
  const forgone = planned.outcome - worth * planned.planned - average(during);
  const running = periods / market.periods;
  const rows = plan.regions.length > 0 ? plan.regions : [plan];
  const spends = rows.map(({ channels }) => channels.filter(({ name }) => name === channel)[0].planned);
  const losses = during.map((profit, draw) => {
    const instead = own.reduce((sum, { starts, bend }, g) => sum + moneyAt(starts[draw], bend, spends[g]), 0);
    return Math.max(instead - worth * planned.planned - profit, 0);
  });
  return {
    cost: Math.max(running * forgone, 0) + fee,
    risk: running * average(losses) + fee,
    spendChange: change * spent * share * running,
    expected: { mean, sd: Math.sqrt(squares / Math.max(secants.length - 1, 1)) },
    se,
    power: average(
      secants.map((secant) => cumulative(secant / se - Z_975) + cumulative(-secant / se - Z_975)),
    ),
    detectableEffect: (Z_975 + Z_80) * se,
  };
}

export const searches = fc
  .record({
    market: markets,
    errors: fc.option(persistence, { freq: 4 }),
    request: requests,
    kpiUnit: fc.constantFrom(undefined, "money", "count"),
    regions: fc.constantFrom(undefined, 1, 2, 40),
    hedged: fc.boolean(),
  })
  .map(({ market, errors, ...rest }): Market => ({ ...market, ...errors, ...rest }));

export const figures = anchor({
  id: "information.design-figures",
  claim:
    "A design's standard error, power, smallest detectable effect, cost and risk follow their formulas, and its net value is its EVSI less its cost.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  mustSucceed: true,
  operation: "information.experiments",
  source: searches,
  input: tabulate,
  expect: (priced: Priced, market) =>
    [...priced.information.experiments, ...priced.information.searched].map((experiment) => {
      const { channel, design, evsi, net, ...rest } = experiment;
      // Costs are differences of sums of up to 80 amounts near 10⁴.
      const rounding = { atol: 80 * 1e5 * Number.EPSILON, rtol: 1e-12 };
      return [
        close(rest, figuresOf(market, priced, experiment), rounding),
        identical(net, { value: evsi.value - rest.cost, se: evsi.se }),
      ];
    }),
});
