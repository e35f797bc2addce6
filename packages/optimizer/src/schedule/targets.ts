import { InputError } from "@mmm/core";
import { money } from "../solve/limits.ts";
import { returnOutOfReach } from "../solve/most-at-return.ts";
import { type Found, type Terms, totalOf } from "./search.ts";
import type { Spend } from "./space.ts";

/** What a goal needs of a space of schedules. */
export interface Solver {
  /** A thorough search or, from a start, one climb. */
  solve(terms: Terms, start?: Spend): Found;
  /** The least that can be spent. */
  least(): number;
  /** The mean outcome that the plan will report. */
  outcome(spend: Spend): number;
}

/** A target is passed by no more than this share of the outcome. */
const CLOSE = 1e-5;
const MAX_STEPS = 20;

/**
 * The schedule at the budget where `surplus` comes down to 0, between one that has some and one that has not, by the
 * Illinois method. Each step is a search of its own, so it starts between the two and stops well short of rounding.
 */
function breakEven(solver: Solver, surplus: (spend: Spend) => number, met: Found, missed: Found): Found {
  const margin = CLOSE * solver.outcome(met.spend);
  let [good, bad] = [met, missed].map((found) => ({ found, surplus: surplus(found.spend), pull: 1 }));
  for (let step = 0, before = 0; step < MAX_STEPS && good.surplus > margin; step++) {
    const [above, below] = [good, bad].map((end) => end.pull * (end.surplus - margin / 2));
    const share = above / (above - below);
    const start = good.found.spend.map((own, c) =>
      own.map((amount, t) => amount + share * (bad.found.spend[c][t] - amount)),
    );
    const found = solver.solve({ budget: totalOf(start) }, start);
    const next = { found, surplus: surplus(found.spend), pull: 1 };
    const side = next.surplus >= 0 ? 1 : -1;
    if (side === before) (side > 0 ? bad : good).pull /= 2;
    [good, bad, before] = side > 0 ? [next, bad, side] : [good, next, side];
  }
  return good.found;
}

/** The cheapest schedule whose outcome reaches `target`. */
export function cheapestFor(solver: Solver, target: number): Found {
  const surplus = (spend: Spend) => solver.outcome(spend) - target;
  const cheapest = solver.solve({ budget: solver.least() });
  if (surplus(cheapest.spend) >= 0) return cheapest;
  const richest = solver.solve({});
  if (surplus(richest.spend) >= 0) return breakEven(solver, surplus, richest, cheapest);
  throw new InputError(
    `The target of ${money(target)} is out of reach: the best schedule found brings ${money(solver.outcome(richest.spend))}, ` +
      `for a spend of ${money(totalOf(richest.spend))}. Lower the target, or raise the maximums.`,
  );
}

/** The most valuable schedule whose outcome is at least `roi` times its spend. */
export function richestAt(solver: Solver, roi: number): Found {
  const surplus = (spend: Spend) => solver.outcome(spend) - roi * totalOf(spend);
  const richest = solver.solve({});
  if (surplus(richest.spend) >= 0) return richest;
  const surest = solver.solve({ price: roi });
  if (surplus(surest.spend) <= 0) throw returnOutOfReach(roi);
  return breakEven(solver, surplus, surest, richest);
}
