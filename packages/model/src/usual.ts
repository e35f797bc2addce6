import { sum } from "@mmm/numerics";

/**
 * A column of spend or exposure as it would have been without a test. In the window, each tested region follows the
 * other regions, at the ratio that it has to them outside it. Where they give no guide, it keeps its own mean.
 */
export function withoutTest(
  column: Float64Array,
  periods: number,
  { regions, first, last }: { regions: readonly number[]; first: number; last: number },
): Float64Array {
  const others = new Float64Array(periods);
  for (const [row, value] of column.entries())
    if (!regions.includes(Math.floor(row / periods))) others[row % periods] += value;
  const outside = (series: Float64Array) => sum(series.subarray(0, first)) + sum(series.subarray(last + 1));
  const isGuide = outside(others) > 0 && sum(others.subarray(first, last + 1)) > 0;
  const guide = isGuide ? others : others.fill(1);
  const usual = column.slice();
  // A window that is all of the data leaves nothing to call usual.
  if (outside(guide) === 0) return usual;
  for (const g of regions) {
    const ratio = outside(column.subarray(g * periods, (g + 1) * periods)) / outside(guide);
    for (let t = first; t <= last; t++) usual[g * periods + t] = ratio * guide[t];
  }
  return usual;
}
