export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** The mean, and the sd with divisor n. */
export function scaleOf(values: Float64Array): { mean: number; sd: number } {
  const mean = values[0] + sum(values.map((value) => value - values[0])) / values.length;
  return { mean, sd: Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / values.length) };
}

/** Mean 0 and sd 1. A constant series becomes zeros. */
export function standardised(values: Float64Array): Float64Array {
  const { mean, sd } = scaleOf(values);
  return values.map((value) => (sd > 0 ? (value - mean) / sd : 0));
}

/** One region's part of a column, as a view. */
export function regionOf(column: Float64Array, region: number, periods: number): Float64Array {
  return column.subarray(region * periods, (region + 1) * periods);
}

/** `count` of the numbers below `total`, evenly spaced; all of them if there are no more than that. */
export function thinned(total: number, count: number): number[] {
  const kept = Math.min(total, count);
  return Array.from({ length: kept }, (_, i) => Math.floor((i * total) / kept));
}
