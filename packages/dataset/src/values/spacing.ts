import { type Cadence, DAYS_PER_YEAR } from "@mmm/core";

const STEP: Readonly<Record<Cadence, number>> = { daily: 1, weekly: 7, monthly: DAYS_PER_YEAR / 12 };

/** The distinct days, ascending, without NaN. */
export function distinctDays(days: ArrayLike<number>): number[] {
  const distinct = new Set<number>();
  // Day numbers are whole, and a set of small integers is far faster than one of doubles.
  for (let i = 0; i < days.length; i++) if (!Number.isNaN(days[i])) distinct.add(days[i] | 0);
  return [...distinct].sort((a, b) => a - b);
}

/** The value that occurs most, and the least of them in a tie. */
export function commonest(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0];
}

export const usualGap = (days: readonly number[]): number | undefined =>
  commonest(days.slice(1).map((day, i) => day - days[i]));

/** The cadence of distinct ascending days, from their usual gap, so that a few faults do not hide it. */
export function cadenceOf(days: readonly number[]): Cadence | undefined {
  const gaps = days.slice(1).map((day, i) => day - days[i]);
  // The first Monday of each month is 28 or 35 days after the last.
  const gap = commonest(gaps.map((gap) => (gap >= 28 && gap <= 35 ? 30 : gap)));
  if (gap === 1) return "daily";
  if (gap === 7) return "weekly";
  const isEveryFewWeeks = gaps.length > 1 && [28, 35].some((step) => gaps.every((each) => each % step === 0));
  return gap === 30 && !isEveryFewWeeks ? "monthly" : undefined;
}

/** How near the days come to a series with no gap, which scores 1: the share of its periods that they fill. */
export function completeness(days: readonly number[]): number {
  const cadence = cadenceOf(days);
  if (!cadence) return 0;
  const periods = Math.round((days[days.length - 1] - days[0]) / STEP[cadence]) + 1;
  const isInStep = (gap: number) =>
    Math.abs(gap - Math.round(gap / STEP[cadence]) * STEP[cadence]) <= (cadence === "monthly" ? 5 : 0);
  const inStep = days.filter((day, i) => i === 0 || isInStep(day - days[i - 1])).length;
  return inStep / Math.max(periods, days.length);
}
