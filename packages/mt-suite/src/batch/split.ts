import type { BudgetSplit, Plan, PlanRequest } from "@mmm/core";
import {
  allOf,
  anchor,
  close,
  identical,
  listOf,
  logReal,
  property,
  real,
  withinErrors,
} from "@mmm/metamorphic";
import fc from "fast-check";

const total = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);

/** Spend `x` brings `slope · x · (1 − x / (2 · top))`, times each draw's factor. Cubic interpolation is exact on it. */
function parabola(channel: string, current: number, slope: number, top: number, factors: readonly number[]) {
  const [values, slopes] = [
    factors.map((f) => [0, (f * slope * top) / 2]),
    factors.map((f) => [f * slope, 0]),
  ];
  return { channel, current, observedMax: top, knots: [0, top], values, slopes };
}

/** Past any spend that a case can reach. */
const TOP = 4000;

const channel = fc.record({ current: real(20, 100), slope: logReal(1.8, 2.2) });
const claim = (kind: fc.Arbitrary<string>) =>
  fc.record({
    channels: listOf(channel, 1, 3),
    kind,
    limits: fc.option(fc.record({ min: real(0, 0.9), max: real(1.1, 3) }), { nil: undefined, freq: 2 }),
  });
const portfolio = fc.record({
  brands: fc
    .tuple(
      claim(fc.constant("act")),
      listOf(claim(fc.constantFrom("act", "test-first", "withheld", "count")), 1, 3),
    )
    .map(([first, rest]) => [first, ...rest]),
  growth: real(0.6, 1.5),
});
type Portfolio = typeof portfolio extends fc.Arbitrary<infer T> ? T : never;

const isHeld = ({ kind }: Portfolio["brands"][number]) => kind === "withheld" || kind === "count";
const spentBy = ({ channels }: Portfolio["brands"][number]) => total(channels.map(({ current }) => current));
const budgetOf = ({ brands, growth }: Portfolio) =>
  total(brands.map((own) => spentBy(own) * (isHeld(own) ? 1 : growth)));

/** Each brand's spend where every channel that is not at a limit returns the same at the margin, found by bisection. */
function waterFilling(given: Portfolio): number[] {
  const spendAt = (price: number) =>
    given.brands.map((own) => {
      if (isHeld(own)) return spentBy(own);
      const { min = 0.7, max = 1.3 } = own.limits ?? {};
      return total(
        own.channels.map(({ current, slope }) =>
          Math.min(
            Math.max(TOP * (1 - price / slope), min * given.growth * current),
            max * given.growth * current,
          ),
        ),
      );
    });
  let [low, high] = [0, 3];
  for (let step = 0; step < 60; step++) {
    const price = (low + high) / 2;
    if (total(spendAt(price)) > budgetOf(given)) low = price;
    else high = price;
  }
  return spendAt(low);
}

export const bestSplit = anchor({
  id: "batch.best-split",
  claim:
    "A shared budget evens out the marginal returns of all the brands' channels, within each brand's own limits. A brand whose advice is withheld, or whose KPI is not money, keeps what it spent, out of that budget.",
  conditions: "The curves are concave, so equal marginal returns are the optimum.",
  basis: "theorem",
  operation: "batch.split",
  runs: 60,
  mustSucceed: true,
  source: portfolio,
  input: (given) => ({
    budget: budgetOf(given),
    brands: given.brands.map(({ channels, kind, limits }, b) => ({
      name: `brand ${b}`,
      status: kind === "count" ? "act" : kind,
      kpiUnit: kind === "count" ? "count" : "money",
      request: limits ?? {},
      curves: channels.map(({ current, slope }, c) =>
        parabola(`channel ${c}`, current, slope, TOP, [0.5, 1.5]),
      ),
    })),
  }),
  // At a smooth optimum, a value that is right to 10⁻¹² places the spend to about its root.
  expect: ({ brands }: BudgetSplit, given) =>
    close(
      brands.map(({ planned }) => planned),
      waterFilling(given),
      { atol: 1e-6 * TOP },
    ),
});

/** Each kind of limit, tight enough to bind. A channel's own limit in money lies outside the brand's multiples. */
function requestOf(spent: readonly number[], kinds: readonly number[]): PlanRequest {
  const limits = [
    { channel: "tv", maxSpend: 1.15 * (spent[0] + spent[1]) },
    { channel: "radio", minSpend: 0.8 * (spent[4] + spent[5]) },
    { channel: "tv", geo: "north", max: 1.02 },
    { channel: "web", geo: "south", minSpend: 0.85 * spent[3] },
    { channel: "web", min: 0.95 },
  ];
  const groups = [
    { name: "old", channels: ["tv", "web"], max: 1.01 },
    { name: "north", geos: ["north"], min: 1.01 },
  ];
  return {
    ...{ min: 0.9, max: 1.1, limits: limits.filter((_, i) => kinds.includes(i)) },
    groups: groups.filter((_, i) => kinds.includes(limits.length + i)),
  };
}

export const twins = property({
  id: "batch.twins",
  claim:
    "Equal brands that share what they spent each get the plan that one would get alone, under its limits by channel, region and group. Counts compete only if they count the same thing.",
  conditions: "The curves are strictly concave, so the best plan is unique.",
  basis: "theorem",
  cost: "slow",
  runs: 30,
  mustSucceed: true,
  operations: ["batch.split", "budget.plan"],
  source: fc.tuple(
    listOf(real(40, 100), 6, 6),
    fc.subarray([0, 1, 2, 3, 4, 5, 6]),
    fc.constantFrom("money", "count"),
  ),
  async check([spent, kinds, kpiUnit], { call, attempt }) {
    const curves = spent.map((current, i) => ({
      ...parabola(["tv", "web", "radio"][i >> 1], current, 3 - 0.3 * i, TOP, [1, 1]),
      geo: ["north", "south"][i % 2],
    }));
    const request = requestOf(spent, kinds);
    const brands = ["a", "a b"].map((name) => ({ name, status: "act", kpiUnit, request, curves }));
    const withheld = { ...brands[0], name: "c", status: "withheld", kpi: "calls" };
    const alone = await call<Plan>("budget.plan", { curves, request });
    const split = await call<BudgetSplit>("batch.split", { brands: [...brands, withheld] });
    const unlike = await attempt("batch.split", { brands: [brands[0], { ...brands[1], kpi: "calls" }] });
    const rows = (channels: Plan["channels"]) =>
      channels.map(({ name, current, planned }) => [name, current, planned]);
    const tolerance = { atol: 1e-6 * TOP };
    return allOf({
      plans: close(
        split.brands.map(({ channels, current, planned }) => [rows(channels), current, planned]),
        [alone.channels, alone.channels, []].map((channels) => [rows(channels), total(spent), total(spent)]),
        tolerance,
      ),
      whole: close(
        [split.kpiUnit, split.budget, split.gain.mean, split.outcome.mean],
        [kpiUnit, 3 * total(spent), 2 * alone.gain.mean, 2 * alone.outcome.mean],
        tolerance,
      ),
      unlike: identical(unlike.refused !== undefined, kpiUnit === "count"),
    });
  },
});

const DRAWS = 400;

export const independent = anchor({
  id: "batch.independent-brands",
  claim:
    "The brands' errors are independent, even where their draws come in the same order: n equal brands have √n times the sd of one.",
  basis: "statistical",
  operation: "batch.split",
  runs: 10,
  source: fc.record({ count: fc.integer({ min: 2, max: 5 }), spread: real(0.1, 0.9), name: fc.nat(1e6) }),
  input: ({ count, spread, name }) => ({
    brands: Array.from({ length: count }, (_, b) => ({
      ...{ name: `${name} ${b}`, status: "act", kpiUnit: "money" },
      curves: [
        parabola(
          "tv",
          100,
          2,
          TOP,
          Array.from({ length: DRAWS }, (_, d) => 1 + (d % 2 ? spread : -spread)),
        ),
      ],
    })),
  }),
  expect({ outcome }: BudgetSplit, { count, spread }) {
    const one = 2 * 100 * (1 - 100 / (2 * TOP));
    const variance = (count * (spread * one) ** 2 * DRAWS) / (DRAWS - 1);
    // Each of the n(n − 1)/2 sample correlations enters twice, and has a variance of 1/(draws − 1).
    const se = variance * Math.sqrt((2 * (count - 1)) / (count * (DRAWS - 1)));
    return allOf({
      mean: close(outcome.mean, count * one, { rtol: 1e-9 }),
      variance: withinErrors(outcome.sd ** 2, variance, se),
    });
  },
});
