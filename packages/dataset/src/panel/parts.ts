import { isTotalLabel } from "../table/body.ts";
import { isLabel } from "../table/header.ts";
import { type Column, type Table, textOf } from "../table/table.ts";
import { amountsBy, findTotals, unlabelledTotal } from "../totals/sums.ts";
import { noteTotals } from "../totals/words.ts";
import { quote } from "../wording.ts";
import type { Binding } from "./bind.ts";
import { numbersOf } from "./cells.ts";
import { type Context, rowsOf, rowsWhere } from "./context.ts";

const PROBES = 50;

/** Whether a column may say which part each row is, as a campaign's name does. */
function isText({ cell }: Column, rows: Uint32Array): boolean {
  const step = Math.ceil(rows.length / PROBES);
  const probes = [...rows.subarray(0, PROBES), ...rows.filter((_, i) => i % step === 0)];
  return (
    probes.some((row) => isLabel(cell(row)) || cell(row) === "") &&
    probes.some((row) => cell(row) !== cell(rows[0]))
  );
}

/** Google Ads writes `Total: Search` for some of the campaigns, and rates an ad's strength as `Average`. */
const saysTotal = (label: string) => isTotalLabel(label) && !/^average/i.test(label);

function noteTwins(
  table: Table,
  rows: Uint32Array,
  place: Int32Array,
  cells: Float64Array,
  { log }: Context,
): void {
  const twin = rows.findIndex(
    (row, i) =>
      place[row] === place[rows[i - 1]] &&
      cells[row] > 0 &&
      cells[row] === cells[rows[i - 1]] &&
      table.columns.every(({ cell }) => cell(row) === cell(rows[i - 1])),
  );
  if (twin < 0) return;
  const [first, second] = [rows[twin - 1], rows[twin]].map(table.rowNumber);
  log.notes.add(
    `${table.source}: row ${second} repeats row ${first} in every cell, and \`sum\` adds both. Delete it if it is a copy.`,
  );
}

const amountsIn = (rows: Uint32Array, values: Float64Array, place: Int32Array, labels: Column) =>
  amountsBy(
    rows,
    (row) => place[row],
    (row) => textOf(labels.cell(row)),
    (row) => values[row],
  );

const known = new WeakMap<Context, Map<Column, { binding: Binding; label: string }[]>>();

/** The labels in a column that some series of the file surely has as totals. They are found once for all of its series. */
function totalsByColumn(source: Binding["source"], place: Int32Array, labels: Column, context: Context) {
  const { all, summed } = context.bindings;
  const byColumn = known.get(context) ?? new Map<Column, { binding: Binding; label: string }[]>();
  const totals =
    byColumn.get(labels) ??
    all
      .filter((binding) => binding.source === source && (binding.labels || summed.has(binding.column)))
      .flatMap((binding) => {
        const amounts = amountsIn(rowsOf(binding, context), numbersOf(binding, context), place, labels);
        return findTotals(amounts).sure.map((label) => ({ binding, label }));
      });
  known.set(context, byColumn.set(labels, totals));
  return totals;
}

/** Of the rows that are about to be added up by date, those that are parts, and not totals of the others. */
export function partsOnly(
  binding: Binding,
  rows: Uint32Array,
  cells: Float64Array,
  context: Context,
): Uint32Array {
  const { source, column: summed } = binding;
  const layout = context.layouts.get(source);
  if (!layout || context.config.totals === "keep") return rows;
  const { place, keys } = layout;
  const hasSiblings = (list: Uint32Array) => list.some((row, i) => place[row] === place[list[i - 1]]);
  let parts = rows;
  let labelled = false;
  for (const column of source.table.columns) {
    if (!hasSiblings(parts)) break;
    if (
      column === summed ||
      column === keys.dateColumn ||
      column === keys.regions?.column ||
      !isText(column, parts)
    )
      continue;
    labelled = true;
    const labelOf = (row: number) => textOf(column.cell(row));
    const amounts = amountsIn(parts, cells, place, column);
    const named = [...amounts.keys()].filter(saysTotal);
    if (named.length === amounts.size) continue;
    const found = findTotals(
      new Map([...amounts].filter(([label]) => !named.includes(label))),
      // A channel that seldom runs has too few sums to show a total, but the file's other series may.
      (label) =>
        totalsByColumn(source, place, column, context).some(
          (own) => own.label === label && own.binding !== binding,
        ),
    );
    const totals = [...named, ...found.sure];
    noteTotals(
      `${source.table.source}, column ${quote(column.name)}`,
      { ...found, sure: totals },
      context.log,
    );
    if (totals.length === 0) continue;
    // Where a date has nothing but a total, that is all that is known of it.
    const hasParts = new Set(
      rowsWhere(parts, (row) => !totals.includes(labelOf(row)) && !Number.isNaN(cells[row])).map(
        (row) => place[row],
      ),
    );
    const largest = new Map<number, number>();
    for (const row of parts) {
      if (!hasParts.has(place[row]) && !(cells[largest.get(place[row]) ?? -1] >= cells[row]))
        largest.set(place[row], row);
    }
    parts = rowsWhere(parts, (row) => !totals.includes(labelOf(row)) || largest.get(place[row]) === row);
  }
  const total = labelled ? undefined : unlabelledTotal(parts, place, cells);
  if (total !== undefined) {
    context.log.notes.add(
      `${source.table.source}, column ${quote(summed.name)}: on most dates one row, such as row ${source.table.rowNumber(total)}, equals the sum of the others, and may be a total of them. If so, delete those rows, or the same amounts count twice.`,
    );
  }
  noteTwins(source.table, parts, place, cells, context);
  return parts;
}
