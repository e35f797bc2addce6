import { rowsWhere } from "./context.ts";
import type { Frame } from "./frame.ts";
import type { Layout } from "./layout.ts";

export interface Combination {
  /** For rows of one date and region: add them up, or take the value that they must share. */
  readonly sameDate: "sum" | "shared";
  /** For the days of one period. */
  readonly days: "sum" | "mean" | "max";
}

export interface Gathered {
  /** One value for each row of the panel: NaN where no row had one. */
  readonly values: Float64Array;
  /** Rows that should share a value and do not. */
  readonly clashes: [row: number, other: number][];
}

/** Floating-point addition depends on order, so the terms are sorted first. */
const orderlessSum = (terms: number[]) =>
  terms.sort((a, b) => a - b).reduce((total, term) => total + term, 0);

/** Puts a column's values, for `rows` in the layout's order, on the panel. NaN is no value. */
export function gather(
  layout: Layout,
  frame: Frame,
  rows: Uint32Array,
  cells: Float64Array,
  how: Combination,
): Gathered {
  const { place, slot, regionCount } = layout;
  const values = new Float64Array(frame.geos.length * frame.length).fill(Number.NaN);
  const counts = new Uint8Array(values.length);
  const clashes: Gathered["clashes"] = [];
  const filled = cells.includes(Number.NaN) ? rowsWhere(rows, (row) => !Number.isNaN(cells[row])) : rows;

  for (let i = 0, end = 1; i < filled.length; i = end++) {
    const row = filled[i];
    while (end < filled.length && place[filled[end]] === place[row]) end++;
    let value = cells[row];
    if (end - i > 1) {
      let other = i + 1;
      while (other < end && cells[filled[other]] === value) other++;
      if (how.sameDate === "sum")
        value = orderlessSum(Array.from(filled.subarray(i, end), (each) => cells[each]));
      else if (other < end) clashes.push([filled[other], row]);
    }
    const at = slot[row];
    const count = ++counts[at];
    if (count === 1) values[at] = value;
    else if (how.days === "sum") values[at] += value;
    else if (how.days === "max") values[at] = Math.max(values[at], value);
    // A running mean gives back exactly a value that every day repeats.
    else values[at] += (value - values[at]) / count;
  }
  for (let g = regionCount; g < frame.geos.length; g++) values.copyWithin(g * frame.length, 0, frame.length);
  return { values, clashes };
}
