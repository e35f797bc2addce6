import type { Cadence } from "./panel.ts";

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
