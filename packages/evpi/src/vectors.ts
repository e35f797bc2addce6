export function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let k = 0; k < a.length; k++) total += a[k] * b[k];
  return total;
}

/** Adds `factor · term` to `total`, in place. */
export function addScaled(total: Float64Array, factor: number, term: Float64Array): void {
  for (let k = 0; k < total.length; k++) total[k] += factor * term[k];
}

/** Adds `a − b` to `total`, in place. */
export function addDifference(total: Float64Array, a: Float64Array, b: Float64Array): void {
  for (let k = 0; k < total.length; k++) total[k] += a[k] - b[k];
}
