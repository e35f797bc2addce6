import { grouped } from "@mmm/core";
import type { CellObject, Sheet } from "write-excel-file/universal";
import type { Cell, CsvTable } from "./tables/csv.ts";

/** A spreadsheet's own limits are 1,048,576 rows and 32,767 characters, but the whole workbook is held in memory. */
const MOST_ROWS = 200_000;
const MOST_CHARACTERS = 32_767;
/** Dates are the report's own only in these columns. Anywhere else, text that looks like one is a user's name. */
const DATE_COLUMN = /(^|_)(date|start|end)$/;
const ISO_DATE = /^\d{4}-\d\d-\d\d$/;

/** What XML would lose, and what a reader would take for the escape of it (ECMA-376, ST_Xstring). */
const NEEDS_ESCAPE = /(?![\t\n])\p{Cc}|\ufffd|_(?=x[\da-fA-F]{4}_)/gu;

function text(value: string): CellObject {
  const code = (character: string) => character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  const escaped = value.slice(0, MOST_CHARACTERS).replace(NEEDS_ESCAPE, (one) => `_x${code(one)}_`);
  // The writer keeps its strings in a plain object, where "constructor" is already taken. It drops the NUL.
  const key = escaped in Object.prototype ? `${escaped}\0` : escaped;
  // The format "@" keeps it text even after it is edited.
  return { value: key, type: String, format: "@" };
}

/** A number keeps every digit. Only what is shown is rounded. */
function cellOf(value: Cell, column: Cell): CellObject | null {
  if (value === undefined) return null;
  if (typeof value === "boolean") return { value };
  if (typeof value === "number" && Number.isFinite(value))
    return { value, format: Math.abs(value) >= 1000 ? "#,##0" : undefined };
  const isDate = DATE_COLUMN.test(String(column)) && ISO_DATE.test(String(value));
  return isDate ? { value: new Date(value), format: "yyyy-mm-dd" } : text(String(value));
}

function sheetOf({ name, cells: [header, ...rows] }: CsvTable): Sheet<Blob> {
  const sheet = name.replace(/\.csv$/, "");
  if (rows.length > MOST_ROWS) {
    const note = `This table has ${grouped(rows.length)} rows, too many for the workbook. Open ${name}.`;
    return { sheet, data: [[text(note)]] };
  }
  const longest = (c: number) =>
    rows.reduce((most, row) => Math.max(most, typeof row[c] === "string" ? row[c].length : 0), 12);
  return {
    sheet,
    stickyRowsCount: 1,
    columns: header.map((title, c) => ({
      width: 2 + Math.min(Math.max(String(title).length, longest(c)), 60),
    })),
    data: [
      header.map((title) => ({ ...text(String(title)), fontWeight: "bold" })),
      ...rows.map((row) => row.map((value, c) => cellOf(value, header[c]))),
    ],
  };
}

/** Midnight on 1 January 2000, as ZIP writes a time and a date. */
const FIXED_TIME = 0x2821_0000;

/**
 * The writer stamps each part with the time of day, in the archive's directory and in the part's own header. Both are
 * overwritten in place (PKWARE's APPNOTE, 4.3), since packing the parts again would double the workbook's cost.
 */
function undated(zip: ArrayBuffer): Uint8Array {
  const view = new DataView(zip);
  const end = zip.byteLength - 22;
  for (let entry = view.getUint32(end + 16, true); entry < end; ) {
    view.setUint32(entry + 12, FIXED_TIME, true);
    view.setUint32(view.getUint32(entry + 42, true) + 10, FIXED_TIME, true);
    const [name, extra, comment] = [28, 30, 32].map((at) => view.getUint16(entry + at, true));
    entry += 46 + name + extra + comment;
  }
  return new Uint8Array(zip);
}

/** The bytes of an .xlsx file with one sheet for each table. The same tables give the same bytes. */
export async function workbook(tables: readonly CsvTable[]): Promise<Uint8Array> {
  const { default: write } = await import("write-excel-file/universal");
  const written = await write(tables.map(sheetOf)).toBlob();
  return undated(await written.arrayBuffer());
}
