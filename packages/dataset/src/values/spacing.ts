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
  return gap === 30 && !(gaps.length > 1 && gaps.every((each) => each % 35 === 0)) ? "monthly" : undefined;
}

export const dateOf = (day: number) => new Date(day * 86_400_000);

/** Whether monthly days mark periods of whole weeks, such as 4-4-5, and are not just one weekday in each month. */
export function isFiscal(days: readonly number[]): boolean {
  const gaps = days.slice(1).map((day, i) => day - days[i]);
  if (gaps.length < 3 || gaps.filter((gap) => gap % 7 === 0).length < 0.8 * gaps.length) return false;
  const isInWeek = (offset: number) => days.every((day) => dateOf(day + offset).getUTCDate() <= 7);
  return gaps.every((gap, i) => gap === gaps[i % 3]) || ![0, -7, -14, -21, 7].some(isInWeek);
}

/** How near the days come to a series with no gap, which scores 1: the share of its periods that they fill. */
export function completeness(days: readonly number[]): number {
  const cadence = cadenceOf(days);
  if (!cadence) return 0;
  if (cadence === "monthly" && isFiscal(days))
    return days.filter((day, i) => i === 0 || [28, 35, 42].includes(day - days[i - 1])).length / days.length;
  const periods = Math.round((days[days.length - 1] - days[0]) / STEP[cadence]) + 1;
  const isInStep = (gap: number) =>
    Math.abs(gap - Math.round(gap / STEP[cadence]) * STEP[cadence]) <= (cadence === "monthly" ? 5 : 0);
  const inStep = days.filter((day, i) => i === 0 || isInStep(day - days[i - 1])).length;
  return inStep / Math.max(periods, days.length);
}
