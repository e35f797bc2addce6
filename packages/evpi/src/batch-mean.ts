import type { Estimate } from "@mmm/core";

/** The batch of draw `i`. Batches are consecutive, and differ in size by one at most. */
export function batchOf(i: number, count: number, batches: number): number {
  return Math.floor((i * batches) / count);
}

/**
 * A mean with its standard error by batch means. Unlike sd/√n, that is right for autocorrelated draws, whose
 * error is larger, and for Sobol points, whose error is smaller. One value has no spread to measure.
 */
export function batchMean(values: Float64Array, batches: number): Estimate {
  const n = values.length;
  let total = 0;
  for (let i = 0; i < n; i++) total += values[i];
  const value = total / n;
  const excess = new Float64Array(batches);
  for (let i = 0; i < n; i++) excess[batchOf(i, n, batches)] += values[i] - value;
  const spread = excess.reduce((norm, sum) => Math.hypot(norm, sum), 0);
  return { value, se: (spread / n) * Math.sqrt(batches / Math.max(batches - 1, 1)) };
}
