/** A compensated sum: the error is `u·|sum| + O(n²u²)·Σ|x|`, where a plain loop has `nu·Σ|x|`. */
export function sum(terms: ArrayLike<number>): number {
  // One kind of array keeps the loop fast, as in vectors.ts.
  const values = terms instanceof Float64Array ? terms : new Float64Array(terms);
  let total = 0;
  let lost = 0;
  for (let i = 0; i < values.length; i++) {
    // Knuth's two-sum finds exactly what the addition rounds away, whichever term is larger.
    const next = total + values[i];
    const kept = next - total;
    lost += total - (next - kept) + (values[i] - kept);
    total = next;
  }
  return Number.isFinite(total) ? total + lost : total;
}

/** NaN for no values. */
export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** `Σ(x − x̄)²`. The second term takes out the rounding error of x̄ (Chan, Golub and LeVeque). */
function squaredDeviations(values: ArrayLike<number>): number {
  const centre = mean(values);
  let squares = 0;
  let drift = 0;
  for (let i = 0; i < values.length; i++) {
    const deviation = values[i] - centre;
    squares += deviation * deviation;
    drift += deviation;
  }
  return squares - (drift * drift) / values.length;
}

/** The variance with divisor n. NaN for no values. */
export function variance(values: ArrayLike<number>): number {
  return squaredDeviations(values) / values.length;
}

/** The variance with divisor n − 1. NaN for fewer than two values. */
export function sampleVariance(values: ArrayLike<number>): number {
  return squaredDeviations(values) / (values.length - 1);
}
