import { InputError } from "@mmm/core";
import { sum } from "@mmm/numerics";
import type { Curve } from "./curve.ts";
import { type Limits, money } from "./limits.ts";
import { maximise, type Optimum } from "./maximise.ts";
import { firstRoot } from "./root.ts";

/** On S-shaped curves the budgets that reach a return may form several stretches. This many are tried for the last. */
const SCAN = 16;

/** The refusal of a target for the average return that only spending nothing would meet. */
export function returnOutOfReach(roi: number): InputError {
  return new InputError(
    `No spend within the limits reaches an average return of ${money(roi)}, which is a cost of ${money(1 / roi)} ` +
      "for each unit. Ask for less, or lower the minimums.",
  );
}

/** The most valuable mix whose value is at least `roi` times its spend. */
export function mostAtReturn(curves: readonly Curve[], limits: Limits, roi: number): Optimum {
  const budget = limits.totals[limits.totals.length - 1];
  const within = (max: number) =>
    maximise(curves, { ...limits, totals: limits.totals.with(-1, { ...budget, max }) }, 0);
  const shortfall = ({ value, spend }: Optimum) => roi * sum(spend) - value;

  const richest = within(limits.most);
  if (shortfall(richest) <= 0) return richest;
  // No mix has a greater surplus over the target than the best one at that price.
  const surest = maximise(curves, limits, roi);
  const [low, high] = [sum(surest.spend), sum(richest.spend)];
  if (shortfall(surest) > 0 || low === 0) throw returnOutOfReach(roi);

  let above = { spend: high, missing: shortfall(richest) };
  for (let step = SCAN - 1; ; step--) {
    const spend = low + ((high - low) * step) / SCAN;
    const missing = shortfall(step > 0 ? within(spend) : surest);
    if (missing <= 0) {
      // In negated budgets, so that the search ends on the side that meets the target.
      const root = firstRoot(
        (less) => shortfall(within(-less)),
        -above.spend,
        above.missing,
        -spend,
        missing,
      );
      return within(-root);
    }
    above = { spend, missing };
  }
}
