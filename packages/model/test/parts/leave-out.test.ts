import { createRandom, mean } from "@mmm/numerics";
import { expect, test } from "vitest";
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

test("a late draw that is thousands of times less likely in logarithms leaves the estimate finite", () => {
  const { elpd, lpd } = leaveOut(
    Float64Array.from({ length: 1000 }, (_, s) => (s === 900 ? -5000 : -s / 1000)),
  );
  expect(elpd).toBeLessThanOrEqual(lpd);
  expect([elpd, lpd].every(Number.isFinite)).toBe(true);
});
