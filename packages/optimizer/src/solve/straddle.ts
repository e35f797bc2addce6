import { clamp } from "./curve.ts";
import { CLOSED, MAX_STEPS } from "./root.ts";

/** What is bought at a price: how much in all, and what that is worth before paying. */
export interface Purchase {
  readonly total: number;
  readonly value: number;
}

/** Purchases at the two ends of a range of prices. `dear` is that at `high`, and is the smaller. */
export interface Bracket<P extends Purchase> {
  readonly low: number;
  readonly high: number;
  readonly cheap: P;
  readonly dear: P;
  /** Prices closer than this are the same, however near to 0 they lie. */
  readonly grain: number;
}

/**
 * Narrows a bracket around `total` until one end meets it, or the prices are too close to tell apart. Demand is smooth
 * in places, flat in others, and jumps wherever a curve is straight or S-shaped. So secant steps run while they pay;
 * otherwise the step is the slope of the chord between the two ends, which is where a jump must lie.
 */
export function straddle<P extends Purchase>(
  buy: (price: number, dear: P, cheap: P) => P,
  total: number,
  { low, high, cheap, dear, grain }: Bracket<P>,
): [dear: P, cheap: P] {
  const margin = (price: number) => Math.max(CLOSED * Math.abs(price), grain);
  let secant = Number.NaN;
  let last = { price: high, miss: dear.total - total };
  let checkpoint = Infinity;
  for (let step = 0; step < MAX_STEPS; step++) {
    if (cheap.total - total <= CLOSED * total) return [cheap, cheap];
    if (total - dear.total <= CLOSED * total) return [dear, dear];
    if (high - low <= 3 * margin(Math.max(-low, high))) break;
    const paying = secant > low && secant < high;
    let price = paying ? secant : (cheap.value - dear.value) / (cheap.total - dear.total);
    if (step % 4 === 0) {
      if (!paying && high - low > checkpoint / 2) price = low > 0 ? Math.sqrt(low * high) : (low + high) / 2;
      checkpoint = high - low;
    }
    price = clamp(price, low + margin(low), high - margin(high));
    const next = buy(price, dear, cheap);
    const miss = next.total - total;
    if (miss > 0) [cheap, low] = [next, price];
    else [dear, high] = [next, price];
    const halved = Math.abs(miss) < Math.abs(last.miss) / 2;
    secant = halved ? price - (miss * (price - last.price)) / (miss - last.miss) : Number.NaN;
    last = { price, miss };
  }
  return [dear, cheap];
}
