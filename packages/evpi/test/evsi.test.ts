import { createRandom, mean, normalCdf, sampleVariance } from "@mmm/numerics";
import { expect, test } from "vitest";
import { evpi, evsi } from "../src/index.ts";

const RUNS = 50;

/** Go or stop, for a payoff N(0.3, 1) that has this correlation with the measured quantity. */
function goOrStop(seed, correlation) {
  const random = createRandom(seed);
  const quantity = Array.from({ length: 2000 }, () => random.normal());
  const draws = quantity.map((x) => [
    0.3 + correlation * x + Math.sqrt(1 - correlation ** 2) * random.normal(),
  ]);
  return { problem: { draws, best: (state) => [Number(state[0] > 0)] }, quantity };
}

/** The normal loss integral, for a posterior mean that moves with this sd. */
const exact = (sd) =>
  (sd * Math.exp(-((0.3 / sd) ** 2) / 2)) / Math.sqrt(2 * Math.PI) - 0.3 * normalCdf(-0.3 / sd);

test.each([1, 0.1, 0])("at se %s, the mean is the closed form and the standard error is honest", (se) => {
  const runs = Array.from({ length: RUNS }, (_, seed) => {
    const { problem, quantity } = goOrStop(seed, 0.7);
    return evsi(problem, { quantity, se });
  });
  const values = runs.map((run) => run.value);
  const spread = Math.sqrt(sampleVariance(values));
  expect(Math.abs(mean(values) - exact(0.7 / Math.hypot(1, se)))).toBeLessThan(
    (4 * spread) / Math.sqrt(RUNS),
  );
  // An sd of n runs has a relative error of 1/√(2n − 2).
  expect(Math.abs(spread / mean(runs.map((run) => run.se)) - 1)).toBeLessThan(4 / Math.sqrt(2 * RUNS - 2));
});

test("an exact study of something unrelated is worth nothing, where reweighting would give the whole EVPI", () => {
  const { problem, quantity } = goOrStop(1, 0);
  const { value, se } = evsi(problem, { quantity, se: 0 });
  expect(evpi(problem).value).toBeGreaterThan(0.2);
  expect(value).toBeLessThanOrEqual(4 * se);
});

test("a study that is all noise, or of a constant, changes no decision", () => {
  const { problem, quantity } = goOrStop(1, 0.7);
  expect(evsi(problem, { quantity, se: 1e300 }).value).toBe(0);
  expect(evsi(problem, { quantity: quantity.map(() => 5), se: 0 }).value).toBe(0);
});

test("a skewed quantity is worth what its logarithm is, when both are read exactly", () => {
  const { problem, quantity } = goOrStop(2, 0.7);
  const { value, se } = evsi(problem, { quantity: quantity.map(Math.exp), se: 0 });
  expect(Math.abs(value - exact(0.7))).toBeLessThan(4 * se);
});
