import { parseDate } from "../values/date.ts";
import { parseNumber } from "../values/number.ts";
import { cellsOf, type Grid } from "./grid.ts";
import { isLabel } from "./header.ts";
import type { Cell } from "./table.ts";

const TOTAL =
  /^(grand |sub-?)?(totals?|totale|totaal|totaux|sum|summe|suma|gesamt(summe|ergebnis)?|average|итого|合計|合计|总计)( general| général| for .*| ?[:(].*)?$/i;

const hasDigit = (cell: Cell) => /[\d０-９]/.test(String(cell));

function firstFilled(grid: Grid, row: number, from = 0): number {
  for (let column = from; column < grid.width(row); column++)
    if (grid.cell(row, column) !== "") return column;
  return -1;
}

/** A dated row is data, even in a region that is called Total. A number alone could be a sum, so it is no date. */
function isTotal(cells: readonly Cell[]): boolean {
  const isDate = (cell: Cell) =>
    typeof cell === "string" && /^\d+\D.*\D\d|^\d{4}-/.test(cell) && !parseNumber(cell) && parseDate(cell);
  return cells.every((cell) => !isDate(cell) && (!isLabel(cell) || TOTAL.test(String(cell))));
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
    const column = firstFilled(grid, row);
    if (column < 0) continue;
    const first = grid.cell(row, column);
    // An index column may number the row of totals too.
    const label = /^\d+$/.test(String(first))
      ? grid.cell(row, Math.max(column, firstFilled(grid, row, column + 1)))
      : first;
    const isExtra =
      (first === names[column] && names.every((name, i) => grid.cell(row, i) === name)) ||
      (TOTAL.test(String(label)) && isTotal(cellsOf(grid, row))) ||
      (String(first).startsWith("#") && firstFilled(grid, row, column + 1) < 0);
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
