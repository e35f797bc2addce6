// These run in the sampler's inner loops. A loop that has met several kinds of array is several times slower
// on all of them, so each of these meets only Float64Array.

export function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** Adds `factor · term` to `total`, in place. */
export function addScaled(total: Float64Array, factor: number, term: Float64Array): void {
  for (let i = 0; i < total.length; i++) total[i] += factor * term[i];
}
