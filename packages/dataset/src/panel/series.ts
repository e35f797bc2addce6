import type { Config } from "../config/schema.ts";
import { type Log, report } from "../problems.ts";
import { type Column, placeOf, selectRows } from "../table/table.ts";
import { isBlank, isUnknown } from "../values/number.ts";
import { readNumbers } from "../values/numbers.ts";
import { describeEach, plural, quote } from "../wording.ts";
import type { Binding, Bindings } from "./bind.ts";
import { repeatedDates } from "./coverage.ts";
import type { Frame } from "./frame.ts";
import { type Combination, gather } from "./gather.ts";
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

/** What a series is called in messages, and the values that it may not take. */
export interface Role {
  readonly noun: string;
  readonly days: "sum" | "mean";
  readonly refuses?: { test(value: number): boolean; readonly cause: string };
}

/** A column's numbers by row of the file. Rows that lie off the panel are not read. */
function numbersOf({ source, column }: Binding, { layouts, numbers, log }: Context): Float64Array {
  const known = numbers.get(column);
  if (known) return known;
  const layout = layouts.get(source);
  const all = Array.from({ length: source.table.length }, (_, row) => row);
  const rows = layout
    ? all.filter((row) => layout.slot[row] >= 0 || Number.isNaN(layout.keys.days[row]))
    : all;
  const table = selectRows(source.table, rows);
  const { values, problems } = readNumbers(
    table,
    table.columns[source.table.columns.indexOf(column)],
    source.settings,
  );
  report(log, problems);
  const cells = new Float64Array(all.length).fill(Number.NaN);
  for (let i = 0; i < rows.length; i++) cells[rows[i]] = values[i];
  if (source.settings.channelColumn !== undefined) numbers.set(column, cells);
  return cells;
}

/** The rows that a series is read from. */
export function rowsOf({ source, labels }: Binding, { layouts, bindings }: Context): Uint32Array {
  const rows =
    layouts.get(source)?.order ?? Uint32Array.from({ length: source.table.length }, (_, row) => row);
  const keys = bindings.labels.get(source)?.keys;
  return labels && keys ? rows.filter((row) => labels.includes(keys[row])) : rows;
}

function checkCells(
  binding: Binding,
  rows: Uint32Array,
  cells: Float64Array,
  role: Role,
  empty: readonly number[],
  remedy: string,
): string[] {
  const { column, source } = binding;
  const refused = role.refuses ? Array.from(rows.filter((row) => role.refuses?.test(cells[row]))) : [];
  const shown = (row: number) => (column.cell(row) === "" ? "empty" : `empty (${quote(column.cell(row))})`);
  return [
    ...describeEach(
      empty,
      (row) => `${placeOf(source.table, row, column)}: ${role.noun} is ${shown(row)}. ${remedy}`,
    ),
    ...describeEach(
      refused,
      (row) => `${placeOf(source.table, row, column)}: ${role.noun} is ${cells[row]}. ${role.refuses?.cause}`,
    ),
  ];
}

const emptyRows = ({ column }: Binding, rows: Uint32Array, cells: Float64Array) =>
  Array.from(
    rows.filter(
      (row) => Number.isNaN(cells[row]) && (isBlank(column.cell(row)) || isUnknown(column.cell(row))),
    ),
  );

/** Gathers a series whose rows of one date should agree, unless the config adds them up. */
export function gatherShared(
  binding: Binding,
  cells: ArrayLike<number>,
  how: Combination,
  context: Context,
): Float64Array | undefined {
  const { source, column } = binding;
  const layout = context.layouts.get(source);
  if (!layout || !context.frame) return undefined;
  const { values, clashes } = gather(layout, context.frame, layout.order, cells, how);
  // In a wide file, two rows of one date are already an error.
  if (context.bindings.labels.has(source)) {
    const describe = ([row, other]: [number, number]) =>
      `${placeOf(source.table, row, column)}: it differs from row ${source.table.rowNumber(other)}, of the same date. ` +
      "Make them equal or, if each is one channel's part, list the column under `sum`.";
    report(context.log, describeEach(clashes, describe));
  }
  return values;
}

/** The KPI, its value, the population or a numeric control. */
export function readShared(binding: Binding, role: Role, context: Context): Float64Array | undefined {
  const { bindings, layouts, log } = context;
  const { source, column } = binding;
  const [cells, rows] = [numbersOf(binding, context), rowsOf(binding, context)];
  const isSummed = bindings.summed.has(column);
  const how = { sameDate: isSummed ? "sum" : "shared", days: isSummed ? "sum" : role.days } as const;
  const values = gatherShared(binding, cells, how, context);

  const layout = layouts.get(source);
  let empty = emptyRows(binding, rows, cells);
  const isOncePerPeriod = layout?.isFiner && source === bindings.kpi?.source && !isSummed;
  if (isOncePerPeriod || (bindings.labels.has(source) && !isSummed)) {
    // One row of a period or of a date may give the value for all of them.
    const unit = isOncePerPeriod ? layout.slot : layout?.place;
    const given = new Set(rows.filter((row) => !Number.isNaN(cells[row])).map((row) => unit?.[row] ?? 0));
    empty = unit ? empty.filter((row, i) => !given.has(unit[row]) && unit[row] !== unit[empty[i - 1]]) : [];
  }
  report(
    log,
    checkCells(
      binding,
      rows,
      cells,
      role,
      empty,
      "Fill it in, or leave the period out with `start` or `end`.",
    ),
  );
  return values;
}

/** A channel's spend or exposure. */
export function readMedia(
  binding: Binding,
  channel: string,
  role: Role,
  context: Context,
): Float64Array | undefined {
  const { config, bindings, layouts, frame, log } = context;
  const { source, column, labels } = binding;
  const [cells, rows] = [numbersOf(binding, context), rowsOf(binding, context)];
  const isZero = (row: number) => config.emptySpend === "zero" && isBlank(column.cell(row));
  const empty = emptyRows(binding, rows, cells).filter((row) => !isZero(row));
  const remedy =
    config.emptySpend === "zero"
      ? "Unknown is not zero: fill it in."
      : "Fill it in, or set `emptySpend: zero` if empty means none.";
  report(log, checkCells(binding, rows, cells, role, empty, remedy));

  const layout = layouts.get(source);
  if (!layout || !frame) return undefined;
  const keys = bindings.labels.get(source)?.keys;
  for (const label of labels ?? []) {
    const own = rows.filter((row) => keys?.[row] === label);
    const advice = `Channel ${quote(channel)} may have one row a date: delete one, or list ${quote(column.name)} under \`sum\`.`;
    if (!bindings.summed.has(column)) report(log, repeatedDates(layout, frame, own, advice));
  }
  const absent = layout.regionCount * layout.stepCount - new Set(rows.map((row) => layout.place[row])).size;
  if (absent > 0 && config.emptySpend !== "zero") {
    log.notes.add(
      `${source.table.source}: channel ${quote(channel)} has no row on ${plural(absent, "date")}, taken as no spend.`,
    );
  }
  const { values } = gather(layout, frame, rows, cells, { sameDate: "sum", days: "sum" });
  const isUnread = rows.some((row) => Number.isNaN(cells[row]) && !isZero(row));
  return isUnread ? undefined : values.map((value) => value || 0);
}
