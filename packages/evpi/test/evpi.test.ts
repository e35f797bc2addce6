import { createRandom, mean, normalQuantile, sampleVariance } from "@mmm/numerics";
import { expect, test } from "vitest";
import { choiceAmong, drawsNeeded, evpi, gaussianSample } from "../src/index.ts";
import { sobolPoints } from "../src/sobol.ts";

/** Splits a budget of 9 for `Σ aᵢ√bᵢ`. */
function best(state) {
  const useful = Array.from(state, (a) => Math.max(a, 0));
  return useful.map((a) => (3 * a) / (Math.hypot(...useful) || 1));
}

function evpiOf(means, variances) {
  const covariance = variances.map((variance, i) => variances.map((_, j) => (i === j ? variance : 0)));
  return evpi({ ...gaussianSample({ mean: means, covariance }, { draws: 16_384 }), best });
}

test("a study that moves the mean can raise EVPI", () => {
  // A reading of 2 with a standard error of 0.5 takes the first return from N(3, 0.25) to N(2.5, 0.125).
  const [before, after] = [evpiOf([3, 1], [0.25, 0.25]), evpiOf([2.5, 1], [0.125, 0.25])];
  // The known values are rounded to four places.
  expect(Math.abs(before.value - 0.1186)).toBeLessThan(4 * before.se + 5e-5);
  expect(Math.abs(after.value - 0.1285)).toBeLessThan(4 * after.se + 5e-5);
  expect(after.value - before.value).toBeGreaterThan(10 * Math.hypot(before.se, after.se));
});

test("the same study lowers EVPI if it reads what was expected", () => {
  expect(evpiOf([3, 1], [0.125, 0.25]).value).toBeLessThan(evpiOf([3, 1], [0.25, 0.25]).value);
});

test("draws and actions may be anything, and the value any function of them", () => {
  const profit = { dry: { picnic: 10, museum: 4 }, wet: { picnic: -6, museum: 4 } };
  const draws = ["dry", "dry", "dry", "wet"];
  const problem = choiceAmong(["museum", "picnic"], { draws }, (outing, sky) => profit[sky][outing]);
  expect(evpi(problem)).toEqual({ value: 2.5, se: expect.closeTo(2.5, 12) });
});

test("of actions that tie, the first is taken", () => {
  const { best } = choiceAmong([0, 1, 2], { draws: [0] }, () => 0);
  expect([...best([1, 3, 3])]).toEqual([0, 1, 0]);
});

test("a search that falls short of today's action adds no negative regret", () => {
  expect(evpi({ draws: [[1], [2]], best: () => [0], today: [1] }).value).toBe(0);
});

test("the standard error matches the spread of repeated runs on a sticky chain", () => {
  const runs = Array.from({ length: 100 }, (_, seed) => {
    const random = createRandom(seed);
    let x = random.normal();
    const draws = Array.from({ length: 2000 }, () => {
      x = 0.8 * x + 0.6 * random.normal();
      return [x + 0.5];
    });
    return evpi({ draws, best: (state) => [Number(state[0] > 0)] });
  });
  const ratio = Math.sqrt(
    sampleVariance(runs.map((run) => run.value)) / mean(runs.map((run) => run.se ** 2)),
  );
  // The sd of 100 runs has a relative error of 1/√198. Taking the draws as independent would give about 2.7.
  expect(Math.abs(ratio - 1)).toBeLessThan(4 / Math.sqrt(198));
});

test("sample sizes", () => {
  expect(drawsNeeded({ sd: 0.8, tolerance: 0.01 })).toBe(57_600);
  expect(drawsNeeded({ sd: 0.8, tolerance: 0.048 })).toBe(2500);
  expect(drawsNeeded({ sd: 0, tolerance: 1 })).toBe(1);
});

test("a Gaussian sample has 4,096 draws by default, and follows its seed", () => {
  const belief = { mean: [0], covariance: [[1]] };
  expect(gaussianSample(belief).draws).toHaveLength(4096);
  const draw = (seed) => gaussianSample(belief, { draws: 16, seed });
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)).not.toEqual(draw(2));
});

test("a Gaussian sample may reach each of its limits", () => {
  const belief = { mean: [0], covariance: [[1]] };
  expect(gaussianSample(belief, { draws: 1 }).draws).toHaveLength(16);
  // The sizes are checked first, so a complaint about the covariance shows that they passed.
  const largest = { mean: new Array(500).fill(0), covariance: [] };
  expect(() => gaussianSample(largest, { draws: 66_052 })).toThrow(/500 by 500/);
  expect(() => gaussianSample(largest, { draws: 66_053 })).toThrow(/1 to 66052/);
});

test("a Gaussian sample rises with its Sobol points, which stay inside the open cube", () => {
  const [[point]] = sobolPoints(1, 0, createRandom(3));
  const [[draw]] = gaussianSample({ mean: [5], covariance: [[4]] }, { draws: 16, seed: 3 }).draws;
  expect(draw).toBeCloseTo(5 + 2 * normalQuantile(point), 12);
  const ends = [() => 0, (count) => count - 1].map((integer) => sobolPoints(1, 0, { integer })[0][0]);
  expect(ends).toEqual([2 ** -25, 1 - 2 ** -25]);
});
