// Periods are counted from the data's first. Before and after the data, the calendar goes on in the same pattern.
import { type Calendar, dayNumber, InputError, periodHolding, periodsPerYear } from "@mmm/core";

export { periodStart as dateOf } from "@mmm/core";

/** The mean length of a period, in a year of 52 weeks. */
export const periodDaysOf = (calendar: Calendar): number => 364 / periodsPerYear(calendar);

/** The period that holds a date. */
export function periodOf(calendar: Calendar, date: string): number {
  if (Number.isNaN(dayNumber(date))) throw new InputError(`"${date}" is not a date. Write it as YYYY-MM-DD.`);
  return periodHolding(calendar, date);
}
