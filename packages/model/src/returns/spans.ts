// Stretches of days, and the periods of the data that they hold. A period that lies partly in one is split by its days.
import {
  addPeriods,
  type DateRange,
  dayNumber,
  InputError,
  isoDate,
  type Panel,
  type ReturnsRequest,
  type YearApart,
} from "@mmm/core";
import { dateOf, periodOf } from "../calendar.ts";

export interface Span extends DateRange {
  readonly first: number;
  /** The share of each period's days that lie in the span, from `first` on. */
  readonly shares: Float64Array;
  /** The share of the days of `first` that lie before it. */
  readonly before: number;
}

const MONTHS = { month: 1, quarter: 3, year: 12 };

export const addDays = (date: string, days: number): string => addPeriods(date, "daily", days);
const daysIn = ({ start, end }: DateRange): number => dayNumber(end) - dayNumber(start) + 1;
const later = (a: string, b: string) => (a > b ? a : b);
const earlier = (a: string, b: string) => (a < b ? a : b);

export function spanOf(panel: Panel, { start, end }: DateRange): Span {
  const first = periodOf(panel, start);
  const shareOf = (t: number, from: number, until: number) => {
    const [opens, closes] = [t, t + 1].map((period) => dayNumber(dateOf(panel, period)));
    return (Math.min(closes, until) - Math.max(opens, from)) / (closes - opens);
  };
  const shares = new Float64Array(periodOf(panel, end) - first + 1).map((_, i) =>
    shareOf(first + i, dayNumber(start), dayNumber(end) + 1),
  );
  return { start, end, first, shares, before: shareOf(first, -Infinity, dayNumber(start)) };
}

/** A span's part of a series that has one value a period, from `offset` on. */
export function totalOver({ first, shares }: Span, series: Float64Array, offset = 0): number {
  let total = 0;
  for (let i = 0; i < shares.length; i++) total += shares[i] * series[offset + first + i];
  return total;
}

/** A span's part of a column that has one value a row. */
export function totalOfRows(span: Span, column: Float64Array, periods: number): number {
  let total = 0;
  for (let offset = 0; offset < column.length; offset += periods) total += totalOver(span, column, offset);
  return total;
}

/** The days that a request asks for and the data covers. */
export function coveredRange(panel: Panel, { start, end }: ReturnsRequest): DateRange {
  const data = { start: panel.dates[0], end: addDays(dateOf(panel, panel.dates.length), -1) };
  for (const date of [start, end]) {
    if (date === undefined || (!Number.isNaN(dayNumber(date)) && isoDate(dayNumber(date)) === date)) continue;
    throw new InputError(`"${date}" is not a date. Write it as YYYY-MM-DD.`);
  }
  if (start && end && end < start)
    throw new InputError(`The window ends on ${end}, before it starts on ${start}. Swap its dates.`);
  const range = { start: later(start ?? data.start, data.start), end: earlier(end ?? data.end, data.end) };
  if (range.start <= range.end) return range;
  throw new InputError(
    `The window lies outside the data, which runs from ${data.start} to ${data.end}. Choose dates within it; for later ones, use \`mmm forecast\`.`,
  );
}

/** The months, quarters or years that a range touches, each cut to it. */
export function calendarRanges(range: DateRange, by: keyof typeof MONTHS) {
  if (!Object.hasOwn(MONTHS, by)) throw new InputError(`\`by\` is "${by}". Choose month, quarter or year.`);
  const months = MONTHS[by];
  const ranges: (DateRange & { label: string; partial: boolean })[] = [];
  const monthOf = (date: string) => Number(date.slice(5, 7)) - 1;
  let opens = addPeriods(`${range.start.slice(0, 7)}-01`, "monthly", -(monthOf(range.start) % months));
  while (opens <= range.end) {
    const next = addPeriods(opens, "monthly", months);
    const [start, end] = [later(opens, range.start), earlier(addDays(next, -1), range.end)];
    const year = opens.slice(0, 4);
    const label = { month: opens.slice(0, 7), quarter: `${year}-Q${monthOf(opens) / 3 + 1}`, year }[by];
    ranges.push({ label, start, end, partial: start > opens || addDays(end, 1) < next });
    opens = next;
  }
  return ranges;
}

/** Moves a date by a whole number of years. */
export type YearShift = (date: string, years: number) => string;

export const calendarYears: YearShift = (date, years) => addPeriods(date, "monthly", 12 * years);

/** The days of a range that the data also has a year before, unless they are under half of it. */
export function yearApart(panel: Panel, range: DateRange, shift: YearShift): YearApart | undefined {
  const shared = { start: later(range.start, shift(panel.dates[0], 1)), end: range.end };
  if (daysIn(shared) < daysIn(range) / 2) return undefined;
  // Moving the day after the end keeps a February whole, whether it has 28 days or 29.
  const start = later(shift(shared.start, -1), panel.dates[0]);
  const end = later(addDays(shift(addDays(range.end, 1), -1), -1), start);
  return { earlier: { start, end }, later: shared };
}
