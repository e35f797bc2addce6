import { InputError } from "@mmm/core";
import { checkExtent } from "../limits.ts";
import { toCell } from "./grid.ts";
import type { Table } from "./table.ts";

/** Objects as a table, with a column for each key. Values may be text, numbers, booleans or dates (read in UTC). */
export function tableFromRows(rows: readonly Readonly<Record<string, unknown>>[], source = "rows"): Table {
  if (!Array.isArray(rows)) throw new InputError(`${source}: expected a list of rows, each an object.`);
  const names = new Set<string>();
  for (const [i, row] of rows.entries()) {
    if (typeof row !== "object" || row === null || Array.isArray(row)) {
      throw new InputError(`${source}, row ${i + 1}: expected an object with a key for each column.`);
    }
    for (const name of Object.keys(row)) names.add(name);
    checkExtent(source, rows.length, names.size, rows.length * names.size);
  }
  return {
    source,
    length: rows.length,
    rowNumber: (row) => row + 1,
    notes: [],
    usualDecimal: ".",
    columns: [...names].map((name) => ({
      name: name.trim(),
      cell: (row) => (Object.hasOwn(rows[row], name) ? toCell(rows[row][name]) : ""),
    })),
  };
}
