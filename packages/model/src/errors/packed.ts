// Small symmetric matrices in the sampler's inner loop, held as their lower triangles, row by row.

/** Where row `i` starts, which is also the size of a matrix of `i` rows. */
export const rowStart = (i: number) => (i * (i + 1)) >> 1;

/** Replaces a positive definite `A = L·Lᵀ` of `n` rows by `L⁻¹`, and returns `−½ log det A`. */
export function invertRoot(a: Float64Array, n: number): number {
  let logDeterminant = 0;
  for (let i = 0, row = 0; i < n; i++, row += i) {
    // The rows above are already inverted, so this row of L is their product with this row of A.
    let pivot = a[row + i];
    for (let j = i - 1, above = row - i; j >= 0; above -= j, j--) {
      let entry = 0;
      for (let k = 0; k <= j; k++) entry += a[above + k] * a[row + k];
      a[row + j] = entry;
      pivot -= entry * entry;
    }
    const inverse = 1 / Math.sqrt(pivot);
    for (let j = 0; j < i; j++) {
      let entry = 0;
      for (let k = j, at = rowStart(j) + j; k < i; k++, at += k) entry += a[row + k] * a[at];
      a[row + j] = -entry * inverse;
    }
    a[row + i] = inverse;
    logDeterminant += Math.log(inverse);
  }
  return logDeterminant;
}

/** `out = R · x`, for a lower triangular `R`. */
export function times(r: Float64Array, x: Float64Array, out: Float64Array): void {
  for (let i = 0, at = 0; i < x.length; i++) {
    let total = 0;
    for (let j = 0; j <= i; j++) total += r[at++] * x[j];
    out[i] = total;
  }
}

/** `out = Rᵀ · x`. */
export function timesTransposed(r: Float64Array, x: Float64Array, out: Float64Array): void {
  for (let j = 0; j < x.length; j++) {
    let total = 0;
    for (let i = j, at = rowStart(j) + j; i < x.length; i++, at += i) total += r[at] * x[i];
    out[j] = total;
  }
}

/** `Rᵀ·R` with the entries off its diagonal doubled, so that its dot product with a packed `B` is `tr(Rᵀ·R·B)`. */
export function traceWeights(r: Float64Array, n: number, out: Float64Array): void {
  for (let i = 0, to = 0; i < n; i++) {
    for (let j = 0; j <= i; j++) {
      let total = 0;
      for (let k = i, row = rowStart(i); k < n; k++, row += k) total += r[row + i] * r[row + j];
      out[to++] = i === j ? total : 2 * total;
    }
  }
}
