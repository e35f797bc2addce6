import type { Summary } from "@mmm/core";
import type { Interval } from "../charts/intervals.ts";
import { ratio } from "../format.ts";
import type { Content } from "../html.ts";
import { stacked } from "../layout.ts";
import type { Words } from "../words.ts";

/** The standard normal's 95th percentile. */
export const Z95 = 1.6448536269514722;

/** A return that underflows to 0 must still have a finite cost. */
const inverse = (value: number) => 1 / Math.max(value, 1e-12);

/**
 * A return as the reader thinks of it: money per unit of spend, or else the cost of a unit of the KPI. A cost
 * is shown by its median, since quantiles survive inversion and a mean does not.
 */
export function yieldOf({ mean, median, q05, q95 }: Summary, { money }: Words): Interval {
  return money
    ? { value: mean, low: q05, high: q95 }
    : { value: inverse(median), low: inverse(q95), high: inverse(q05) };
}

export function yieldCell(summary: Summary, words: Words): Content {
  const { value, low, high } = yieldOf(summary, words);
  return stacked(ratio(value), `${ratio(low)} to ${ratio(high)}`);
}

export const yieldName = ({ money }: Words): string => (money ? "ROI" : "Cost per unit");

export const yieldAxis = ({ money }: Words): string =>
  money ? "Revenue per unit of spend" : "Cost per unit (lower is better)";
