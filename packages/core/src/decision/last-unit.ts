import type { Plan } from "../plan.ts";
import type { Market } from "./next-test.ts";

/** Anything higher is shown as 1.00. */
const LOSING = 0.995;

/**
 * A good split of a budget says nothing for the budget, so a last unit that loses money is pointed out. It brings the
 * shadow price, or more where every line that could be cut is at its upper limit.
 */
export function lastUnit(
  { channels, regions, shadowPrice }: Plan,
  { kpiUnit }: Market,
  isSure: boolean,
): string[] {
  const lines = regions.length > 0 ? regions.flatMap((region) => region.channels) : channels;
  const least = lines.reduce(
    (low, { planned, min, marginalRoi }) => (planned > min * (1 + 1e-6) ? Math.min(low, marginalRoi) : low),
    Infinity,
  );
  const brings = Math.max(least, shadowPrice);
  if (kpiUnit !== "money" || !(brings < LOSING)) return [];
  return [
    `${isSure ? "The" : "If the model is right, the"} last unit of this budget brings only ${brings.toFixed(2)} in revenue, so it loses money. ` +
      "This verdict is on the split, not the total: `mmm plan --profit` finds the total that earns most.",
  ];
}
