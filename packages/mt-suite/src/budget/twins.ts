import type { Plan } from "@mmm/core";
import { anchor, atLeast, real, relation, seeds, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { asking, count, fixed, type Market, marketOf, recipes, tabulated } from "./markets.ts";
import type { Hindsight } from "./optimality.ts";
import { expected, TIGHT } from "./oracle.ts";

export const toldApart = relation({
  id: "budget.twins",
  claim:
    "Adding a different constant to each of several identical curves, in groups or not, leaves the best gain as it was.",
  basis: "theorem",
  cost: "slow",
  runs: 60,
  operation: "budget.plan",
  source: fc.record({
    recipe: recipes({
      channels: count(3, 4),
      draws: fixed(1),
      bumpy: fixed(true),
      limited: fixed(false),
      grouped: fixed(false),
    }),
    grouping: fc.constantFrom("none", "nested", "overlapping"),
    min: real(1.05, 1.4),
  }),
  input({ recipe, grouping, min }) {
    const market = marketOf(recipe);
    const curves = market.curves.map(({ channel }) => ({ ...market.curves[0], channel }));
    const names = shuffled(curves, recipe.seed).map(({ channel }) => channel);
    // Only minimums, which leave the twins the same range. The first group is the one that is found to overlap.
    const first = { name: "first", channels: names.slice(0, 2), min };
    const groups = {
      none: [],
      nested: [first],
      overlapping: [first, { name: "rest", channels: names.slice(1) }],
    };
    return asking({ ...market, curves }, { min: 0, max: 3, groups: groups[grouping] });
  },
  followUp: (market: Market) => ({
    ...market,
    curves: market.curves.map((curve, i) => ({
      ...curve,
      values: curve.values.map((row) => row.map((value) => value + i)),
    })),
  }),
  expect(before: Plan, after: Plan) {
    const rounding = { atol: TIGHT.rtol * after.outcome.mean };
    return [
      atLeast(before.gain.mean + before.optimalityGap, after.gain.mean, rounding),
      atLeast(after.gain.mean + after.optimalityGap, before.gain.mean, rounding),
    ];
  },
});

const MOST = 300;
const KNOTS = Array.from({ length: MOST / 10 + 1 }, (_, k) => 10 * k);

export const nearlyAlike = anchor({
  id: "budget.nearly-alike",
  claim:
    "Among S-shaped channels too many and too alike to search through, no equal split over the best few beats the mix for a draw.",
  basis: "expectation",
  cost: "slow",
  runs: 18,
  operation: "budget.hindsight",
  source: fc.record({ size: count(25, 40), budget: real(350, 900), seed: seeds() }),
  input({ size, budget, seed }) {
    const scales = shuffled(
      Array.from({ length: size }, (_, i) => 1000 - i / 1000),
      seed,
    );
    const curve = (i: number, knots: readonly number[], draw: (spend: number) => [number, number]) =>
      tabulated(`channel ${i}`, budget / size, knots, [draw]);
    return {
      curves: scales.map((_, i) => curve(i, [0, 2 * MOST], (x) => [x, 1])),
      beliefs: scales.map((scale, i) =>
        curve(i, KNOTS, (x) => [
          (scale * x ** 3) / (x ** 3 + 1e6),
          (3e6 * scale * x ** 2) / (x ** 3 + 1e6) ** 2,
        ]),
      ),
      request: { min: 0, max: (MOST * size) / budget },
    };
  },
  expect({ draws: [{ value }] }: Hindsight, { budget }, { beliefs }) {
    const splits = beliefs.map((_, k) => {
      const each = Math.min(budget / (k + 1), MOST);
      const values = beliefs.map((curve) => expected(curve, "value", each));
      return sum(values.sort((a, b) => b - a).slice(0, k + 1));
    });
    // These searches may stop at a gap of 10⁻⁸.
    return atLeast(value, Math.max(...splits), { rtol: 1e-7 });
  },
});
