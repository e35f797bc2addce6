import type { Cadence } from "@mmm/core";

const MS_PER_DAY = 86_400_000;
export const YEAR = 365.25;
export const DAYS_PER_PERIOD: Readonly<Record<Cadence, number>> = { daily: 1, weekly: 7, monthly: YEAR / 12 };

/** The periods from `first` up to, and not including, `end`. */
export interface Periods {
  readonly first: number;
  readonly end: number;
}

/** A market's periods: a year before `first`, those of its table, and three years from `end`. Days count from 1970. */
export interface Calendar extends Periods {
  readonly cadence: Cadence;
  /** The first day of each period, and then the day after the last. */
  readonly days: readonly number[];
}

export const dayOf = (year: number, month: number, day: number) =>
  Date.UTC(year, month - 1, day) / MS_PER_DAY;
export const dateOf = (day: number) => new Date(day * MS_PER_DAY).toISOString().slice(0, 10);
export const yearOf = (day: number) => new Date(day * MS_PER_DAY).getUTCFullYear();
/** 0 is Monday. */
export const weekdayOf = (day: number) => (day + 3) % 7;
export const periodsIn = (years: number, cadence: Cadence) =>
  Math.round((years * 364) / DAYS_PER_PERIOD[cadence]);

/** The table starts in a month counted from January 2021: on its first day if monthly, or else on its first Monday. */
export function calendarOf(cadence: Cadence, periods: number, month: number): Calendar {
  const first = periodsIn(1, cadence);
  const opening = dayOf(2021, 1 + month, 1);
  const monday = opening + ((7 - weekdayOf(opening)) % 7);
  const days = Array.from({ length: first + periods + periodsIn(3, cadence) + 1 }, (_, t) =>
    cadence === "monthly"
      ? dayOf(2021, 1 + month + t - first, 1)
      : monday + (t - first) * DAYS_PER_PERIOD[cadence],
  );
  return { cadence, days, first, end: first + periods };
}

export const byPeriod = ({ days }: Calendar, value: (t: number) => number): number[] =>
  days.slice(1).map((_, t) => value(t));

/** Each period's mean of something that happens by the day, so that one statement of it serves every cadence. */
export function meanOfDays(calendar: Calendar, value: (day: number) => number): number[] {
  const { days } = calendar;
  return byPeriod(calendar, (t) => {
    let total = 0;
    for (let day = days[t]; day < days[t + 1]; day++) total += value(day);
    return total / (days[t + 1] - days[t]);
  });
}

/** The day at a share of the way through the table. */
export const dayAt = ({ days, first, end }: Calendar, share: number) =>
  Math.round(days[first] + share * (days[end] - days[first]));
