import { quantile } from "@mmm/core";
import { mean } from "@mmm/numerics";

type Series = ArrayLike<number>;

/** With the divisor n. */
export function covariance(a: Series, b: Series): number {
  const [centreA, centreB] = [mean(a), mean(b)];
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] - centreA) * (b[i] - centreB);
  return total / a.length;
}

export const sd = (values: Series): number => Math.sqrt(covariance(values, values));

/** 0 where either series is constant. */
export const correlation = (a: Series, b: Series): number => covariance(a, b) / (sd(a) * sd(b) || Infinity);

/** The correlation of each value with the next. */
export function persistence(values: Series): number {
  const all = Float64Array.from(values);
  return correlation(all.subarray(1), all.subarray(0, -1));
}

/** A column of a panel, added up over the regions. */
export function byPeriod(column: Series, periods: number): Float64Array {
  const totals = new Float64Array(periods);
  for (let row = 0; row < column.length; row++) totals[row % periods] += column[row];
  return totals;
}

export const positiveMedian = (values: Float64Array): number =>
  quantile(values.filter((value) => value > 0).sort(), 0.5);

export const largestFirst = <T>(items: readonly T[], size: (item: T) => number): T[] =>
  items.toSorted((a, b) => size(b) - size(a));
