// The metric's products with a vector, which every leapfrog step takes twice.
import type { Metric } from "./metric.ts";

/**
 * Four entries of a product from `first` on, or as many as come before `count`: `out[i] = Σ matrix[i · down + j · across] ·
 * x[j]`, for `j` from `from` up to `to`. Four sums at a time share each load of `x`, and none waits for another.
 */
function fourEntries(
  out: Float64Array,
  first: number,
  count: number,
  matrix: Float64Array,
  down: number,
  across: number,
  x: Float64Array,
  from: number,
  to: number,
): void {
  const second = Math.min(first + 1, count - 1);
  const third = Math.min(first + 2, count - 1);
  const fourth = Math.min(first + 3, count - 1);
  const toSecond = (second - first) * down;
  const toThird = (third - first) * down;
  const toFourth = (fourth - first) * down;
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let j = from, at = first * down + from * across; j < to; j++, at += across) {
    const value = x[j];
    a += matrix[at] * value;
    b += matrix[at + toSecond] * value;
    c += matrix[at + toThird] * value;
    d += matrix[at + toFourth] * value;
  }
  out[first] = a;
  out[second] = b;
  out[third] = c;
  out[fourth] = d;
}

/** `out = A · x`. */
export function timesRoot({ dense, block, scale }: Metric, x: Float64Array, out: Float64Array): void {
  for (let i = 0; i < dense; i += 4)
    fourEntries(out, i, dense, block, dense, 1, x, 0, Math.min(i + 4, dense));
  for (let i = dense; i < out.length; i++) out[i] = scale[i] * x[i];
}

/** `out = Aᵀ · x`. */
export function timesTransposedRoot(
  { dense, block, scale }: Metric,
  x: Float64Array,
  out: Float64Array,
): void {
  for (let i = 0; i < dense; i += 4) fourEntries(out, i, dense, block, 1, dense, x, i, dense);
  for (let i = dense; i < out.length; i++) out[i] = scale[i] * x[i];
}
