import type { Scale } from "@mmm/core";
import { dot, sum } from "@mmm/numerics";

export function scaleOf(values: Float64Array): Scale {
  const mean = values[0] + sum(values.map((value) => value - values[0])) / values.length;
  return { mean, sd: Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / values.length) };
}

export function covariance(a: Float64Array, b: Float64Array): number {
  const centre = sum(a) / a.length;
  const centred = a.map((value) => value - centre);
  return dot(centred, b) / a.length;
}

/** A series whose scale has an sd of 0 becomes zeros. */
export function standardisedBy({ mean, sd }: Scale, values: Float64Array): Float64Array {
  return values.map((value) => (sd > 0 ? (value - mean) / sd : 0));
}

/** One region's part of a column, as a view. */
export function regionOf(column: Float64Array, region: number, periods: number): Float64Array {
  return column.subarray(region * periods, (region + 1) * periods);
}

/** Every region's part of a column, as views. */
export function regionsOf(column: Float64Array, periods: number): Float64Array[] {
  return Array.from({ length: column.length / periods }, (_, g) => regionOf(column, g, periods));
}

/** `count` of the numbers below `total`, evenly spaced; all of them if there are no more than that. */
export function thinned(total: number, count: number): number[] {
  const kept = Math.min(total, count);
  return Array.from({ length: kept }, (_, i) => Math.floor((i * total) / kept));
}
