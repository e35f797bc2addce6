import type { Cadence, Panel } from "./panel.ts";

export const DAYS_PER_YEAR = 365.25;
const MS_PER_DAY = 86_400_000;

/** How many periods make 52 weeks. */
export const PERIODS_PER_YEAR: Readonly<Record<Cadence, number>> = { daily: 364, weekly: 52, monthly: 12 };

/** Days from 1970-01-01 to an ISO date. */
export function dayNumber(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) / MS_PER_DAY;
}

/** The ISO date of a day number. */
export function isoDate(day: number): string {
  return new Date(day * MS_PER_DAY).toISOString().slice(0, 10);
}

/** The date `count` periods later. A day that a shorter month lacks becomes that month's last. */
export function addPeriods(date: string, cadence: Cadence, count: number): string {
  if (cadence !== "monthly") return isoDate(dayNumber(date) + count * (cadence === "weekly" ? 7 : 1));
  const [year, month, day] = date.split("-").map(Number);
  const sameDay = Date.UTC(year, month - 1 + count, day);
  const monthEnd = Date.UTC(year, month + count, 0);
  return isoDate(Math.min(sameDay, monthEnd) / MS_PER_DAY);
}

/** A panel's periods. Before and after them, they go on in the same pattern. */
export type Calendar = Pick<Panel, "dates" | "cadence" | "days">;

/**
 * The length of period `t`, which may lie outside `days`. Retail calendars repeat every three periods, but for an
 * extra week in some years, so it is the shorter of the two nearest periods in the same place in their quarters.
 */
function fiscalLength(days: readonly number[], t: number): number {
  const step = t < 0 ? 3 : -3;
  const nearest = t < 0 ? ((t % 3) + 3) % 3 : t - 3 * Math.ceil((t - days.length + 1) / 3);
  return days[t] ?? Math.min(days[nearest] ?? 28, days[nearest + step] ?? Infinity);
}

/** The first day of period `t`, counted from the first of the data. */
export function periodStart({ dates, cadence, days }: Calendar, t: number): string {
  if (!days || t in dates) return dates[t] ?? addPeriods(dates[0], cadence, t);
  const last = dates.length - 1;
  let day = dayNumber(dates[t < 0 ? 0 : last]);
  for (let each = last; each < t; each++) day += fiscalLength(days, each);
  for (let each = t; each < 0; each++) day -= fiscalLength(days, each);
  return isoDate(day);
}

/** How many periods make 52 weeks: 13 if they are four weeks each. */
export function periodsPerYear({ cadence, days }: Pick<Calendar, "cadence" | "days">): number {
  if (!days) return PERIODS_PER_YEAR[cadence];
  return Math.round(
    364 / ([0, 1, 2].reduce((total, t) => total + fiscalLength(days, days.length + t), 0) / 3),
  );
}

/** The period that holds an ISO date. */
export function periodHolding(calendar: Calendar, date: string): number {
  const elapsed = dayNumber(date) - dayNumber(calendar.dates[0]);
  if (calendar.cadence !== "monthly") return Math.floor(elapsed / (calendar.cadence === "weekly" ? 7 : 1));
  let t = Math.round((elapsed * periodsPerYear(calendar)) / (calendar.days ? 364 : DAYS_PER_YEAR));
  while (dayNumber(periodStart(calendar, t)) > dayNumber(date)) t--;
  while (dayNumber(periodStart(calendar, t + 1)) <= dayNumber(date)) t++;
  return t;
}
