// A planner's table of future periods: one row a period, or one for each period and channel.
import { InputError, nearest, type Panel, type PeriodRule, periodHolding, periodStart } from "@mmm/core";
import { readTable } from "../table/read.ts";
import { type Column, findColumn, named, placeOf, readTexts, type Table } from "../table/table.ts";
import { readDates } from "../values/dates.ts";
import { isBlank, parseNumber } from "../values/number.ts";
import { readNumbers } from "../values/numbers.ts";
import { describeEach, inWords, quote } from "../wording.ts";
import { type Field, flightingHeadings, periodHeadings, type Vocabulary } from "./fields.ts";

export interface PeriodFileOptions {
  /** The file holds flightings to keep, under the channels' names, rather than limits, costs and values. */
  readonly flighting?: boolean;
  /** As in the config, for a file whose dates or numbers read two ways. */
  readonly dateFormat?: string;
  readonly decimal?: "." | ",";
}

export interface PeriodFile {
  readonly rules: readonly PeriodRule[];
  /** What was assumed or left out. */
  readonly notes: readonly string[];
}

const DATE_NAMES = ["date", "week", "day", "month", "period"];
/** A limit may hold in a few periods alone. A missing row of these is a slip. */
const SERIES: readonly Field[] = ["cost", "kpiValue", "flighting"];
/** A sum across a row of flightings, and what a saved schedule has beside its spend. */
const BESIDE_FLIGHTING = ["total", "total spend", "current", "min", "max"].map((name) => ({ name }));

function refuse(problems: readonly string[]): void {
  if (problems.length > 0) throw new InputError(problems);
}

/** Each row's period. Its date must be the period's first day, or a month's row would pass for one week's. */
function periodsOf(table: Table, column: Column, panel: Panel, { dateFormat }: PeriodFileOptions): number[] {
  const { values, problems } = readDates(table, column, { series: true });
  const dates =
    problems.length > 0 && dateFormat ? readDates(table, column, { dateFormat }) : { values, problems };
  refuse(dates.problems);
  const periods = dates.values.map((date) => (date === undefined ? Number.NaN : periodHolding(panel, date)));
  const astray = [...periods.keys()].filter(
    (row) => !dates.values[row] || periodStart(panel, periods[row]) !== dates.values[row],
  );
  refuse(
    describeEach(astray, (row) =>
      dates.values[row]
        ? `${placeOf(table, row, column)}: ${dates.values[row]} lies inside the period that starts on ${periodStart(panel, periods[row])}. Give one row a period, dated with its first day.`
        : `${placeOf(table, row, column)}: the date is missing. Fill it in, or delete the row.`,
    ),
  );
  return periods;
}

/** Each row's channel in a long table. An empty cell, or "total", stands for all of them. */
function channelsOf(table: Table, column: Column, { channels }: Panel): (string | undefined)[] {
  const texts = readTexts(table, column);
  const found = texts.map((text) => named(channels, text));
  const unknown = [...texts.keys()].filter(
    (row) => found[row].length !== 1 && !/^(total|all|)$/i.test(texts[row]),
  );
  const names = channels.map(({ name }) => name);
  refuse(
    describeEach(
      unknown,
      (row) =>
        `${placeOf(table, row, column)}: there is no channel ${quote(texts[row])}. Did you mean ${quote(nearest(texts[row], names)[0])}?`,
    ),
  );
  return found.map((matches) => matches[0]?.name);
}

/** The columns that hold rules. One of text is a comment, but numbers under an unknown heading are never passed over. */
function headingsOf(table: Table, columns: readonly Column[], vocabulary: Vocabulary) {
  const hasNumbers = ({ cell }: Column) =>
    Array.from({ length: table.length }, (_, row) => cell(row)).some(
      (own) => typeof own === "number" || parseNumber(own),
    );
  const unknown = columns.filter(
    (column) => named(vocabulary, column.name).length === 0 && hasNumbers(column),
  );
  const names = vocabulary.map(({ name }) => name);
  refuse(
    describeEach(
      unknown,
      ({ name }) =>
        `${table.source}, column ${quote(name)}: this names no channel or setting of a schedule. Did you mean ${quote(nearest(name, names)[0])}? If not, delete it.`,
    ),
  );
  const known = columns.flatMap((column) =>
    named(vocabulary, column.name)
      .slice(0, 1)
      .map((heading) => ({ ...heading, column })),
  );
  if (known.length === 0)
    refuse([`${table.source}: no column says anything of a schedule. Head one like ${quote(names[0])}.`]);
  return known;
}

/** The rules of a schedule that a table states. A blank cell states nothing, or in a flighting, no spend. */
export function periodRules(table: Table, panel: Panel, options: PeriodFileOptions = {}): PeriodFile {
  if (table.length === 0) refuse([`${table.source}: there are no rows under the header. Add one a period.`]);
  const names = panel.channels.map(({ name }) => name);
  const columns = table.columns.filter(({ name }) => name !== "" && !/^unnamed: \d+$/i.test(name));
  const dateColumn = DATE_NAMES.map((name) => findColumn(table, name)).find(Boolean) ?? columns[0];
  const channelColumn = findColumn(table, "channel");
  const vocabulary = (options.flighting ? flightingHeadings : periodHeadings)(names);
  const isAside = ({ name }: Column) =>
    options.flighting && named(vocabulary, name).length === 0 && named(BESIDE_FLIGHTING, name).length > 0;
  const headings = headingsOf(
    table,
    columns.filter((column) => ![dateColumn, channelColumn].includes(column) && !isAside(column)),
    vocabulary,
  );
  const periods = periodsOf(table, dateColumn, panel, options);
  const owners = channelColumn ? channelsOf(table, channelColumn, panel) : [];

  const rules = new Map<string, PeriodRule>();
  for (const { field, channel: own, column } of headings) {
    const plain = readNumbers(table, column);
    const { values, problems } =
      plain.problems.length > 0 && options.decimal ? readNumbers(table, column, options) : plain;
    refuse(problems);
    for (const [row, period] of periods.entries()) {
      const place = placeOf(table, row, column);
      if (Number.isNaN(values[row]) && !isBlank(column.cell(row)))
        refuse([
          `${place}: ${quote(column.cell(row))} is not a number. Replace it with one, or empty the cell.`,
        ]);
      if (Number.isNaN(values[row]) && !options.flighting) continue;
      const [date, channel] = [
        periodStart(panel, period),
        field === "kpiValue" ? undefined : (own ?? owners[row]),
      ];
      const key = JSON.stringify([field, period, channel]);
      const earlier = rules.get(key);
      const value = values[row] || 0;
      // A long table may repeat the KPI's value beside each channel.
      if (earlier && !(field === "kpiValue" && earlier.kpiValue === value))
        refuse([`${place}: this is stated for ${date} a second time, after ${earlier.place}. Keep one.`]);
      rules.set(key, { channel, start: date, end: date, [field]: value, place });
    }
  }

  const sorted = [...new Set(periods)].sort((a, b) => a - b);
  const gaps = sorted.filter((period, i) => i + 1 < sorted.length && sorted[i + 1] > period + 1);
  if (gaps.length > 0 && headings.some(({ field }) => SERIES.includes(field))) {
    refuse([
      `${table.source}: there is no row for ${inWords(
        gaps.map((period) => periodStart(panel, period + 1)),
        3,
      )}. ` +
        "Costs, values and flightings need one for every period. Add it, with blank cells if it has nothing to state.",
    ]);
  }
  // What is stated for all channels comes first, so that a channel's own cost replaces it.
  const ordered = [...rules.values()].sort(
    (a, b) => Number(a.channel !== undefined) - Number(b.channel !== undefined),
  );
  return { rules: ordered, notes: table.notes };
}

/** Reads a CSV file or a workbook of limits, costs and values by period, or of flightings. */
export async function readPeriods(
  path: string,
  panel: Panel,
  options: PeriodFileOptions = {},
): Promise<PeriodFile> {
  const headings = (options.flighting ? flightingHeadings : periodHeadings)(
    panel.channels.map(({ name }) => name),
  );
  const table = await readTable(path, {
    expect: [...DATE_NAMES, "channel", ...headings.map(({ name }) => name)],
  });
  return periodRules(table, panel, options);
}
