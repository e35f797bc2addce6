import type { Plan } from "@mmm/core";
import { allOf, anchor, atLeast, atMost, close, identical, listOf, property, real } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { asking, count, fixed, marketOf, NATIONAL_OR_REGIONAL, recipes } from "./markets.ts";
import {
  boundsOf,
  expected,
  gridBest,
  keeps,
  mean,
  outcomesOf,
  rowsOf,
  spendOf,
  TIGHT,
  worthOf,
} from "./oracle.ts";

const operation = "budget.plan";
/** Grids of about 200 points, by the number of free dimensions. */
const STEPS = [1, 150, 13, 5];

export const feasible = anchor({
  id: "budget.feasible",
  claim:
    "The plan spends its budget, keeps every limit, and is expected to bring no less than the current mix.",
  conditions: "The current mix keeps the limits.",
  basis: "theorem",
  mustSucceed: true,
  runs: 130,
  operation,
  source: recipes({ regions: NATIONAL_OR_REGIONAL }),
  input: marketOf,
  expect(plan: Plan, _, market) {
    const budget = market.request.budget ?? sum(market.curves.map((curve) => curve.current));
    const spend = spendOf(plan, market.curves);
    return allOf({
      budget: close([plan.goal, plan.budget, sum(spend)], ["budget", budget, budget], TIGHT),
      limits: keeps(boundsOf(plan, market), spend),
      gain: atLeast(plan.outcome.mean, plan.outcome.mean - plan.gain.mean, TIGHT),
    });
  },
});

export const globalOptimum = anchor({
  id: "budget.global-optimum",
  claim:
    "No mix on an exhaustive grid within the limits is expected to bring more than the plan, whatever the curves' shape.",
  basis: "theorem",
  runs: 120,
  operation,
  source: recipes({ channels: count(2, 4), bumpy: fc.constantFrom(true, true, false) }),
  input: marketOf,
  expect(plan: Plan, { channels: size }, market) {
    const worth = worthOf(market.curves);
    const best = gridBest(
      boundsOf(plan, market),
      { size, steps: STEPS[size - 1], budget: plan.budget },
      worth,
    );
    return [
      atLeast(worth(spendOf(plan, market.curves)), best, TIGHT),
      close(plan.optimalityGap, 0, { atol: TIGHT.rtol * plan.outcome.mean }),
    ];
  },
});

export const overlappingGroups = anchor({
  id: "budget.overlapping-groups",
  claim: "With groups that partly overlap, the plan still keeps every limit, and no mix on a grid is better.",
  basis: "theorem",
  mustSucceed: true,
  cost: "slow",
  runs: 40,
  operation,
  source: recipes({
    channels: count(3, 4),
    draws: fixed(1),
    grouped: fixed(true),
    overlaps: count(1, 3),
    bumpy: fc.constantFrom(false, false, true),
  }),
  input: marketOf,
  expect(plan: Plan, { channels: size }, market) {
    const [worth, bounds, spend] = [
      worthOf(market.curves),
      boundsOf(plan, market),
      spendOf(plan, market.curves),
    ];
    const best = gridBest(bounds, { size, steps: 2 * STEPS[size - 1], budget: plan.budget }, worth);
    return allOf({
      limits: [keeps(bounds, spend), close(sum(spend), plan.budget, TIGHT)],
      optimum: atLeast(worth(spend), Math.max(best, plan.outcome.mean - plan.gain.mean), TIGHT),
    });
  },
});

export const equalMarginals = anchor({
  id: "budget.equal-marginals",
  claim: "Channels strictly inside their limits have the same marginal return, which is the shadow price.",
  conditions: "No group is limited.",
  basis: "theorem",
  runs: 60,
  operation,
  source: recipes({ channels: count(2, 6), grouped: fixed(false) }),
  input: marketOf,
  expect(plan: Plan, { bumpy }, { curves }) {
    // A gap of ε leaves the spend, and so the slope, uncertain by about √ε.
    const tolerance = bumpy ? { atol: 1e-3 } : TIGHT;
    return rowsOf(plan, curves).map(({ planned, min, max }, i) => {
      const slope = expected(curves[i], "slope", planned);
      if (planned > max - 1e-3) return [];
      return planned > min + 1e-3
        ? close(slope, plan.shadowPrice, tolerance)
        : atMost(slope, plan.shadowPrice, tolerance);
    });
  },
});

export const mostProfit = anchor({
  id: "budget.most-profit",
  claim:
    "With the budget free, no mix on a grid has more money less spend, where spend is priced at 1 or at the target marginal ROI.",
  basis: "theorem",
  runs: 60,
  operation,
  source: fc.record({
    recipe: recipes({ channels: count(1, 3), rebudgeted: fixed(false) }),
    price: fc.option(real(0.3, 2.5), { freq: 2, nil: undefined }),
  }),
  input: ({ recipe, price }) => asking(marketOf(recipe), { profit: price === undefined, marginalRoi: price }),
  expect(plan: Plan, { recipe: { channels: size }, price }, market) {
    const worth = worthOf(market.curves);
    const profit = (spend: readonly number[]) => worth(spend) - (price ?? 1) * sum(spend);
    const bounds = boundsOf(plan, market);
    const spend = spendOf(plan, market.curves);
    return allOf({
      goal: close(
        [plan.goal, plan.budget],
        [price === undefined ? "profit" : "marginalRoi", sum(spend)],
        TIGHT,
      ),
      limits: keeps(bounds, spend),
      optimum: atLeast(profit(spend), gridBest(bounds, { size, steps: STEPS[size] }, profit), {
        atol: TIGHT.rtol * plan.outcome.mean,
      }),
    });
  },
});

export const leastBudget = property({
  id: "budget.least-budget",
  claim: "The least budget that reaches what the best plan at some budget brings is that budget.",
  conditions:
    "Every curve rises. Where groups partly overlap, a larger budget can force a worse mix, so the least budget may be smaller.",
  basis: "theorem",
  cost: "slow",
  runs: 25,
  operations: [operation],
  source: recipes({ channels: count(1, 3), rebudgeted: fixed(false) }),
  async check(recipe, { call }) {
    const market = marketOf(recipe);
    const best = await call<Plan>(operation, market);
    const least = await call<Plan>(operation, asking(market, { target: best.outcome.mean }));
    return [
      identical(least.goal, "target"),
      atLeast(least.outcome.mean, best.outcome.mean, TIGHT),
      (recipe.grouped && recipe.overlaps > 0 ? atMost : close)(least.budget, best.budget, TIGHT),
      keeps(boundsOf(best, market), spendOf(least, market.curves)),
    ];
  },
});

export const averageReturn = anchor({
  id: "budget.average-return",
  claim:
    "A plan for an average return, or its inverse as a cost per unit, reaches it, and no mix on a grid that reaches it brings more.",
  conditions: "The current mix keeps the limits and reaches the return.",
  basis: "theorem",
  mustSucceed: true,
  cost: "slow",
  runs: 30,
  operation,
  source: fc.record({
    recipe: recipes({ channels: count(1, 3), rebudgeted: fixed(false), overlaps: fixed(0) }),
    share: real(0.9, 0.999),
    asCost: fc.boolean(),
  }),
  input({ recipe, share, asCost }) {
    const market = marketOf(recipe);
    const current = market.curves.map((curve) => curve.current);
    const roi = (share * worthOf(market.curves)(current)) / sum(current);
    return asking(market, asCost ? { costPerUnit: 1 / roi } : { roi });
  },
  expect(plan: Plan, { recipe: { channels: size } }, market) {
    const roi = market.request.roi ?? 1 / (market.request.costPerUnit as number);
    const [worth, bounds, spend] = [
      worthOf(market.curves),
      boundsOf(plan, market),
      spendOf(plan, market.curves),
    ];
    const ifReached = (mix: readonly number[]) => (worth(mix) >= roi * sum(mix) ? worth(mix) : 0);
    return allOf({
      goal: close([plan.goal, plan.targetRoi], ["target", roi], TIGHT),
      limits: keeps(bounds, spend),
      reached: atLeast(worth(spend), roi * sum(spend), TIGHT),
      optimum: atLeast(worth(spend), gridBest(bounds, { size, steps: STEPS[size] }, ifReached), TIGHT),
    });
  },
});

/** By Rockafellar and Uryasev: the most of `t − E[max(t − gain, 0)] / share`, which is reached at one of the gains. */
function tailOf(gains: readonly number[], share: number): number {
  return Math.max(...gains.map((t) => t - mean(gains.map((gain) => Math.max(t - gain, 0))) / share));
}

export const cautious = property({
  id: "budget.cautious",
  claim:
    "A cautious plan's mean gain in its worst draws is as stated, and no mix on a grid beats it by more than its gap, which is small on concave curves.",
  basis: "theorem",
  cost: "slow",
  runs: 16,
  operations: [operation],
  source: fc.record({
    recipe: recipes({
      channels: count(2, 3),
      draws: count(2, 6),
      bumpy: fc.constantFrom(false, false, true),
      rebudgeted: fixed(false),
    }),
    share: fc.constantFrom(0.1, 0.3, 0.5, 0.75, 1),
    price: fc.constantFrom(undefined, undefined, 1.2),
  }),
  async check({ recipe, share, price }, { call }) {
    const market = asking(marketOf(recipe), { marginalRoi: price });
    const bold = await call<Plan>(operation, market);
    const plan = await call<Plan>(operation, asking(market, { cautious: share }));
    const net = (spend: readonly number[]) =>
      outcomesOf(market.curves, spend).map((money) => money - (price ?? 0) * sum(spend));
    const base = net(market.curves.map((curve) => curve.current));
    const tail = (spend: readonly number[]) =>
      tailOf(
        net(spend).map((money, d) => money - base[d]),
        share,
      );
    const [spend, boldSpend] = [plan, bold].map((each) => spendOf(each, market.curves));
    const bounds = boundsOf(plan, market);
    const size = recipe.channels;
    const grid = price ? { size, steps: STEPS[size] } : { size, steps: STEPS[size - 1], budget: bold.budget };
    const rounding = { atol: TIGHT.rtol * bold.outcome.mean };
    return allOf({
      limits: [keeps(bounds, spend), close(sum(spend), grid.budget ?? plan.budget, TIGHT)],
      stated: close(
        plan.cautious,
        { share, worstGain: tail(spend), cost: mean(net(boldSpend)) - mean(net(spend)) },
        rounding,
      ),
      "only when asked": identical(bold.cautious, undefined),
      "no worse than the current or the bold mix": atLeast(
        tail(spend),
        Math.max(tail(boldSpend), 0),
        rounding,
      ),
      optimum: atLeast(tail(spend) + plan.optimalityGap, gridBest(bounds, grid, tail), rounding),
      // A tail mean over 2,000 draws has a Monte Carlo error of about 5% of the gain's sd.
      gap: recipe.bumpy
        ? []
        : atMost(plan.optimalityGap, 0.05 * Math.max(bold.gain.sd, bold.gain.mean), rounding),
    });
  },
});

export interface Hindsight {
  readonly plan: Plan;
  readonly planned: readonly number[];
  readonly draws: readonly { readonly value: number; readonly spend: readonly number[] }[];
}

export const hindsight = anchor({
  id: "budget.hindsight",
  claim:
    "The best mix for a single draw keeps the plan's budget and limits, and beats the plan and a grid in that draw.",
  basis: "theorem",
  mustSucceed: true,
  runs: 50,
  operation: "budget.hindsight",
  source: fc.oneof(
    recipes({ channels: count(2, 3), draws: fixed(2) }),
    recipes({ channels: fixed(2), regions: fixed(2), draws: fixed(2) }),
  ),
  input: marketOf,
  expect({ plan, planned, draws }: Hindsight, _, market) {
    const bounds = boundsOf(plan, market);
    const size = planned.length;
    const { value, spend } = draws[1];
    const worth = (mix: readonly number[]) => outcomesOf(market.curves, mix)[1];
    const best = gridBest(bounds, { size, steps: STEPS[size - 1] >> 1, budget: plan.budget }, worth);
    return allOf({
      planned: identical(planned, spendOf(plan, market.curves)),
      limits: keeps(bounds, spend),
      accounts: close([sum(spend), value], [plan.budget, worth(spend)], TIGHT),
      // These searches may stop at a gap of 10⁻⁸.
      optimum: atLeast(value, Math.max(best, worth(planned)), { rtol: 1e-7 }),
    });
  },
});

export const flatBeyond = anchor({
  id: "budget.flat-beyond",
  claim: "Where a belief's curves end short of the limits, they count as flat from their last knot.",
  basis: "theorem",
  mustSucceed: true,
  runs: 50,
  operation: "budget.hindsight",
  source: fc.record({
    recipe: recipes({ channels: fixed(2), draws: fixed(1), grouped: fixed(false) }),
    kept: listOf(count(2, 6), 2),
  }),
  input({ recipe, kept }) {
    const market = marketOf(recipe);
    const beliefs = market.curves.map((curve, i) => {
      const cut = (row: readonly number[]) => row.slice(0, kept[i]);
      return {
        ...curve,
        knots: cut(curve.knots),
        values: curve.values.map(cut),
        slopes: curve.slopes.map(cut),
      };
    });
    return { ...market, beliefs };
  },
  expect({ plan, draws: [{ value, spend }] }: Hindsight, _, market) {
    const ends = market.beliefs.map(({ knots }) => Math.max(...knots));
    const worth = (mix: readonly number[]) =>
      worthOf(market.beliefs)(mix.map((x, i) => Math.min(x, ends[i])));
    const bounds = boundsOf(plan, market);
    return allOf({
      limits: keeps(bounds, spend),
      accounts: close([sum(spend), value], [plan.budget, worth(spend)], TIGHT),
      optimum: atLeast(value, gridBest(bounds, { size: 2, steps: 60, budget: plan.budget }, worth), {
        rtol: 1e-7,
      }),
    });
  },
});
