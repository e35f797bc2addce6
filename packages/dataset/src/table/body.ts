import { parseDate } from "../values/date.ts";
import { isCurrency, isUnknown, parseNumber } from "../values/number.ts";
import { cellsOf, type Grid } from "./grid.ts";
import { isLabel } from "./header.ts";
import type { Cell } from "./table.ts";

const TOTAL =
  /^(grand |sub-?|\d{4} )?(totals?|totale|totaal|totaux|sum|summe|suma|gesamt(summe|ergebnis)?|average|итого|合計|合计|总计)( general| général| geral| \d{4}| for .*| ?[:(].*)?$/i;

export const isTotalLabel = (cell: Cell): boolean => TOTAL.test(String(cell));

const hasDigit = (cell: Cell) => /[\d０-９]/.test(String(cell));

/** The cell comes with its column, since decoding it again would be much of the cost of a large file. */
function firstFilled(grid: Grid, row: number, from = 0): { column: number; cell: Cell } | undefined {
  for (let column = from; column < grid.width(row); column++) {
    const cell = grid.cell(row, column);
    if (cell !== "") return { column, cell };
  }
  return undefined;
}

/** A dated row is data, even in a region that is called Total. A number alone could be a sum, so it is no date. */
function isTotal(cells: readonly Cell[]): boolean {
  const isDate = (cell: Cell) =>
    typeof cell === "string" && /^\d+\D.*\D\d|^\d{4}-/.test(cell) && !parseNumber(cell) && parseDate(cell);
  // Ad platforms repeat the currency in their totals.
  const namesNothing = (cell: Cell) =>
    !isLabel(cell) || isTotalLabel(cell) || isUnknown(cell) || isCurrency(String(cell));
  return cells.every((cell) => !isDate(cell) && namesNothing(cell));
}

/**
 * The rows of data under a header, and the rows that were left out for being units, totals, comments, a repeat of the
 * header or a footnote. Blank rows are in neither list.
 */
export function findBody(grid: Grid, header: number): { rows: number[]; leftOut: number[] } {
  const names = cellsOf(grid, header);
  const rows: number[] = [];
  const leftOut: number[] = [];
  for (let row = header + 1; row < grid.rows; row++) {
    const found = firstFilled(grid, row);
    if (!found) continue;
    const { column, cell: first } = found;
    // Most rows start with a date, which rules out all that follows.
    if (first !== names[column] && /^\d+[-/.]\d+[-/.]/.test(String(first))) {
      rows.push(row);
      continue;
    }
    // An index column may number the row of totals too.
    const label = /^\d+$/.test(String(first)) ? (firstFilled(grid, row, column + 1)?.cell ?? first) : first;
    const isExtra =
      (first === names[column] && names.every((name, i) => grid.cell(row, i) === name)) ||
      (isTotalLabel(label) && isTotal(cellsOf(grid, row))) ||
      // Google Analytics names its total in a cell past the last column.
      (grid.width(row) > names.length && isTotalLabel(grid.cell(row, grid.width(row) - 1))) ||
      (String(first).startsWith("#") && !firstFilled(grid, row, column + 1));
    (isExtra ? leftOut : rows).push(row);
  }

  const isFootnote = (row: number) => {
    const filled = cellsOf(grid, row).filter((cell) => cell !== "");
    return filled.length === 1 && (isLabel(filled[0]) || !hasDigit(filled[0]));
  };
  const hasValues = (row: number) => cellsOf(grid, row).some((cell) => hasDigit(cell) && !isLabel(cell));
  const isUnits =
    rows.length > 1 && !cellsOf(grid, rows[0]).some(hasDigit) && rows.slice(1, 6).every(hasValues);
  if (isUnits) leftOut.push(...rows.splice(0, 1));
  let end = rows.length;
  while (names.length > 1 && end > 1 && isFootnote(rows[end - 1])) end--;
  return { rows: rows.slice(0, end), leftOut: leftOut.concat(rows.slice(end)).sort((a, b) => a - b) };
}
