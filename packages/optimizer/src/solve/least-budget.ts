import { InputError } from "@mmm/core";
import type { Curve } from "./curve.ts";
import { exceeds, type Limits, money, sumOf } from "./limits.ts";
import { maximise, type Optimum } from "./maximise.ts";
import { firstRoot } from "./root.ts";

/** The cheapest mix whose value reaches `target`. The best value of at most a budget never falls as it grows. */
export function leastBudget(curves: readonly Curve[], limits: Limits, target: number): Optimum {
  const budget = limits.totals[limits.totals.length - 1];
  const within = (max: number) =>
    maximise(curves, { ...limits, totals: limits.totals.with(-1, { ...budget, max }) }, 0);

  const cheapest = within(limits.least);
  if (cheapest.value >= target) return cheapest;
  const richest = within(limits.most);
  const most = sumOf(richest.spend, budget.members);
  if (exceeds(target, richest.value)) {
    throw new InputError(
      `The target of ${money(target)} is out of reach: the most that the limits allow is ${money(richest.value)}, ` +
        `for a spend of ${money(most)}. Lower the target, or raise the maximums.`,
    );
  }
  if (richest.value < target) return richest;
  const shortfall = (max: number) => target - within(max).value;
  return within(
    firstRoot(shortfall, limits.least, target - cheapest.value, limits.most, target - richest.value),
  );
}
