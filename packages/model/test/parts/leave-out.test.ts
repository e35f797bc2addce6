import { createRandom, mean } from "@mmm/numerics";
import { expect, test } from "vitest";
import { leftOut } from "../../../mt-suite/src/results/oracle/left-out.ts";
import { leaveOut } from "../../src/index.ts";

test.each([1, 7, 192, 1000])("PSIS-LOO of %i draws does not depend on their order", (count) => {
  const random = createRandom(count);
  const drawn = Float64Array.from({ length: count }, () => -3 * random.normal() ** 2);
  const rising = drawn.toSorted();
  const [first, ...others] = [drawn, rising, rising.toReversed()].map(leaveOut);
  // Sums of at most 1,000 positive terms, each rounded a few times.
  expect(first.lpd).toBeCloseTo(Math.log(mean(drawn.map(Math.exp))), 11);
  for (const { elpd, lpd, k } of others) {
    expect([elpd, lpd]).toEqual([expect.closeTo(first.elpd, 11), expect.closeTo(first.lpd, 11)]);
    expect(k).toBe(first.k);
  }
});

test.each([0, 900])(
  "a wild draw at place %i leaves the estimate finite, and the others their density",
  (at) => {
    const logs = Float64Array.from({ length: 1000 }, (_, s) => (s === at ? -5000 : -s / 1000));
    const { elpd, lpd } = leaveOut(logs);
    expect(elpd).toBeLessThanOrEqual(lpd);
    expect(elpd).toBeGreaterThanOrEqual(-5000);
    expect(lpd).toBeCloseTo(Math.log(mean(logs.map(Math.exp))), 11);
  },
);

test.each([3, 100, 600])("log likelihoods up to %i apart give the figures of the plain formulas", (range) => {
  const random = createRandom(range);
  const logs = Array.from({ length: 400 }, () => -range * random.uniform() ** 6);
  const [found, expected] = [leaveOut(logs), leftOut(logs)];
  // The profile likelihood multiplies a mean of logarithms in the hundreds by 60, so six digits of 16 may go.
  for (const name of ["elpd", "lpd", "k"]) expect(found[name] / expected[name], name).toBeCloseTo(1, 8);
});
