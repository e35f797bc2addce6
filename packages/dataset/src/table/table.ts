import { InputError } from "@mmm/core";
import { quote } from "../wording.ts";

/** Trimmed text, or a number where the file has types. An empty cell is `""`. */
export type Cell = string | number;

export interface Column {
  readonly name: string;
  cell(row: number): Cell;
}

/** The rows under a header. Cells are decoded when asked for, so a column that is not used costs nothing. */
export interface Table {
  /** The file, for messages. */
  readonly source: string;
  readonly columns: readonly Column[];
  readonly length: number;
  /** The number that a spreadsheet shows beside a row. */
  rowNumber(row: number): number;
  /** Where a cell stands, if the file is not laid out as the table is. */
  place?(row: number, column?: Column): string;
  /** What was assumed or left out in reading it. */
  readonly notes: readonly string[];
  /** The decimal mark that the file's form suggests, for numbers that read either way. */
  readonly usualDecimal?: ".";
  /** The serial number of 1970-01-01, in a workbook. Old Macs count their days from 1904. */
  readonly epoch?: number;
}

/** Unicode's tables take milliseconds to load, which plain text need not pay. */
export const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** A cell as text, with each accent in one form so that equal names are equal strings. */
export const textOf = (cell: Cell): string =>
  isAscii(String(cell)) ? String(cell) : String(cell).normalize("NFC");

/** A name without what people vary freely: case, padding, the form of accents, and spaces against underscores. */
export function nameKey(name: string): string {
  const plain = isAscii(name) ? name : name.normalize("NFKC").replace(/[\u200b-\u200f\ufeff]/g, "");
  return plain
    .toLowerCase()
    .trim()
    .replace(/[\s_-]+/g, " ");
}

/** The items with this very name or, failing that, with the same name loosely spelled. Never a part of a name. */
export function named<T extends { readonly name: string }>(items: readonly T[], name: string): T[] {
  const exact = items.filter((item) => item.name === name);
  if (exact.length > 0) return exact;
  const key = nameKey(name);
  return items.filter((item) => nameKey(item.name) === key);
}

/** The column of a name, whatever its case or padding. Throws if two columns have it. */
export function findColumn(table: Table, name: string): Column | undefined {
  const found = named(table.columns, name);
  if (found.length < 2) return found[0];
  throw new InputError(
    `${table.source}: ${found.length} columns are named ${quote(name)}. Rename all but one.`,
  );
}

/** `sales.csv, row 7, column "tv"`: how a message about a row or a cell starts. */
export function placeOf(table: Table, row: number, column?: Column): string {
  return (
    table.place?.(row, column) ??
    `${table.source}, row ${table.rowNumber(row)}${column ? `, column ${quote(column.name)}` : ""}`
  );
}

/** A column as text. */
export function readTexts(table: Table, column: Column): string[] {
  const seen = new Map<Cell, string>();
  return Array.from({ length: table.length }, (_, row) => {
    const cell = column.cell(row);
    const known = seen.get(cell);
    if (known !== undefined) return known;
    const text = textOf(cell);
    if (seen.size < REMEMBERED) seen.set(cell, text);
    return text;
  });
}

/** Labels repeat, and sharing one string among their rows saves most of the memory. */
const REMEMBERED = 10_000;

/** Some of a table's rows, under their own row numbers. Columns keep their order. */
export function selectRows(table: Table, rows: Uint32Array): Table {
  return {
    ...table,
    length: rows.length,
    rowNumber: (row) => table.rowNumber(rows[row]),
    place: (row, column) => placeOf(table, rows[row], column),
    columns: table.columns.map(({ name, cell }) => ({ name, cell: (row) => cell(rows[row]) })),
  };
}
