import type { Series } from "./series.ts";

const MS_PER_DAY = 86_400_000;
const YEAR = 365.25;
const EASTERS = ["2020-04-12", "2021-04-04", "2022-04-17", "2023-04-09", "2024-03-31", "2025-04-20"];

/** Days count from 1970. */
export const dayOf = (year: number, month: number, day: number): number =>
  Date.UTC(year, month - 1, day) / MS_PER_DAY;
const dateOf = (day: number) => new Date(day * MS_PER_DAY);
const yearOf = (day: number) => dateOf(day).getUTCFullYear();
const weekdayOf = (day: number) => (day + 3) % 7;
const modulo = (value: number, base: number) => ((value % base) + base) % base;

/** A holiday's day in a given year. */
type Holiday = (year: number) => number;

export const annual =
  (month: number, day: number): Holiday =>
  (year) =>
    dayOf(year, month, day);
export const blackFriday: Holiday = (year) =>
  dayOf(year, 11, 23 + modulo(4 - weekdayOf(dayOf(year, 11, 23)), 7));
export const easter: Holiday = (year) => {
  const date = EASTERS.find((text) => text.startsWith(String(year)));
  if (!date) throw new RangeError(`Add the date of Easter in ${year}.`);
  return Date.parse(date) / MS_PER_DAY;
};

/** A business's periods: a warm-up that is never published, and then the rows of its table. */
export interface Calendar {
  readonly warmUp: number;
  readonly length: number;
  readonly dates: readonly string[];
  /** The middle day of each period. */
  readonly days: Series;
  /** The years since the first published period. */
  readonly years: Series;
  /** Months and quarters count from the January before the warm-up. */
  readonly months: Series;
  readonly quarters: Series;
  /** 0 is Monday. */
  readonly weekdays: Series;
  series(value: (t: number) => number): number[];
  /** A cosine that is 1 on the day of the year `peak`. */
  wave(t: number, peak: number, cyclesPerYear?: number): number;
  /** A yearly bell curve that is 1 on the day of the year `peak`, with a standard deviation of `width` days. */
  bump(t: number, peak: number, width: number): number;
  /** 1 in each period that holds one of the holidays, and 0 in the others. */
  during(...holidays: Holiday[]): Series;
}

interface Span {
  readonly start: string;
  readonly rows: number;
  readonly warmUp: number;
}

function calendarOf({ start, rows, warmUp }: Span, step: number): Calendar {
  const length = warmUp + rows;
  const series = (value: (t: number) => number) => Array.from({ length }, (_, t) => value(t));
  const starts = series((t) => Date.parse(start) / MS_PER_DAY + step * (t - warmUp));
  const days = starts.map((day) => day + Math.floor(step / 2));
  const daysOfYear = days.map((day) => day - dayOf(yearOf(day), 1, 0));
  const months = days.map((day) => 12 * (yearOf(day) - yearOf(days[0])) + dateOf(day).getUTCMonth());
  const calendarYears = [...new Set(starts.map(yearOf))];
  return {
    warmUp,
    length,
    dates: starts.map((day) => dateOf(day).toISOString().slice(0, 10)),
    days,
    years: series((t) => ((t - warmUp) * step) / YEAR),
    months,
    quarters: months.map((month) => Math.floor(month / 3)),
    weekdays: starts.map(weekdayOf),
    series,
    wave: (t, peak, cyclesPerYear = 1) =>
      Math.cos((2 * Math.PI * cyclesPerYear * (daysOfYear[t] - peak)) / YEAR),
    bump: (t, peak, width) =>
      Math.exp(-0.5 * ((modulo(daysOfYear[t] - peak + 182.6, YEAR) - 182.6) / width) ** 2),
    during(...holidays) {
      const marked = holidays.flatMap((holiday) => calendarYears.map(holiday));
      return starts.map((first) => Number(marked.some((day) => first <= day && day < first + step)));
    },
  };
}

export const weekly = (span: Span): Calendar => calendarOf(span, 7);
export const daily = (span: Span): Calendar => calendarOf(span, 1);
