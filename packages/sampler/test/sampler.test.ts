import { createRandom } from "@mmm/numerics";
import { expect, test } from "vitest";
import { climb, diagnose, draw, sample, warmUp } from "../src/index.ts";

const standardNormal = (x, gradient) => {
  let sum = 0;
  for (let i = 0; i < x.length; i++) {
    gradient[i] = -x[i];
    sum -= (x[i] * x[i]) / 2;
  }
  return sum;
};

test("a tight, curved posterior is sampled to its known mean", () => {
  // x ~ N(0, 1) and y | x ~ N(x² / 2, 0.3), so E[y] = ½.
  const banana = ([x, y], gradient) => {
    const z = (y - (x * x) / 2) / 0.3;
    gradient[0] = -x + (z * x) / 0.3;
    gradient[1] = -z / 0.3;
    return -(x * x + z * z) / 2;
  };
  const { coordinates, chains } = sample(banana, [0, 0], { targetAcceptance: 0.95, draws: 2000 });
  const { rhat, mcse } = diagnose(coordinates[1], chains);
  expect(rhat).toBeLessThan(1.01);
  // Four Monte Carlo standard errors.
  expect(Math.abs(coordinates[1].reduce((a, b) => a + b) / 8000 - 0.5)).toBeLessThan(4 * mcse);
});

test("divided steps cross a stiff wall at which plain ones diverge", () => {
  // A standard normal, with a second term of sd 0.03 past 0.5.
  const walled = ([x], gradient) => {
    const excess = Math.max(x - 0.5, 0) / 0.03;
    gradient[0] = -x - excess / 0.03;
    return -(x * x + excess * excess) / 2;
  };
  const divergences = (halvings) => sample(walled, [-1], { halvings, targetAcceptance: 0.5 }).divergences;
  expect(divergences(0)).toBeGreaterThan(40);
  expect(divergences(5)).toBe(0);
});

test("a higher target acceptance gives a smaller step", () => {
  const step = (targetAcceptance) =>
    warmUp(standardNormal, [1, 1, 1], createRandom(1), { targetAcceptance }).stepSize;
  expect(step(0.99)).toBeLessThan(step(0.7) / 2);
});

test("a chain's state survives being cloned, as it is between threads", () => {
  const state = warmUp(standardNormal, [1, 1], createRandom(1));
  const next = (from) => draw(standardNormal, from, createRandom(2), 5, () => {}).position;
  expect(next(structuredClone(state))).toEqual(next(state));
  expect(next(state)).not.toEqual(state.position);
});

test("a start where the density is not finite is refused, and the climb stays there", () => {
  expect(() => warmUp(() => Number.NaN, [0], createRandom(1))).toThrow(/finite at the starting position/);
  expect([...climb(() => Number.NaN, [3])]).toEqual([3]);
});

test("chains stuck at different values have an infinite R̂, and too few draws are refused", () => {
  expect(diagnose([1, 1, 1, 1, 2, 2, 2, 2], 2).rhat).toBe(Infinity);
  expect(() => diagnose([1, 2, 3, 4, 5, 6], 2)).toThrow(/4 draws or more/);
});

test("with a jump between two far peaks, a chain visits both, and its metric suits one", () => {
  // Unit Gaussians at ±30, which a change of sign swaps.
  const twoPeaks = (x, gradient) => {
    gradient[0] = 30 * Math.sign(x[0]) - x[0];
    return -0.5 * gradient[0] ** 2;
  };
  const random = createRandom(1);
  const move = (x) => {
    if (random.uniform() < 0.5) x[0] = -x[0];
  };
  const jump = { coordinates: [0], move };
  const state = warmUp(twoPeaks, [30], random, { jump });
  let above = 0;
  draw(twoPeaks, state, random, 400, (x) => (above += Number(x[0] > 0)), jump);
  // Four standard errors of 400 fair coins, and of an sd from 150 draws that count for 50.
  expect(Math.abs(above - 200)).toBeLessThan(40);
  expect(Math.abs(state.metric.scale[0] - 1)).toBeLessThan(0.4);
});
