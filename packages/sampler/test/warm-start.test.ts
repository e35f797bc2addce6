import { createRandom, dot, mean } from "@mmm/numerics";
import { expect, test } from "vitest";
import { diagnose, draw, warmUpFrom } from "../src/index.ts";

/** `x[0] + x[1]` is Normal(3, 0.01), and `x[0] − x[1]` is Normal(0, 10). */
function ridge(x, gradient) {
  const [across, along] = [(x[0] + x[1] - 3) / 0.01, (x[0] - x[1]) / 10];
  gradient[0] = -across / 0.01 - along / 10;
  gradient[1] = -across / 0.01 + along / 10;
  return -(across * across + along * along) / 2;
}

const cloud = (random) => Array.from({ length: 20 }, () => Float64Array.of(random.normal(), random.normal()));

test("draws of another Gaussian give this one's metric, and leave no trace in its draws", () => {
  const random = createRandom(1);
  const state = warmUpFrom(ridge, [1.5, 1.5], { draws: cloud(random), stepSize: 0.5, leapfrogs: 5 }, random);
  const [sums, squares, steps] = [0, 1, 2].map(() => new Float64Array(2000));
  draw(ridge, state, random, 2000, (x, { leapfrogs }, i) => {
    sums[i] = x[0] + x[1];
    squares[i] = (x[0] - x[1]) ** 2;
    steps[i] = leapfrogs;
  });
  expect(Math.abs(mean(sums) - 3)).toBeLessThan(4 * diagnose(sums, 1).mcse);
  expect(Math.abs(mean(squares) - 100)).toBeLessThan(4 * diagnose(squares, 1).mcse);
  // With a diagonal metric, the ridge takes hundreds.
  expect(mean(steps)).toBeLessThan(16);
});

test("a start that does not suit is declined", () => {
  const random = createRandom(2);
  const earlier = { draws: cloud(random), stepSize: 0.5, leapfrogs: 5 };
  expect(warmUpFrom(ridge, [1.5, 1.5], earlier, random, { dense: 0 })).toBeUndefined();
  expect(warmUpFrom(ridge, [Number.NaN, 0], earlier, random)).toBeUndefined();
  const lost = earlier.draws.map((own, i) => (i % 2 ? own : own.map(() => Number.NaN)));
  expect(warmUpFrom(ridge, [1.5, 1.5], { ...earlier, draws: lost }, random)).toBeUndefined();
});

test("a trajectory does not wait for the coordinates that a jump moves", () => {
  // The first 20 of 40 normals are 100 times as wide as the metric has them.
  const sds = Array.from({ length: 40 }, (_, i) => (i < 20 ? 100 : 1));
  function logDensity(x, gradient) {
    gradient.set(x.map((value, i) => -value / sds[i] ** 2));
    return dot(x, gradient) / 2;
  }
  const metric = { dense: 0, block: new Float64Array(0), scale: new Float64Array(40).fill(1) };
  const [waiting, not] = [[], [...Array(20).keys()]].map((coordinates) => {
    const depths = [];
    const state = { position: new Float64Array(40), metric, stepSize: 0.5 };
    const jump = { coordinates, move() {} };
    draw(logDensity, state, createRandom(1), 30, (_, { treeDepth }) => depths.push(treeDepth), jump);
    return mean(depths);
  });
  // The narrow ones turn after π / 0.5 steps, a depth of 3, and the wide ones after 100 times as many.
  expect(not).toBeLessThan(4);
  expect(waiting).toBeGreaterThan(8);
});

test("among peaks of unequal widths, a jumped coordinate's scale suits the narrow ones", () => {
  // A tenth of the draws lie in a peak at 100 whose sd is 0.1, and the rest in one at 0 whose sd is 1.
  const peaks = (x, gradient) => {
    const [centre, sd] = x[0] > 50 ? [100, 0.1] : [0, 1];
    gradient[0] = (centre - x[0]) / sd ** 2;
    return (gradient[0] * (x[0] - centre)) / 2;
  };
  const random = createRandom(1);
  const draws = Array.from({ length: 40_000 }, (_, i) =>
    Float64Array.of(i % 10 === 0 ? 100 + 0.1 * random.normal() : random.normal()),
  );
  const jump = { coordinates: [0], move() {} };
  const { metric } = warmUpFrom(peaks, [0], { draws, stepSize: 1, leapfrogs: 50 }, random, {
    iterations: 0,
    jump,
  });
  // Its square is the mean precision over the mean squared precision. Half the logarithm of a second moment over a fourth,
  // from 4,000 normal draws, has a standard error of 0.018.
  expect(Math.abs(Math.log(metric.scale[0] / Math.sqrt(10.9 / 1000.9)))).toBeLessThan(4 * 0.018);
});
