import { pow } from "@mmm/numerics";
import { clamp } from "./curve.ts";

/** The relative width at which a bracket counts as closed: about 45 units of rounding. */
export const CLOSED = 1e-14;
/** No search needs this many steps: it only bounds the work on a function that breaks its promises. */
export const MAX_STEPS = 300;

/**
 * The least point of (low, high] at which a falling function is no longer positive, given `f(low) > 0 ≥ f(high)`.
 * The Illinois method, with a bisection whenever the bracket falls behind halving in every second step.
 */
export function firstRoot(f: (x: number) => number, low: number, fLow: number, high: number, fHigh: number) {
  let side = 0;
  const start = high - low;
  for (let step = 0; step < MAX_STEPS; step++) {
    const width = high - low;
    const margin = CLOSED * Math.max(Math.abs(low), Math.abs(high));
    if (width <= 2 * margin) break;
    const stalled = width > start * pow(2, 3 - step / 2);
    const x = clamp(low + width * (stalled ? 0.5 : fLow / (fLow - fHigh)), low + margin, high - margin);
    const fx = f(x);
    if (fx > 0) {
      if (side > 0) fHigh /= 2;
      [low, fLow, side] = [x, fx, 1];
    } else {
      if (side < 0) fLow /= 2;
      [high, fHigh, side] = [x, fx, -1];
    }
  }
  return high;
}
