// The metric's products with a vector, which every leapfrog step takes twice.
import type { Metric } from "./metric.ts";

/** So many entries of a product are summed at a time. They share each load of the vector, and none waits for another. */
const PANEL = 6;

/** A triangle's entries in the order in which `times` meets them. The engine reads a plain array faster than a typed one. */
function panelsOf(dense: number, upper: boolean, entry: (row: number, column: number) => number): number[] {
  const panels: number[] = [];
  for (let first = 0; first < dense; first += PANEL) {
    for (let j = upper ? first : 0; j < (upper ? dense : Math.min(first + PANEL, dense)); j++)
      for (let i = first; i < first + PANEL; i++) panels.push(i < dense ? entry(i, j) : 0);
  }
  return panels;
}

function times(
  { dense, scale }: Metric,
  panels: number[],
  upper: boolean,
  x: Float64Array,
  out: Float64Array,
) {
  for (let i = 0, at = 0; i < dense; i += PANEL) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    for (let j = upper ? i : 0, to = upper ? dense : Math.min(i + PANEL, dense); j < to; j++, at += PANEL) {
      const value = x[j];
      a += panels[at] * value;
      b += panels[(at + 1) | 0] * value;
      c += panels[(at + 2) | 0] * value;
      d += panels[(at + 3) | 0] * value;
      e += panels[(at + 4) | 0] * value;
      f += panels[(at + 5) | 0] * value;
    }
    out[i] = a;
    if (i + 1 < dense) out[i + 1] = b;
    if (i + 2 < dense) out[i + 2] = c;
    if (i + 3 < dense) out[i + 3] = d;
    if (i + 4 < dense) out[i + 4] = e;
    if (i + 5 < dense) out[i + 5] = f;
  }
  for (let i = dense; i < out.length; i++) out[i] = scale[i] * x[i];
}

const arrange = (metric: Metric) => ({
  metric,
  lower: panelsOf(metric.dense, false, (i, j) => metric.block[i * metric.dense + j]),
  upper: panelsOf(metric.dense, true, (i, j) => metric.block[j * metric.dense + i]),
});

/** A chain keeps one metric for many steps. */
let last: ReturnType<typeof arrange> | undefined;

function arranged(metric: Metric) {
  if (last?.metric !== metric) last = arrange(metric);
  return last;
}

/** `out = A · x`. */
export function timesRoot(metric: Metric, x: Float64Array, out: Float64Array): void {
  times(metric, arranged(metric).lower, false, x, out);
}

/** `out = Aᵀ · x`. */
export function timesTransposedRoot(metric: Metric, x: Float64Array, out: Float64Array): void {
  times(metric, arranged(metric).upper, true, x, out);
}
