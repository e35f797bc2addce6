// Periods are counted from the data's first. Before and after the data, the calendar goes on in the same pattern.
import { type Calendar, dayNumber, InputError, periodHolding } from "@mmm/core";

export { periodStart as dateOf } from "@mmm/core";

/** The period that holds a date. */
export function periodOf(calendar: Calendar, date: string): number {
  if (Number.isNaN(dayNumber(date))) throw new InputError(`"${date}" is not a date. Write it as YYYY-MM-DD.`);
  return periodHolding(calendar, date);
}
