import {
  addPeriods,
  type Calendar,
  type DateRange,
  dayNumber,
  InputError,
  periodHolding,
  periodStart,
} from "@mmm/core";

type Given = { readonly from?: string; readonly to?: string; readonly quarter?: DateRange };

/** The dates of `--from` and `--to`, or of `--quarter`. */
export function windowOf(given: Given): Partial<DateRange> | undefined {
  const { from, to, quarter } = given;
  if ((from ?? to) === undefined) return quarter;
  if (quarter)
    throw new InputError("--quarter sets both ends of the window. Leave out --from and --to, or --quarter.");
  return { start: from, end: to };
}

/** The first day of the period that starts nearest to a date. */
function nearestStart(calendar: Calendar, date: string): string {
  const t = periodHolding(calendar, date);
  const [opens, next] = [periodStart(calendar, t), periodStart(calendar, t + 1)];
  return 2 * dayNumber(date) <= dayNumber(opens) + dayNumber(next) ? opens : next;
}

/** A plan takes whole periods. Each belongs to the quarter that has most of its days, so quarters never share one. */
export function planningWindow(given: Given, calendar: Calendar): Partial<DateRange> | undefined {
  const window = windowOf(given);
  if (!given.quarter) return window;
  const after = nearestStart(calendar, addPeriods(given.quarter.end, "daily", 1));
  return { start: nearestStart(calendar, given.quarter.start), end: addPeriods(after, "daily", -1) };
}
