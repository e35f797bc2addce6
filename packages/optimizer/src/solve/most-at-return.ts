import { InputError } from "@mmm/core";
import { sum } from "@mmm/numerics";
import type { Curve } from "./curve.ts";
import { type Limits, money, type Range } from "./limits.ts";
import { maximise, type Optimum } from "./maximise.ts";
import { firstRoot } from "./root.ts";

/** The refusal of a target for the average return that only spending nothing would meet. */
export function returnOutOfReach(roi: number): InputError {
  return new InputError(
    `No spend within the limits reaches an average return of ${money(roi)}, which is a cost of ${money(1 / roi)} ` +
      "for each unit. Ask for less, or lower the minimums.",
  );
}

/**
 * The most valuable mix whose value is at least `roi` times its spend. On S-shaped curves the budgets that reach a
 * return may form several stretches. But the greatest surplus over the target among the mixes that spend at least some
 * amount never rises with that amount, so it has one root, which is the end of the last stretch.
 */
export function mostAtReturn(curves: readonly Curve[], limits: Limits, roi: number): Optimum {
  const budget = limits.totals[limits.totals.length - 1];
  const best = (range: Partial<Range>, price: number) =>
    maximise(curves, { ...limits, totals: limits.totals.with(-1, { ...budget, ...range }) }, price);
  const shortfall = ({ value, spend }: Optimum) => roi * sum(spend) - value;

  const richest = best({ max: limits.most }, 0);
  if (shortfall(richest) <= 0) return richest;
  const surest = maximise(curves, limits, roi);
  const [low, high] = [sum(surest.spend), sum(richest.spend)];
  if (shortfall(surest) > 0 || low === 0) throw returnOutOfReach(roi);

  let last = surest;
  function shortfallFrom(min: number): number {
    const found = best({ min }, roi);
    if (shortfall(found) <= 0) last = found;
    return shortfall(found);
  }
  // In negated budgets, since the search is for the least root.
  firstRoot((less) => shortfallFrom(-less), -high, shortfall(richest), -low, shortfall(surest));
  // Where groups overlap, spending all of a budget can force a worse mix.
  const within = best({ max: sum(last.spend) }, 0);
  return within.value > last.value ? within : last;
}
