import { plural } from "@mmm/core";
import { report } from "../problems.ts";
import { placeOf } from "../table/table.ts";
import { isBlank } from "../values/number.ts";
import { describeEach, quote } from "../wording.ts";
import type { Binding } from "./bind.ts";
import { describeFaults, findFaultyRows, numbersOf } from "./cells.ts";
import { type Context, rowsOf, rowsWhere } from "./context.ts";
import { repeatedDates } from "./coverage.ts";
import type { Frame } from "./frame.ts";
import { type Combination, gather } from "./gather.ts";
import type { Layout } from "./layout.ts";
import { partsOnly } from "./parts.ts";
import type { Role } from "./roles.ts";

/** Gathers a series whose rows of one date should agree, unless the config adds them up. */
export function gatherShared(
  binding: Binding,
  cells: Float64Array,
  how: Combination,
  context: Context,
): Float64Array | undefined {
  const { source, column } = binding;
  const layout = context.layouts.get(source);
  if (!layout || !context.frame) return undefined;
  const rows = how.sameDate === "sum" ? partsOnly(binding, layout.order, cells, context) : layout.order;
  const { values, clashes } = gather(layout, context.frame, rows, cells, how);
  // In any other file, two rows of one date are already an error.
  if (context.bindings.manyRows.has(source)) {
    const describe = ([row, other]: [number, number]) =>
      `${placeOf(source.table, row, column)}: it differs from row ${source.table.rowNumber(other)}, of the same date. ` +
      "Make them equal or, if each is a part, list the column under `sum`.";
    report(context.log, describeEach(clashes, describe));
  }
  return values;
}

/** Where one row may give the value for a whole date or period: the first row of each that has none. */
function unanswered(
  unread: readonly number[],
  rows: Uint32Array,
  cells: Float64Array,
  unit?: Int32Array,
): number[] {
  if (!unit || unread.length === 0) return [];
  const given = new Set(rowsWhere(rows, (row) => !Number.isNaN(cells[row])).map((row) => unit[row]));
  return unread.filter((row, i) => !given.has(unit[row]) && unit[row] !== unit[unread[i - 1]]);
}

/** The KPI, its value, the population or a numeric control. */
export function readShared(binding: Binding, role: Role, context: Context): Float64Array | undefined {
  const { bindings, layouts, log } = context;
  const { source, column } = binding;
  const [cells, rows, layout] = [numbersOf(binding, context), rowsOf(binding, context), layouts.get(source)];
  const isSummed = bindings.summed.has(column);

  const faults = findFaultyRows(rows, cells, role);
  if (!isSummed && layout?.isFiner && source === bindings.kpi?.source) {
    faults.unread = unanswered(faults.unread, rows, cells, layout.slot);
  } else if (!isSummed && bindings.manyRows.has(source)) {
    faults.unread = unanswered(faults.unread, rows, cells, layout?.place);
  }
  report(
    log,
    describeFaults(binding, role, faults, "Fill it in, or leave the period out with `start` or `end`."),
  );
  const how = { sameDate: isSummed ? "sum" : "shared", days: isSummed ? "sum" : role.days } as const;
  const values = gatherShared(binding, cells, how, context);
  if (values && context.frame && context.config.missingRows === "zero")
    fillMissing(values, context.frame.length, how.days);
  return values;
}

/** With no row, an amount is zero, and a level such as a price or a population is as it last was. */
function fillMissing(values: Float64Array, periods: number, days: Role["days"]): void {
  for (let start = 0; start < values.length; start += periods) {
    const region = values.subarray(start, start + periods);
    let last = region.find((value) => !Number.isNaN(value)) ?? 1;
    for (let t = 0; t < periods; t++) {
      if (Number.isNaN(region[t])) region[t] = days === "sum" ? 0 : last;
      last = region[t];
    }
  }
}

/** In a file with a row per channel, reports a channel's repeated dates and notes its absent ones. */
function checkChannelRows(
  binding: Binding,
  channel: string,
  rows: Uint32Array,
  layout: Layout,
  frame: Frame,
  { config, bindings, log }: Context,
): void {
  const { source, column, labels = [] } = binding;
  const keys = bindings.labels.get(source)?.keys;
  if (!bindings.manyRows.has(source)) return;
  const advice = `Channel ${quote(channel)} may have one row a date: delete one, or list ${quote(column.name)} under \`sum\`.`;
  const own = keys ? labels.map((label) => rowsWhere(rows, (row) => keys[row] === label)) : [rows];
  if (!bindings.summed.has(column))
    for (const each of own) report(log, repeatedDates(layout, frame, each, advice));
  if (!keys) return;
  let absent = layout.regionCount * layout.stepCount;
  for (let i = 0; i < rows.length; i++)
    if (i === 0 || layout.place[rows[i]] !== layout.place[rows[i - 1]]) absent--;
  if (absent > 0 && config.emptySpend !== "zero") {
    log.notes.add(
      `${source.table.source}: channel ${quote(channel)} has no row on ${plural(absent, "date")}, taken as no spend.`,
    );
  }
}

/** A channel's spend or exposure. */
export function readMedia(
  binding: Binding,
  channel: string,
  role: Role,
  context: Context,
): Float64Array | undefined {
  const { config, layouts, frame, log } = context;
  const [cells, rows, layout] = [
    numbersOf(binding, context),
    rowsOf(binding, context),
    layouts.get(binding.source),
  ];
  const faults = findFaultyRows(rows, cells, role);
  const isLenient = config.emptySpend === "zero";
  if (isLenient) faults.unread = faults.unread.filter((row) => !isBlank(binding.column.cell(row)));
  const remedy = isLenient
    ? "Unknown is not zero: fill it in."
    : "Fill it in, or set `emptySpend: zero` if empty means none.";
  report(log, describeFaults(binding, role, faults, remedy));

  if (!layout || !frame) return undefined;
  checkChannelRows(binding, channel, rows, layout, frame, context);
  if (faults.unread.length > 0) return undefined;
  return gatherMedia(binding, cells, layout, frame, context);
}

/** A channel's amounts on a frame. With no row, there is none. */
export function gatherMedia(
  binding: Binding,
  cells: Float64Array,
  layout: Layout,
  frame: Frame,
  context: Context,
): Float64Array {
  const rows = partsOnly(binding, rowsOf(binding, context), cells, context);
  const { values } = gather(layout, frame, rows, cells, { sameDate: "sum", days: "sum" });
  for (let row = 0; row < values.length; row++) values[row] ||= 0;
  return values;
}
