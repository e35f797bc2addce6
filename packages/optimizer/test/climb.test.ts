import { describe, expect, test } from "vitest";
import { climb, project } from "../src/plan/climb.ts";
import { nestLimits } from "../src/solve/limits.ts";

const near = (amounts, digits = 9) => amounts.map((amount) => expect.closeTo(amount, digits));
const limitsOf = (ranges, budget) =>
  nestLimits(
    ranges.map(([min, max]) => ({ label: "", min, max })),
    [],
    { min: budget ?? 0, max: budget ?? Infinity },
  );

test("a projection shares what is too much in proportion to the cells' ranges", () => {
  expect(
    project(
      [20, 20],
      limitsOf(
        [
          [10, 20],
          [0, 30],
        ],
        32,
      ),
    ),
  ).toEqual(near([18, 14]));
});

test("the climb crosses a narrow valley in few steps, whatever the unit of spend", () => {
  const counts = [1, 2 ** 20, 2 ** -20].map((unit) => {
    const bounds = [10, 20, 40].map((max) => ({ label: "", min: unit, max: max * unit }));
    const limits = nestLimits(bounds, [], { min: 12 * unit, max: 12 * unit });
    const [top, bends] = [
      [3, 4, 5],
      [1, 30, 900],
    ];
    let probes = 0;
    const probe = (spend) => {
      probes++;
      const off = spend.map((x, i) => x / unit - top[i]);
      const value = -off.reduce((sum, x, i) => sum + bends[i] * Math.hypot(1, x), 0);
      return { spend, value, gradient: () => off.map((x, i) => (-bends[i] * x) / Math.hypot(1, x) / unit) };
    };
    const { spend } = climb(probe, [10 * unit, unit, unit], limits, 1e-11);
    expect(spend.map((x) => x / unit)).toEqual(near(top, 3));
    return probes;
  });
  expect(counts).toEqual([counts[0], counts[0], counts[0]]);
  expect(counts[0]).toBeLessThan(60);
});

describe("the climb on a line from 0 to 1,024", () => {
  /** The first step is as long as the line, times the slope's sign. */
  function walk(value, slope, enough = 1e-9, start = 0) {
    const visited = [];
    const probe = ([x]) => {
      visited.push(x);
      return {
        spend: [x],
        value: value(x, visited.length - 1),
        gradient: () => [slope(x, visited.length - 1)],
      };
    };
    return { end: climb(probe, [start], limitsOf([[0, 1024]]), enough).spend[0], visited };
  }

  test("quarters a step that overshoots, and then finds a parabola's top at once", () => {
    const { end, visited } = walk(
      (x) => x * (20 - x),
      (x) => 20 - 2 * x,
    );
    expect([end, ...visited]).toEqual(near([10, 0, 1024, 256, 64, 16, 10]));
  });

  test("takes a step only if it brings 10⁻⁴ of what it promised", () => {
    const flat = (x) => Number(x === 0);
    expect(walk((x) => Math.min(x, 0.01), flat).visited).toEqual([0, 1024, 256, 64]);
    expect(walk((x) => 1e-4 * x, flat).visited).toEqual([0, 1024]);
  });

  test("stops backing off once a step promises too little, and keeps its best point", () => {
    const { end, visited } = walk(
      (x) => -x,
      (x) => Number(x === 0),
      16,
    );
    expect({ end, visited }).toEqual({ end: 0, visited: [0, 1024, 256, 64, 16] });
  });

  test("stays where no step promises more than enough", () => {
    expect(
      walk(
        (x) => x,
        () => 1,
        1024,
      ).visited,
    ).toEqual([0]);
  });

  test("strides on where the objective is convex", () => {
    const { visited } = walk(
      (x) => (x > 300 ? -1 : x),
      (x) => 1 + x / 100,
      300,
    );
    expect(visited.slice(0, 4)).toEqual([0, 1024, 256, 1024]);
  });

  /** The slope's sign turns at each probe, so that the climb never ends by itself. */
  const restless = (_, probes) => (probes % 2 ? -1 : 1) * 2 ** (probes / 2);

  test("may dip, but not below the least of its last ten values", () => {
    const tried = (values) =>
      walk(
        (_, k) => 1e9 * (values[k] ?? k),
        (x, k) => restless(x, Math.min(k, 20 + (k % 2))),
        0,
      ).visited;
    const rising = Array.from({ length: 12 }, (_, k) => k);
    // The 13th value decides whether the next point is a new step, or a quarter of the last one.
    const backsOff = (dip) => {
      const [from, to, next] = tried([...rising, dip]).slice(11, 14);
      return Math.abs(next - (from + (to - from) / 4)) < 1e-9;
    };
    expect([2.5, 1.5].map(backsOff)).toEqual([false, true]);
  });

  test("ends after 150 steps", () => {
    expect(walk((_, k) => 1e300 ** (k / 150), restless, 0).visited).toHaveLength(151);
  });
});
