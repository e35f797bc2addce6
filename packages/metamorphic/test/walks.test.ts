import { expect, test } from "vitest";
import { exactCoverage, simulatedCoverage } from "../../../campaigns/stateful/walks.ts";

test("the exact mean agrees with a count of every pair of short walks", () => {
  const [d, length] = [3, 3];
  const moves = [0, 1, 2].flatMap((axis) =>
    [-1, 1].map((by) => (point) => point.with(axis, point[axis] + by)),
  );
  let walks = [[[0, 0, 0]]];
  for (let step = 0; step < length; step++)
    walks = walks.flatMap((walk) => moves.map((move) => [...walk, move(walk.at(-1))]));
  const inside = walks.map((walk) => walk.filter((point) => point.every((x) => Math.abs(x) < d)).map(String));
  const counts = inside.flatMap((a) => inside.map((b) => new Set([...a, ...b]).size));
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  const { share, sd } = exactCoverage(d, 2, length);
  // Some tens of roundings, on a number below 10.
  expect(125 * share).toBeCloseTo(mean(counts), 12);
  expect(125 * sd).toBeGreaterThan(Math.sqrt(mean(counts.map((count) => count ** 2)) - mean(counts) ** 2));
});

test("10,000 walks of 10 steps cover less and less of the box", () => {
  expect(
    [2, 3, 4, 5, 6, 7].map((d) => Number((100 * exactCoverage(d).share).toPrecision(d < 6 ? 3 : 2))),
  ).toEqual([100, 100, 80, 12.6, 0.82, 0.036]);
});

test.each([4, 7])("the tester's own scripts cover as much in %i dimensions", (d) => {
  const { share, sd } = exactCoverage(d);
  // Three times an upper bound on the standard deviation.
  expect(Math.abs(simulatedCoverage(d, 1) - share)).toBeLessThan(3 * sd);
  expect(3 * sd).toBeLessThan(0.1 * share);
});
