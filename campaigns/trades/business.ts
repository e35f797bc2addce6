import { sum } from "@mmm/numerics";
import type { Calendar } from "./calendar.ts";
import { type Columns, mapValues, type Series, toCents } from "./series.ts";

/** One simulated business. All its randomness is already drawn, so `revenue` depends on the spend alone. */
export interface Business {
  readonly calendar: Calendar;
  readonly spend: Columns;
  readonly controls: Columns;
  revenue(spend: Columns): Series;
}

/** What an analyst is given: the periods after the warm-up. */
export interface Published {
  readonly rows: readonly Readonly<Record<string, string | number>>[];
  readonly channels: readonly string[];
  readonly controls: readonly string[];
}

export function publish({ calendar: { dates, warmUp }, spend, controls, revenue }: Business): Published {
  const sales = revenue(spend);
  // An analyst drops a constant column.
  const varying = Object.keys(controls).filter((name) => new Set(controls[name].slice(warmUp)).size > 1);
  const rows = dates.map((date, t) => ({
    date,
    revenue: toCents(sales[t]),
    ...mapValues(spend, (amounts) => amounts[t]),
    ...Object.fromEntries(varying.map((name) => [name, Number(controls[name][t].toFixed(4))])),
  }));
  return { rows: rows.slice(warmUp), channels: Object.keys(spend), controls: varying };
}

/**
 * The published revenue that is lost when a channel is off in the published periods, for each unit that it spent there.
 * Its spend in the warm-up, the other channels' spend and every shock stay as they were.
 */
export function trueReturns({ calendar: { warmUp }, spend, revenue }: Business): Record<string, number> {
  const actual = revenue(spend);
  return mapValues(spend, (amounts, name) => {
    const without = revenue({ ...spend, [name]: amounts.map((amount, t) => (t < warmUp ? amount : 0)) });
    return sum(actual.map((value, t) => value - without[t]).slice(warmUp)) / sum(amounts.slice(warmUp));
  });
}
