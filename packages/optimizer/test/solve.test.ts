import { marginalAt } from "@mmm/core";
import { describe, expect, test } from "vitest";
import { alike, concaveStretch, curveOf, demand } from "../src/solve/curve.ts";
import { functionCurve, numericalSlope } from "../src/solve/function-curve.ts";
import { nestLimits } from "../src/solve/limits.ts";
import { maximise } from "../src/solve/maximise.ts";
import { firstRoot } from "../src/solve/root.ts";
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
  const stretches = [0, 1, 1.5, 2.5, 3.5, 4.5, 5.5, 7].map((x) => concaveStretch(curve, x));
  expect(stretches).toEqual([
    [0, 1],
    [0, 1],
    [1.5, 1.5],
    [2, 5],
    [2, 5],
    [2, 5],
    [5.5, 5.5],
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

describe("the root finder", () => {
  test.each([
    ["a convex function", (x) => 1 / x - 1 / 3, 3, 16],
    ["a concave one", (x) => 9 - x * x, 3, 16],
    ["a step", (x) => (x < 3 ? 1e-9 : -1), 3, 110],
    ["a plateau at 0, at its start", (x) => Math.max(3 - x, 0), 3, 110],
  ])("solves %s", (_, f, root, mostCalls) => {
    let calls = 0;
    const found = firstRoot((x) => ++calls && f(x), 1, f(1), 10, f(10));
    expect(found).toBeCloseTo(root, 12);
    expect(f(found)).toBeLessThanOrEqual(0);
    expect(calls).toBeLessThanOrEqual(mostCalls);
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
