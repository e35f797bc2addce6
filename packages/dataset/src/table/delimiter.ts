import { InputError } from "@mmm/core";
import { parseNumber } from "../values/number.ts";
import { parsePeriod } from "../values/period.ts";
import { splitCsv } from "./csv.ts";
import { cellsOf } from "./grid.ts";

/** The comma comes last and so loses ties: it is the one that also turns up inside numbers. */
const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE_ROWS = 40;

/**
 * How well a delimiter explains the first rows: the right one gives many rows of one width, and cuts numbers and
 * dates out whole, where a wrong one leaves them joined to their neighbours.
 */
function fit(text: Buffer, delimiter: string): number {
  const grid = splitCsv(text, delimiter, "", SAMPLE_ROWS);
  const rowsOfWidth = new Map<number, number>();
  let whole = 0;
  for (let row = 0; row < grid.rows; row++) {
    const width = grid.width(row);
    if (width < 2) continue;
    rowsOfWidth.set(width, (rowsOfWidth.get(width) ?? 0) + 1);
    for (const cell of cellsOf(grid, row).map(String))
      if (parseNumber(cell) ?? parsePeriod(cell)) whole += cell.length;
  }
  return whole + Math.max(0, ...rowsOfWidth.values());
}

export function findDelimiter(text: Buffer): string {
  const stated = /^"?sep=([ -~\t])"?[,;\t]*[\r\n]/i.exec(text.toString("latin1", 0, 4096));
  if (stated) return stated[1];
  const sample = text.subarray(0, 1 << 18);
  const present = DELIMITERS.filter((delimiter) => sample.includes(delimiter));
  if (present.length < 2) return present[0] ?? ",";
  const fits = present.map((delimiter) => {
    try {
      return fit(sample, delimiter);
    } catch (error) {
      // A wrong delimiter may misplace the quotes. If the right one does too, the full reading says where.
      if (error instanceof InputError) return 0.5;
      throw error;
    }
  });
  const best = Math.max(...fits);
  return best > 0 ? present[fits.indexOf(best)] : ",";
}
