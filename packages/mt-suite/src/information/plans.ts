import {
  anchor,
  atLeast,
  atMost,
  close,
  logReal,
  property,
  randomFrom,
  real,
  withinErrors,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { average, BATCH_DEGREES, times } from "./beliefs.ts";
import {
  type Market,
  markets,
  moneyAt,
  ONE_DESIGN,
  type Parabola,
  type Priced,
  tabulate,
} from "./markets.ts";

/** The optimiser stops once no mix is better by this share of the plan's money. */
export const SOLVER = 1e-7;

/** The best split of the current budget within 30% of current spend, by bisection on its price. */
function bestSplit(parabolas: Parabola[], starts: number[]): number[] {
  const at = (price: number) =>
    parabolas.map(
      ({ current, bend }, c) =>
        current && Math.min(Math.max((starts[c] - price) / bend, 0.7 * current), 1.3 * current),
    );
  let [low, high] = [-10, 10];
  for (let step = 0; step < 56; step++) {
    const price = (low + high) / 2;
    const excess = at(price).reduce((sum, spend, c) => sum + spend - parabolas[c].current, 0);
    if (excess > 0) low = price;
    else high = price;
  }
  return at(high);
}

export const planEvpi = anchor({
  id: "information.plan-evpi",
  claim:
    "A plan's EVPI is its mean regret against each draw's best plan, under the same budget and limits, by region too.",
  conditions:
    "Caution is not counted as regret: a cautious plan has the EVPI of the plan with the most expected money.",
  basis: "theorem",
  cost: "slow",
  runs: 30,
  mustSucceed: true,
  operation: "information.experiments",
  source: fc.record({ market: markets, cautious: fc.constantFrom(undefined, undefined, 0.2) }),
  input: ({ market, cautious }) =>
    tabulate({ ...market, plan: { ...market.plan, cautious }, request: { designs: ONE_DESIGN } }),
  expect: ({ plan, information }: Priced, { market: { parabolas } }) => {
    const money = (starts: number[], spends: number[]) =>
      parabolas.reduce((sum, { bend }, c) => sum + moneyAt(starts[c], bend, spends[c]), 0);
    const draws = parabolas[0].starts.map((_, draw) => parabolas.map(({ starts }) => starts[draw]));
    const today = bestSplit(
      parabolas,
      parabolas.map(({ starts }) => average(starts)),
    );
    const regrets = draws.map((starts) => money(starts, bestSplit(parabolas, starts)) - money(starts, today));
    const atol = SOLVER * plan.outcome.mean;
    const values = [...information.experiments, ...information.searched].map(({ evsi }) => evsi.value);
    return [
      close(information.evpi.value, average(regrets), { atol }),
      atLeast(values, 0),
      atMost(values, information.evpi.value, { atol }),
    ];
  },
});

export const planEvsi = anchor({
  id: "information.plan-evsi",
  claim: "With two parabolic curves and normal returns, a channel's EVSI is σ⁴ / (4·bend·(σ² + se²)).",
  conditions: "The limits are too wide to bind.",
  basis: "statistical",
  cost: "slow",
  runs: 8,
  operation: "information.experiments",
  source: fc.record({
    sd: real(0.05, 0.1),
    noise: fc.oneof(logReal(0.5, 2), logReal(1e-4, 0.5)),
    lead: real(-0.1, 0.1),
  }),
  input: ({ sd, noise, lead }, seed) => {
    const random = randomFrom(seed);
    const parabola = (channel: string, mean: number, spread: number) => ({
      channel,
      current: 1000,
      bend: 5e-4,
      starts: times(3000, () => mean + spread * random.normal()),
    });
    const parabolas = [parabola("tv", 4 + lead, sd), parabola("radio", 4, 0.05)];
    const request = { designs: ONE_DESIGN, channels: [{ name: "tv", se: noise * sd }] };
    return tabulate({
      parabolas,
      periods: 52,
      residualSd: 1,
      maxLag: 8,
      cadence: "weekly",
      plan: { min: 0, max: 2 },
      request,
    });
  },
  expect: ({ information }: Priced, { sd, noise }) => {
    const { value, se } = information.experiments[0].evsi;
    const exact = sd ** 2 / (1 + noise ** 2) / (4 * 5e-4);
    // Sixteen cells of results lose 1% of the value, and the regression less than that.
    return withinErrors(value, exact, se, { degrees: BATCH_DEGREES, slack: 0.02 * exact });
  },
});

function inCurrency(market: Market, rate: number): Market {
  const parabolas = market.parabolas.map((curve) => ({
    ...curve,
    current: curve.current * rate,
    bend: curve.bend / rate,
  }));
  return { ...market, parabolas, residualSd: market.residualSd * rate };
}

export const relabelled = property({
  id: "information.order-and-currency",
  claim: "Values follow their channels when these are reordered, and scale with the currency.",
  basis: "theorem",
  cost: "slow",
  operations: ["information.experiments"],
  source: fc.record({ market: markets, rate: fc.integer({ min: -10, max: 20 }).map((power) => 2 ** power) }),
  check: async ({ market, rate }, { call }) => {
    const figures = async (priced: Market, unit: number) => {
      const input = tabulate({ ...inCurrency(priced, unit), request: { designs: ONE_DESIGN } });
      const { plan, information } = await call<Priced>("information.experiments", input);
      const rows = information.experiments.map(({ channel, evsi, cost }) => [
        channel,
        evsi.value / unit,
        cost / unit,
      ]);
      return { money: plan.outcome.mean / unit, evpi: information.evpi.value / unit, rows: rows.sort() };
    };
    const before = await figures(market, 1);
    const after = await figures({ ...market, parabolas: market.parabolas.toReversed() }, rate);
    return close(after, before, { atol: SOLVER * before.money });
  },
});
