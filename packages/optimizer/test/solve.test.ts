import { marginalAt } from "@mmm/core";
import { describe, expect, test } from "vitest";
import { alike, concaveStretch, curveOf, demand } from "../src/solve/curve.ts";
import { functionCurve, numericalSlope } from "../src/solve/function-curve.ts";
import { leastBudget } from "../src/solve/least-budget.ts";
import { nestLimits } from "../src/solve/limits.ts";
import { maximise } from "../src/solve/maximise.ts";
import { sensitivity } from "../src/solve/sensitivity.ts";
import { stateLimits } from "../src/solve/state-limits.ts";
import { tableCurve } from "../src/solve/table-curve.ts";

const tableOf = (knots, values, slopes) => ({
  knots: Float64Array.from(knots),
  values: Float64Array.from(values),
  slopes: Float64Array.from(slopes),
});
const hill = (scale, half, n) => [
  (x) => (scale * x ** n) / (x ** n + half ** n),
  (x) => (scale * n * half ** n * x ** (n - 1)) / (x ** n + half ** n) ** 2,
];
const budgetOf = (count, budget) =>
  nestLimits(Array(count).fill({ label: "", min: 0, max: budget }), [], { min: budget, max: budget });

/** Counts the calls of each curve's `value`, which measures work without a clock. */
function counted(curves) {
  const count = { calls: 0 };
  const value = (curve) => (x) => {
    count.calls++;
    return curve.value(x);
  };
  return { count, curves: curves.map((curve) => ({ ...curve, value: value(curve) })) };
}

describe("a table as a curve", () => {
  // 3t² − 2t³ on [1, 3], between a flat start and a parabola.
  const table = tableOf([0, 1, 3, 5], [0, 0, 2, 0], [0, 0, 0, -2]);

  test("is cut at its limits, its knots and its inflections, and is flat past its end", () => {
    const { nodes, slopes, concave, flattest, steepest } = tableCurve(table, 0, 1, 7);
    expect(nodes).toEqual([1, 2, 3, 5, 5, 7]);
    expect(slopes).toEqual([0, 1.5, 0, -2, 0, 0]);
    expect([concave, flattest, steepest]).toEqual([false, -2, 1.5]);
    expect(tableCurve(table, 0, 2, 3)).toMatchObject({ nodes: [2, 3], concave: true });
    expect(tableCurve(table, 0, 1, 2).nodes).toEqual([1, 2]);
    expect(tableCurve(table, 0, 1.25, 1.5).slopes).toEqual([1.25, 1.5].map((x) => marginalAt(table, 0, x)));
    expect(tableCurve(table, 0, 3, 3).nodes).toEqual([3, 3, 3]);
  });

  test("finds where the slope falls through a price", () => {
    const curve = tableCurve(table, 0, 1, 7);
    expect([curve.crossing(1, 1.125), curve.crossing(2, -0.5), curve.crossing(3, 0)]).toEqual([2.5, 3.5, 5]);
  });

  test("finds where the slope falls back to the price that it rose from", () => {
    // The slope is 6t(1 − t) in the middle interval.
    expect(tableCurve(table, 0, 1, 7).crossing(1, 0)).toBe(3);
  });

  test("buys nothing past the end of a rising table", () => {
    const curve = tableCurve(tableOf([0, 2], [0, 3], [2, 1]), 0, 0, 9);
    expect([2.5, 2, 1.5, 0.5, 0, -1].map((price) => demand(curve, price, 0, 9))).toEqual([0, 0, 1, 2, 2, 9]);
  });
});

describe("a function as a curve", () => {
  test("has a node at the inflection of an S", () => {
    const { nodes, slopes, steepest } = functionCurve(...hill(1, 1, 2), 0, 5);
    // The search narrows a bracket of 0.16 to a millionth.
    expect(nodes[slopes.indexOf(steepest)]).toBeCloseTo(Math.sqrt(1 / 3), 6);
    expect([nodes[0], nodes.at(-1)]).toEqual([0, 5]);
  });

  test("is sampled at 130 points, from one limit exactly to the other", () => {
    // 0.3 + (0.9 − 0.3) rounds to more than 0.9.
    const { nodes } = functionCurve(
      (x) => x,
      () => 1,
      0.3,
      0.9,
    );
    expect([nodes.length, nodes[0], nodes.at(-1)]).toEqual([130, 0.3, 0.9]);
  });

  test("has no extra node where a falling slope levels off", () => {
    expect(functionCurve(Math.sqrt, (x) => Math.max(1 - x, 0), 0, 2).nodes).toHaveLength(130);
  });

  test("finds where a straight slope crosses a price in one step, and one more to close the bracket", () => {
    let calls = 0;
    const curve = functionCurve(Math.sqrt, (x) => ++calls && 2 - x, 0, 1);
    calls = 0;
    expect([demand(curve, 1.3, 0, 1), calls]).toEqual([expect.closeTo(0.7, 12), 2]);
  });

  test("has a node at each peak and each trough of the slope, and no others", () => {
    const wavy = functionCurve(Math.sin, Math.cos, 1, 8);
    const plain = functionCurve(
      (x) => x,
      () => 1,
      1,
      8,
    );
    const added = wavy.nodes.filter((node) => !plain.nodes.includes(node));
    expect(added).toEqual([expect.closeTo(Math.PI, 6), expect.closeTo(2 * Math.PI, 6)]);
  });

  test.each([1e-11, 1e-7, 1e-3, 0.03, 0.5])("sees an S at %f of its range", (half) => {
    const curve = functionCurve(...hill(1, half, 2), 0, 1);
    expect(demand(curve, 0.49 / half, 0, 1) / half).toBeCloseTo(1.02, 2);
  });

  test("takes differences of second order without leaving its limits", () => {
    const slope = numericalSlope((x) => (x < 1 || x > 2 ? Number.NaN : x ** 3), 1, 2);
    // Rounding is u·f/step ≈ 10⁻¹⁰; a first-order formula would be off by 10⁻⁵.
    for (const x of [1, 1 + 1e-6, 1.5, 2 - 1e-6, 2]) expect(slope(x)).toBeCloseTo(3 * x * x, 8);
    expect(numericalSlope(Math.sqrt, 4, 4)(4)).toBe(0);
    expect(numericalSlope(Math.expm1, 0, 1e4)(0)).toBeCloseTo(1, 8);
  });
});

test("a concave stretch runs between inflections, and is a point where the curve is convex", () => {
  const curve = curveOf({ nodes: [0, 1, 2, 3, 4, 5, 6, 7], slopes: [3, 2, 4, 4, 1, 1, 5, 0] });
  const stretches = [0, 1, 1.5, 2.5, 3.5, 4.5, 5.5, 7, 7.5].map((x) => concaveStretch(curve, x));
  expect(stretches).toEqual([
    [0, 1],
    [0, 1],
    [1.5, 1.5],
    [2, 5],
    [2, 5],
    [2, 5],
    [5.5, 5.5],
    [6, 7],
    [6, 7],
  ]);
});

test("curves are alike only in all of their nodes, slopes and values", () => {
  const curve = { nodes: [0, 1], slopes: [1, 1], value: (x) => x };
  const others = [{}, { nodes: [0, 2] }, { nodes: [0, 1, 2] }, { slopes: [1, 2] }, { value: (x) => 2 * x }];
  expect(others.map((other) => alike(curve, { ...curve, ...other }))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("limits are arranged innermost first, under the budget", () => {
  const open = { label: "", min: 0, max: 9 };
  const groups = [
    [0, 1, 2],
    [1, 2],
  ].map((members) => ({ ...open, members }));
  expect(nestLimits(Array(4).fill(open), groups, open).parents).toEqual([1, 0, 0, 2, 1, 2, -1]);
});

test("a search under limits that were not checked says so", () => {
  const limits = { ...budgetOf(1, 1), reach: [0.5] };
  expect(() => maximise([functionCurve(...hill(1, 1, 1), 0, 0.5)], limits, 0)).toThrow(/cannot be met/);
});

describe("a limit binds only if it is worth more than 10⁻⁴ of a marginal return", () => {
  const open = { label: "", min: 1, max: 3 };
  const sides = (limits, optimum) => sensitivity(limits, optimum).binding.map(({ side }) => side);

  test.each([
    [0.5, []],
    [1, []],
    [2, ["max", "min"]],
  ])("on channels, at a difference of %f in 10,000", (step, expected) => {
    const limits = nestLimits([open, open, open], [], { min: 6, max: 6 });
    const at = (marginals) => sides(limits, { spend: [3, 2, 1], marginals, tolls: [] });
    expect([...at([1e4, 1e4 - step, 1e4 - step]), ...at([1e4 + step, 1e4 + step, 1e4])]).toEqual(expected);
  });

  test("on an overlapping total, whose toll leaves the marginal returns as they were", () => {
    const groups = [
      { label: "", members: [0, 1], min: 0, max: 9 },
      { label: "", members: [1, 2], min: 4, max: 4 },
    ];
    const limits = stateLimits([open, open, open], groups, { min: 6, max: 6 });
    const found = [-2, -0.5, 0.5, 2].map((toll) => {
      const marginals = Object.freeze([1e4, 1e4 + toll, 1e4 + toll]);
      return sides(limits, { spend: [2, 2, 2], marginals, tolls: [toll] });
    });
    expect(found).toEqual([["min"], [], [], ["max"]]);
  });
});

describe("the search's work", () => {
  const market = (count, curve, budget) => {
    const { curves, count: work } = counted(
      Array.from({ length: count }, (_, i) => functionCurve(...curve(i), 0, budget)),
    );
    return { work, solve: (effort) => maximise(curves, budgetOf(count, budget), 0, effort) };
  };

  test("on concave curves is a dozen prices", () => {
    const { work, solve } = market(20, (i) => hill(1 + i / 20, 1, 1), 30);
    expect(solve().gap).toBe(0);
    // Bisection would need 50.
    expect(work.calls / 20).toBeLessThan(20);
  });

  test("on identical S-shaped curves does not grow with their subsets", () => {
    const { work, solve } = market(30, () => hill(1, 1, 3), 17.1);
    const { value, gap } = solve();
    expect([value, gap]).toEqual([
      expect.closeTo(14 * hill(1, 1, 3)[0](17.1 / 14), 10),
      expect.closeTo(0, 10),
    ]);
    expect(work.calls / 30).toBeLessThan(600);
  });

  test("on an overlapping total is none where it is kept, and a few tolls where it binds", () => {
    const workAt = (...groups) => {
      const { curves, count } = counted(
        [1, 2, 3].map((scale) => tableCurve(tableOf([0, 9], [0, 9 * scale], [2 * scale, 0]), 0, 0, 9)),
      );
      const open = { label: "", min: 0, max: 9 };
      const totals = groups.map(([members, max]) => ({ ...open, members, max }));
      maximise(curves, stateLimits([open, open, open], totals, { min: 0, max: 30 }), 1);
      return count.calls;
    };
    // The size of a slope takes two values of each curve.
    expect(workAt([[0, 1], 18], [[1, 2], 18])).toBe(workAt() + 6);
    expect(workAt([[0, 1], 5], [[1, 2], 18])).toBeLessThanOrEqual(60);
  });

  test("on a target is one secant step where the curve is straight", () => {
    const { curves, count } = counted([
      functionCurve(
        (x) => 2 * x,
        () => 2,
        1,
        9,
      ),
    ]);
    const limits = nestLimits([{ label: "", min: 1, max: 9 }], [], { min: 0, max: 9 });
    expect(leastBudget(curves, limits, 7).spend).toEqual([expect.closeTo(3.5, 12)]);
    // Three values for each solve: at both ends, at the step, beside it, and for the answer.
    expect(count.calls).toBeLessThanOrEqual(3 * 5);
  });

  test("on a target is over as soon as either end decides it", () => {
    const limits = nestLimits([{ label: "", min: 1, max: 9 }], [], { min: 0, max: 9 });
    const workAt = (target) => {
      const { curves, count } = counted([
        functionCurve(
          (x) => x,
          () => 1,
          1,
          9,
        ),
      ]);
      leastBudget(curves, limits, target);
      return count.calls / 3;
    };
    expect([0.5, 1, 9 + 1e-13].map(workAt)).toEqual([1, 1, 2]);
  });

  test.each([2.3, 3.1, 4.4, 5.9])(
    "may be cut short anywhere: at a budget of %f the gap covers the optimum, and never widens",
    (budget) => {
      const wave = (i) => [
        (x) => x + Math.sin((3 + i) * x) / 9,
        (x) => 1 + ((3 + i) * Math.cos((3 + i) * x)) / 9,
      ];
      const { solve } = market(4, wave, budget);
      const bounds = Array.from({ length: 12 }, (_, splits) => {
        const { value, gap } = solve({ tolerance: 0, work: 4 * splits });
        return value + gap;
      });
      const best = solve().value;
      for (const [k, bound] of bounds.entries())
        expect(bound + 1e-12).toBeGreaterThanOrEqual(bounds[k + 1] ?? best);
    },
  );

  test("counts four times over for an overlapping total", () => {
    const curves = [0, 1, 2].map((i) => functionCurve(...hill(1 + i / 1e4, 1, 3), 0, 2));
    const open = { label: "", min: 0, max: 2 };
    const groups = [
      [0, 1],
      [1, 2],
    ].map((members) => ({ ...open, members }));
    const limits = stateLimits([open, open, open], groups, { min: 2, max: 2 });
    const [none, short, enough] = [0, 11, 12].map(
      (work) => maximise(curves, limits, 0, { tolerance: 0, work }).value,
    );
    expect([short === none, enough > none]).toEqual([true, true]);
  });

  test("is capped, and then the gap covers what was left, and rounding has found the optimum", () => {
    for (const budget of [3.2, 4.4]) {
      const { solve } = market(6, (i) => hill(1 + i / 1e4, 1, 3), budget);
      const [none, one, all] = [5, 6, 1e5].map((work) => solve({ tolerance: 1e-12, work }));
      expect(none.value).toBeLessThan(all.value - 1e-3);
      expect(none.value + none.gap).toBeGreaterThanOrEqual(all.value);
      expect(one.value).toBeCloseTo(all.value, 10);
      expect(one.gap).toBeGreaterThan(1e-4);
      expect(all.gap).toBeLessThan(1e-11);
    }
  });
});
