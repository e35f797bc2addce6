import type { Cell } from "./table.ts";

/** A sheet or a text file as it stands, before its header is known. Rows may differ in width. */
export interface Grid {
  readonly rows: number;
  width(row: number): number;
  /** Empty past the row's width. */
  cell(row: number, column: number): Cell;
  rowNumber(row: number): number;
}

export function cellsOf(grid: Grid, row: number): Cell[] {
  return Array.from({ length: grid.width(row) }, (_, column) => grid.cell(row, column));
}

/** Any value as a cell. A `Date` is read in UTC, as spreadsheet readers make them. */
export function toCell(value: unknown): Cell {
  if (value === null || value === undefined) return "";
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? String(value) : value.toISOString().slice(0, 10);
  return typeof value === "object" ? "(a list or an object)" : String(value).trim();
}

/** A spreadsheet's letters for a column: A for 0, AA for 26. */
export function columnLetters(column: number): string {
  return (
    (column < 26 ? "" : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))
  );
}
