import { parseNumber } from "../values/number.ts";
import { parsePeriod } from "../values/period.ts";
import { cellsOf, type Grid } from "./grid.ts";
import { type Cell, isAscii, nameKey } from "./table.ts";

/** How far down a header is looked for. */
export const SEARCHED = 50;

/** Text that is neither a number nor a date. */
export function isLabel(cell: Cell): boolean {
  if (typeof cell !== "string" || !(isAscii(cell) ? /[a-z]/i : /\p{L}/u).test(cell)) return false;
  // A word with one digit, such as `channel1`, need not be parsed.
  return /^[a-z]{4}\D*\d\D*$/i.test(cell) || !/\d/.test(cell) || !(parseNumber(cell) || parsePeriod(cell));
}

export interface Header {
  readonly row: number;
  /** How many of the expected names it has. */
  readonly matches: number;
}

/**
 * The row with the most expected names and then the most labels, the first of equals. A title has fewer labels
 * than the table has columns, and so has any row with a number in it.
 */
export function findHeader(grid: Grid, expect: readonly string[] = []): Header | undefined {
  const expected = new Set(expect.map(nameKey));
  let best: (Header & { score: number }) | undefined;
  for (let row = 0; row < Math.min(grid.rows, SEARCHED); row++) {
    const cells = cellsOf(grid, row);
    const labels = cells.filter(isLabel);
    const matches = new Set(labels.map((cell) => nameKey(String(cell))).filter((key) => expected.has(key)))
      .size;
    // A comment loses a tie, but a header may start with # too.
    const score = labels.length - (String(cells[0]).startsWith("#") ? 0.5 : 0);
    const lead = best ? matches - best.matches || score - best.score : score;
    if (lead > 0) best = { row, matches, score };
    if (matches > 1 && matches === expected.size) break;
  }
  return best;
}
