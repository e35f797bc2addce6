/** A distribution in five numbers. */
export interface Summary {
  readonly mean: number;
  readonly sd: number;
  readonly q05: number;
  readonly median: number;
  readonly q95: number;
}

/** A sampled parameter's summary, with its bulk ESS and rank-normalised split R̂. */
export interface ParameterSummary extends Summary {
  readonly ess: number;
  readonly rhat: number;
}

/** A Monte Carlo estimate and its standard error. */
export interface Estimate {
  readonly value: number;
  readonly se: number;
}

/** The quantile of ascending values, interpolated linearly (R's type 7). */
export function quantile(sorted: ArrayLike<number>, p: number): number {
  const position = p * (sorted.length - 1);
  const below = Math.floor(position);
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below]);
}

/** The summary of at least one draw. `sd` has the divisor n − 1, and is 0 for a single draw. */
export function summarise(draws: ArrayLike<number>): Summary {
  const sorted = new Float64Array(draws).sort();
  const n = sorted.length;
  const median = quantile(sorted, 0.5);
  let shift = 0;
  for (let i = 0; i < n; i++) shift += sorted[i] - median;
  const mean = median + shift / n;
  let squares = 0;
  for (let i = 0; i < n; i++) squares += (sorted[i] - mean) ** 2;
  const sd = Math.sqrt(squares / Math.max(n - 1, 1));
  return { mean, sd, q05: quantile(sorted, 0.05), median, q95: quantile(sorted, 0.95) };
}
