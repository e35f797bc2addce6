import { dayNumber, InputError, isoDate, periodStart } from "@mmm/core";
import type { Design, RegionalData } from "./types.ts";

/** Four folds of two periods each: fewer say nothing of a region's noise. */
export const MIN_PRE_PERIODS = 8;

/** How many periods have passed when the test starts, when it ends, and when the counting stops. */
export interface Phases {
  readonly start: number;
  readonly end: number;
  readonly through: number;
}

export interface Schedule extends Phases {
  /** How many of the data's first periods are left out. */
  readonly skipped: number;
  /** The first day of each period that is used. */
  readonly dates: string[];
  /** The last day before period `t`. */
  eve(t: number): string;
}

export function isDate(text: string): boolean {
  const day = dayNumber(text);
  return !Number.isNaN(day) && isoDate(day) === text;
}

/** Lays a design's dates over the data's periods. */
export function scheduleOf(data: RegionalData, design: Design): Schedule {
  const all = data.dates;
  const { start, end, through = end, since = all[0] } = design;
  const problems = Object.entries({ start, end, through, since })
    .filter(([, date]) => !isDate(date))
    .map(([key, date]) => `\`${key}\` is "${date}". Write a real date as YYYY-MM-DD.`);
  if (problems.length > 0) throw new InputError(problems);
  if (end < start) throw new InputError(`\`end\` (${end}) is before \`start\` (${start}). Swap them.`);
  if (through < end)
    throw new InputError(`\`through\` (${through}) is before \`end\` (${end}). Make it later.`);

  const skipped = all.filter((date) => date < since).length;
  const eve = (t: number) => isoDate(dayNumber(periodStart(data, skipped + t)) - 1);
  const last = eve(all.length - skipped);
  if (through > last) {
    throw new InputError(
      `The effect is counted through ${through}, but the data stops at ${last}. ` +
        "Add the later rows, or correct `end` and `through`.",
    );
  }
  const dates = all.slice(skipped).filter((date) => date <= through);
  const begun = (day: string) => dates.filter((date) => date <= day).length;
  const before = Math.max(begun(start) - 1, 0);
  if (before < MIN_PRE_PERIODS) {
    throw new InputError(
      `Whole periods before the start, ${start}: ${before}, and ${MIN_PRE_PERIODS} are needed. ` +
        "Add earlier rows, or correct `start` and `since`.",
    );
  }
  return { skipped, dates, eve, start: before, end: begun(end), through: dates.length };
}
