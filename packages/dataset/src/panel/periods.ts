import { addPeriods, type Cadence, dayNumber, isoDate, periodHolding, periodStart } from "@mmm/core";
import type { DateMarks } from "../values/period.ts";
import { commonest, dateOf, isFiscal } from "../values/spacing.ts";

/** An endless run of periods, numbered by whole numbers. */
export interface Periods {
  readonly cadence: Cadence;
  /** Its months are runs of whole weeks. */
  readonly isFiscal?: boolean;
  /** The first day of a period. */
  start(period: number): number;
  /** The period that holds a day. */
  containing(day: number): number;
  /** The period that a date in the file stands for: NaN if it is out of step with the others. */
  labelled(day: number): number;
  /** The date that the file would give a period. */
  label(period: number): number;
}

export const DAILY: Periods = {
  cadence: "daily",
  start: (period) => period,
  containing: (day) => day,
  labelled: (day) => day,
  label: (period) => period,
};

function weeks(days: readonly number[], marks: DateMarks): Periods {
  const weekday = commonest(days.map((day) => ((day % 7) + 7) % 7)) ?? 0;
  const first = marks === "end" ? weekday - 6 : weekday;
  return {
    cadence: "weekly",
    start: (period) => first + 7 * period,
    containing: (day) => Math.floor((day - first) / 7),
    labelled: (day) => ((day - weekday) % 7 === 0 ? (day - weekday) / 7 : Number.NaN),
    label: (period) => weekday + 7 * period,
  };
}

/** Remembers a function of a day, since a file repeats few dates over many rows. */
function remembered(compute: (day: number) => number): (day: number) => number {
  const known = new Map<number, number>();
  return (day) => {
    const value = known.get(day) ?? compute(day);
    known.set(day, value);
    return value;
  };
}

/**
 * Dates that all fall on, say, the 15th start their months on it. Any others, such as month ends or first
 * Mondays, stand for their calendar months.
 */
function months(days: readonly number[], marks: DateMarks): Periods {
  const dayOfMonth = dateOf(days[0]).getUTCDate();
  const isFixed = dayOfMonth < 28 && days.every((day) => dateOf(day).getUTCDate() === dayOfMonth);
  const onDay = (period: number) =>
    dayNumber(addPeriods(isoDate(isFixed ? dayOfMonth - 1 : 0), "monthly", period));
  const endsOnDay = isFixed && marks === "end" && dayOfMonth > 1;
  const start = remembered((period) => (endsOnDay ? onDay(period - 1) + 1 : onDay(period)));
  const containing = remembered((day) => {
    const month = (dateOf(day).getUTCFullYear() - 1970) * 12 + dateOf(day).getUTCMonth();
    return month + Number(day >= start(month + 1)) - Number(day < start(month));
  });
  const atEnd = days.every((day) => dateOf(day + 1).getUTCDate() === 1);
  return {
    cadence: "monthly",
    start,
    containing,
    labelled: containing,
    label: (period) => (atEnd ? start(period + 1) - 1 : onDay(period)),
  };
}

/** Periods of four to six weeks, whose bounds are the file's own dates. A longer gap is a period that is missing. */
function fiscalMonths(days: readonly number[], marks: DateMarks): Periods {
  const { labelled: week } = weeks(days, marks);
  const shift = Number(marks === "end");
  const bounds: number[] = [];
  for (const day of days.filter((each) => !Number.isNaN(week(each)))) {
    while (day + shift - bounds[bounds.length - 1] > 42) bounds.push(bounds[bounds.length - 1] + 28);
    bounds.push(day + shift);
  }
  const lengths = bounds.slice(1).map((bound, t) => bound - bounds[t]);
  const calendar = { cadence: "monthly", dates: bounds.slice(0, -1).map(isoDate), days: lengths } as const;
  const start = remembered((period) => dayNumber(periodStart(calendar, period)));
  const containing = remembered((day) => periodHolding(calendar, isoDate(day)));
  return {
    cadence: "monthly",
    isFiscal: true,
    start,
    containing,
    labelled: (day) => (Number.isNaN(week(day)) ? Number.NaN : containing(day)),
    label: (period) => start(period + shift) - shift,
  };
}

/** The periods that a file's distinct days stand for. */
export function periodsOf(days: readonly number[], cadence: Cadence, marks: DateMarks = "start"): Periods {
  if (cadence === "daily") return DAILY;
  if (cadence === "weekly") return weeks(days, marks);
  return isFiscal(days) ? fiscalMonths(days, marks) : months(days, marks);
}
