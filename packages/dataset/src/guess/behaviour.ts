import { leastSquares } from "@mmm/numerics";
import { readDays } from "../values/dates.ts";
import type { Draft } from "./draft.ts";
import { type Profile, toNumber } from "./profile.ts";

const MOST_ROWS = 2_000;
/** A regression on more columns than this would be slow, and seldom finds anything. */
const MOST_TERMS = 40;
/** The last weekday, quarter, month, period, day of a month, week and day of a year, counted from 0 or from 1. */
const CYCLES = new Set([4, 6, 7, 11, 12, 13, 31, 51, 52, 53, 365, 366]);

/** Gives any column's numbers in order of date, in one region, so that it can be judged by how it moves. */
export function seriesReader({ table }: Draft, date: Profile, geo?: Profile): (each: Profile) => number[] {
  const { days } = readDays(table, date.column, { series: true });
  const rowOf = new Map<number, number>();
  for (let row = 0; row < table.length && rowOf.size < MOST_ROWS; row++) {
    if (!Number.isNaN(days[row]) && !rowOf.has(days[row]) && geo?.column.cell(row) === geo?.column.cell(0))
      rowOf.set(days[row], row);
  }
  const rows = [...rowOf].sort(([a], [b]) => a - b).map(([, row]) => row);
  return ({ column }) => rows.map((row) => toNumber(column.cell(row)) ?? Number.NaN);
}

/** Whether numbers count time, as a year or a fiscal week does: they stay or rise by one, until they start again. */
export function countsTime(values: readonly number[]): boolean {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  // A count starts again from 0 or 1, and a month may end up to three days short of the longest.
  const restarts = (from: number, to: number) => to === least && to <= 1 && from > Math.max(3, most - 4);
  const steps = values.slice(1).map((value, t) => (restarts(values[t], value) ? 1 : value - values[t]));
  if (values.length < 12 || !Number.isInteger(least) || steps.some((step) => step !== 0 && step !== 1))
    return false;
  const isYears = least >= 1990 && most <= 2100 && most - least <= values.length / 12 + 1;
  return isYears || !steps.includes(0) || (least >= 0 && least <= 1 && CYCLES.has(most));
}

/** The terms that add up to the KPI exactly, each with a plus or a minus, as the lines of a sales report do. */
export function termsOf(kpi: readonly number[], columns: ReadonlyMap<Profile, readonly number[]>): Profile[] {
  const terms = [...columns].filter(([, values]) => values.every(Number.isFinite));
  if (
    terms.length === 0 ||
    terms.length > MOST_TERMS ||
    kpi.length < terms.length + 6 ||
    !kpi.every(Number.isFinite)
  )
    return [];
  // Columns may be sums of one another, so the weights are not unique, and it is the fit without each that tells.
  const explains = (some: typeof terms) =>
    some.length > 0 &&
    leastSquares(
      kpi.map((_, t) => some.map(([, values]) => values[t])),
      kpi,
    ).residuals.every((residual, t) => Math.abs(residual) <= Math.min(2, 1e-3 * Math.abs(kpi[t])));
  if (!explains(terms)) return [];
  let needed = terms;
  for (const term of terms) {
    const rest = needed.filter((each) => each !== term);
    if (explains(rest)) needed = rest;
  }
  const { coefficients } = leastSquares(
    kpi.map((_, t) => needed.map(([, values]) => values[t])),
    kpi,
  );
  return needed.length > 1 && coefficients.every((weight) => Math.abs(Math.abs(weight) - 1) < 0.02)
    ? needed.map(([each]) => each)
    : [];
}
