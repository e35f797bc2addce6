import { normalCdf, normalQuantile } from "@mmm/numerics";

/**
 * The shares at which to cut a distribution into `count` cells. Cut at `√3·Φ⁻¹(j / count)`, a normal variable
 * loses the least that it can, about `2.7 / count²` of its variance (Panter and Dite).
 */
export function cutShares(count: number): number[] {
  return Array.from({ length: count - 1 }, (_, j) =>
    normalCdf(Math.sqrt(3) * normalQuantile((j + 1) / count)),
  );
}

/** The distinct values that lie at these shares of `sorted`. A cell ends at its cut point, and includes it. */
export function cutPoints(sorted: Float64Array, shares: readonly number[]): number[] {
  return [...new Set(shares.map((share) => sorted[Math.floor(share * sorted.length)]))];
}

/** The middles of `count` equal shares of `sorted`, or all of it if it is no longer. */
export function quantiles(sorted: Float64Array, count: number): Float64Array {
  const kept = Math.min(count, sorted.length);
  return new Float64Array(kept).map((_, k) => sorted[Math.floor(((k + 0.5) * sorted.length) / kept)]);
}

/** Past this many standard errors, a tail holds less than 10⁻⁹. */
const FAR = 6;

/** The chance that a reading of `value`, with standard error `se`, falls in each cell. */
export function cellChances(value: number, se: number, cuts: readonly number[]): Float64Array {
  const chances = new Float64Array(cuts.length + 1);
  let below = 0;
  cuts.forEach((cut, j) => {
    const gap = cut - value;
    // The sum is rounded as a reading would be, so noise that is too small to show counts as none.
    const upTo = value + FAR * se <= cut ? 1 : gap <= -FAR * se ? 0 : normalCdf(gap / se);
    chances[j] = upTo - below;
    below = upTo;
  });
  chances[cuts.length] = 1 - below;
  return chances;
}
