// Periods are counted from the data's first. Before and after the data, the calendar goes on at the same cadence.
import { addPeriods, DAYS_PER_YEAR, dayNumber, InputError, type Panel } from "@mmm/core";

type Calendar = Pick<Panel, "dates" | "cadence">;

export function dateOf({ dates, cadence }: Calendar, period: number): string {
  return dates[period] ?? addPeriods(dates[0], cadence, period);
}

/** The period that holds a date. */
export function periodOf(calendar: Calendar, date: string): number {
  const days = dayNumber(date) - dayNumber(calendar.dates[0]);
  if (Number.isNaN(days)) throw new InputError(`"${date}" is not a date. Write it as YYYY-MM-DD.`);
  if (calendar.cadence !== "monthly") return Math.floor(days / (calendar.cadence === "weekly" ? 7 : 1));
  const guess = Math.round(days / (DAYS_PER_YEAR / 12));
  return dateOf(calendar, guess) <= date ? guess : guess - 1;
}
