import { expect, test } from "vitest";
import { cellChances, cutShares } from "../src/cells.ts";
import { groupDraws } from "../src/groups.ts";
import { prepare } from "../src/problem.ts";
import { fitTrend } from "../src/trend.ts";

const near = (amounts, digits = 9) => amounts.map((amount) => expect.closeTo(amount, digits));

test("cells are cut evenly about the median, with one cut fewer than cells", () => {
  // Φ(√3 · 0.67449) = 0.87865.
  expect(cutShares(4)).toEqual(near([0.12135, 0.5, 0.87865], 4));
});

test("a reading's chances add up to 1, and are 0 from six standard errors away", () => {
  expect([...cellChances(10, 2, [-2, 10, 12])]).toEqual([0, ...near([0.5, 0.34134, 0.15866], 4)]);
});

test("a last cell that holds no draw makes no group", () => {
  const { of, centres, sizes } = groupDraws([1, 5, 2, 5], [2, 5]);
  expect([of, centres, sizes].map((list) => [...list])).toEqual([
    [0, 1, 0, 1],
    [1.5, 5],
    [2, 2],
  ]);
});

/** The fitted departure from the mean state in each group, where each value of `xs` is a group. */
function fitted(xs, states, knots, teaches = () => true) {
  const problem = prepare({ draws: states.map((state) => [state]), best: () => [0] });
  const terms = fitTrend(problem, groupDraws(xs, xs), knots, teaches);
  const departures = xs.map((_, g) =>
    terms.reduce((sum, { shape, effect }) => sum + shape[g] * effect[0], 0),
  );
  return { terms: terms.length, departures };
}

test.each([1, 1e-200, 1e200])("a broken line is fitted exactly, in units of %s", (unit) => {
  const xs = [-2, -1, 0, 1, 2].map((x) => x * unit);
  expect(fitted(xs, [2, 1, 0, 1, 2], [0])).toEqual({
    terms: 2,
    departures: near([0.8, -0.2, -1.2, -0.2, 0.8]),
  });
});

test("a knot that repeats another adds no term, and one just short of the end does", () => {
  const [xs, states] = [
    [0, 0.1, 0.3, 0.7, 1],
    [0, 1, 0, 2, 9],
  ];
  expect(
    [
      [0.3, 0.3],
      [0.3, 1 - 1e-5],
    ].map((knots) => fitted(xs, states, knots).terms),
  ).toEqual([2, 3]);
});

test("a line that is learned from some draws averages 0 over all of them", () => {
  const { departures } = fitted([0, 1, 2, 3], [0, 2, 4, 6], [], (draw) => draw < 2);
  expect(departures).toEqual(near([-3, -1, 1, 3]));
});
