import type { Config } from "../config/schema.ts";
import type { Log } from "../problems.ts";
import type { Column } from "../table/table.ts";
import type { Binding, Bindings } from "./bind.ts";
import type { Frame } from "./frame.ts";
import type { Layout } from "./layout.ts";
import type { Source } from "./source.ts";

/** What reading one series needs. Without a frame or a layout, its cells are still checked. */
export interface Context {
  readonly config: Config;
  readonly bindings: Bindings;
  readonly frame?: Frame;
  readonly layouts: ReadonlyMap<Source, Layout | undefined>;
  /** Columns that several channels of a long file share are read once. */
  readonly numbers: Map<Column, Float64Array>;
  readonly log: Log;
}

/** As `filter`, which on a typed array is several times slower. */
export function rowsWhere(rows: Uint32Array, test: (row: number) => boolean): Uint32Array {
  const kept = new Uint32Array(rows.length);
  let count = 0;
  for (let i = 0; i < rows.length; i++) if (test(rows[i])) kept[count++] = rows[i];
  return kept.subarray(0, count);
}

export const everyRow = ({ table }: Source): Uint32Array =>
  new Uint32Array(table.length).map((_, row) => row);

/** The rows that a series is read from, in the layout's order. */
export function rowsOf({ source, labels }: Binding, { layouts, bindings }: Context): Uint32Array {
  const rows = layouts.get(source)?.order ?? everyRow(source);
  const keys = bindings.labels.get(source)?.keys;
  return labels && keys ? rowsWhere(rows, (row) => labels.includes(keys[row])) : rows;
}
