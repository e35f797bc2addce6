import { isoDate } from "@mmm/core";
import { type Cell, type Column, placeOf, readTexts, type Table } from "../table/table.ts";
import { describeEach, quote } from "../wording.ts";
import {
  type DateOrder,
  type DateReadings,
  FIRST_SERIAL,
  LAST_SERIAL,
  ORDERS,
  orderOf,
  parseDate,
  SERIAL_EPOCH,
} from "./date.ts";
import { causeOf, isBlank, isUnknown } from "./number.ts";
import { type PeriodReadings, parseBareWeek, parsePeriod } from "./period.ts";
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
    // Years of weeks with the year first fill most of the months of three decades, so it is their faults that count.
    if (best > 0.5) return valid.filter((_, i) => shares[i] > best / 2 && 1 - shares[i] <= 4 * (1 - best));
  }
  // A two-digit year seldom comes first, and `31/01/24` would otherwise always be in doubt.
  return valid.filter((order) => order !== "ymd");
}

/** Whether cells such as `202305` number weeks. Months stop at 12, but one slip among them is not a week. */
function numbersWeeks(table: Table, column: Column, dateFormat = ""): boolean {
  if (/^[^d]+$/i.test(dateFormat)) return /w/i.test(dateFormat);
  const probes = [0, 0.5, 1].map((share) => column.cell(Math.floor(share * (table.length - 1))));
  if (!probes.some(parseBareWeek)) return false;
  const cells = [...new Set(readTexts(table, column))].filter(parseBareWeek);
  const pastDecember = cells.filter((cell) => !parseDate(cell)).length;
  const isNamed = /^(?!.*month).*(week|wk|kw|woche|sema)/i.test(column.name);
  return pastDecember > cells.length / 10 || (isNamed && (pastDecember > 0 || cells.length <= 12));
}

export interface Days {
  /** Day numbers: NaN where a cell is empty or among the problems. */
  readonly days: Float64Array;
  readonly problems: string[];
  /** The first of the labels that says which end of its period it is. */
  readonly label?: PeriodReadings;
}

/** A column's days. In a series, a cell may also be a period's label. */
export function readDays(table: Table, column: Column, options: DateOptions = {}): Days {
  const isWeeks = options.series && table.length > 0 && numbersWeeks(table, column, options.dateFormat);
  const shift = SERIAL_EPOCH - (table.epoch ?? SERIAL_EPOCH);
  function parseCell(cell: Cell): PeriodReadings | undefined {
    const isSerial = typeof cell === "number" && cell >= FIRST_SERIAL && cell <= LAST_SERIAL;
    if (isSerial) return parseDate(cell + shift);
    return options.series ? (isWeeks && parseBareWeek(cell)) || parsePeriod(cell) : parseDate(cell);
  }
  const days = new Float64Array(table.length).fill(Number.NaN);
  const parsed = new Map<Cell, PeriodReadings | undefined>();
  function parse(cell: Cell): PeriodReadings | undefined {
    const known = parsed.get(cell);
    if (known || parsed.has(cell)) return known;
    const date = parseCell(cell);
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
  const problems = describeEach(bad, (row) => {
    if (dates[row]?.isWeekNumber)
      return `${about(row)} is not a date: that year has no such ISO week. If the weeks are numbered another way, give each one's first day.`;
    return dates[row]
      ? `${about(row)} is not a date as ${FORMATS[order]}, which ${stated ? "`dateFormat` sets" : "most of the column is"}. Write all dates one way.`
      : `${about(row)} ${causeOf(column.cell(row)) ?? "is not a date. Write it like 2024-01-31."}`;
  });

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
  return { days, problems, label: known.find(({ marks }) => marks) };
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
