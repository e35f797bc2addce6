/** Adds `a − b` to `total`, in place. */
export function addDifference(total: Float64Array, a: Float64Array, b: Float64Array): void {
  for (let k = 0; k < total.length; k++) total[k] += a[k] - b[k];
}
