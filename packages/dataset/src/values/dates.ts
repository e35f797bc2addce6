import { isoDate } from "@mmm/core";
import { type Cell, type Column, placeOf, type Table } from "../table/table.ts";
import { describeEach, quote } from "../wording.ts";
import { type DateOrder, type DateReadings, ORDERS, orderOf, parseDate } from "./date.ts";
import { isBlank, isUnknown } from "./number.ts";
import { completeness, distinctDays } from "./spacing.ts";

export interface DateOptions {
  /** The order of day, month and year, such as `DD/MM/YYYY`. */
  readonly dateFormat?: string;
  /** The dates are evenly spaced, so their spacing may settle which number is the day. */
  readonly series?: boolean;
  /** Other columns that are written the same way, and may settle it too. */
  readonly alongside?: readonly Column[];
}

const FORMATS: Readonly<Record<DateOrder, string>> = {
  dmy: "DD/MM/YYYY",
  mdy: "MM/DD/YYYY",
  ymd: "YY/MM/DD",
};
/** Far more spellings than any series has periods. Past it, cells are parsed again rather than kept. */
const REMEMBERED = 100_000;

/** The orders that read the most cells and, in a series, leave far fewer gaps than the others. */
function likelyOrders(dates: readonly DateReadings[], series: boolean): DateOrder[] {
  const read = ORDERS.map((order) => dates.filter((date) => !Number.isNaN(date[order])).length);
  const valid = ORDERS.filter((_, i) => read[i] === Math.max(...read));
  if (dates.every((date) => valid.every((order) => Object.is(date[order], date[valid[0]]))))
    return [valid[0]];
  if (series) {
    const shares = valid.map((order) => completeness(distinctDays(dates.map((date) => date[order]))));
    const best = Math.max(...shares);
    if (best > 0.5) return valid.filter((_, i) => shares[i] > best / 2);
  }
  // A two-digit year seldom comes first, and `31/01/24` would otherwise always be in doubt.
  return valid.filter((order) => order !== "ymd");
}

/** Day numbers: NaN where a cell is empty or among the problems. */
export function readDays(
  table: Table,
  column: Column,
  options: DateOptions = {},
): { days: Float64Array; problems: string[] } {
  const days = new Float64Array(table.length).fill(Number.NaN);
  const parsed = new Map<Cell, DateReadings | undefined>();
  function parse(cell: Cell): DateReadings | undefined {
    const known = parsed.get(cell);
    if (known || parsed.has(cell)) return known;
    const date = parseDate(cell);
    if (parsed.size < REMEMBERED) parsed.set(cell, date);
    return date;
  }
  const readingsOf = ({ cell }: Column) => Array.from({ length: table.length }, (_, row) => parse(cell(row)));
  const dates = readingsOf(column);
  options.alongside?.forEach(readingsOf);

  const stated = options.dateFormat === undefined ? undefined : orderOf(options.dateFormat);
  if (options.dateFormat !== undefined && !stated && /d/i.test(options.dateFormat)) {
    return {
      days,
      problems: [`\`dateFormat\` is ${quote(options.dateFormat)}. Use DD/MM/YYYY, MM/DD/YYYY or YY/MM/DD.`],
    };
  }
  const known = [...parsed.values()].filter((date) => date !== undefined);
  const [order, rival] = stated ? [stated] : likelyOrders(known, options.series ?? false);
  const about = (row: number) => `${placeOf(table, row, column)}: ${quote(column.cell(row))}`;

  const bad: number[] = [];
  dates.forEach((date, row) => {
    days[row] = date?.[order] ?? Number.NaN;
    if (Number.isNaN(days[row]) && !isBlank(column.cell(row)) && !isUnknown(column.cell(row))) bad.push(row);
  });
  const problems = describeEach(bad, (row) =>
    dates[row]
      ? `${about(row)} is not a date as ${FORMATS[order]}, which ${stated ? "`dateFormat` sets" : "most of the column is"}. Write all dates one way.`
      : `${about(row)} is not a date. Write it like 2024-01-31.`,
  );

  const doubtful = rival ? dates.findIndex((date) => date && !Object.is(date[order], date[rival])) : -1;
  if (doubtful >= 0) {
    const meanings = [order, rival]
      .map((each) => dates[doubtful]?.[each] ?? Number.NaN)
      .filter(Number.isFinite);
    problems.push(
      `${about(doubtful)} may be ${meanings.map(isoDate).join(" or ")}, and the column reads equally well both ways. ` +
        `Set \`dateFormat\` to ${FORMATS[order]} or ${FORMATS[rival]}.`,
    );
    days.fill(Number.NaN);
  }
  return { days, problems };
}

/** A column's ISO dates: `undefined` where a cell is empty or among the problems. One order holds for them all. */
export function readDates(
  table: Table,
  column: Column,
  options: DateOptions = {},
): { values: (string | undefined)[]; problems: string[] } {
  const { days, problems } = readDays(table, column, options);
  return { values: Array.from(days, (day) => (Number.isNaN(day) ? undefined : isoDate(day))), problems };
}
