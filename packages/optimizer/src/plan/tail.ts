import { clamp } from "../solve/curve.ts";
import { firstRoot } from "../solve/root.ts";

/** The mean of the worst `share` of the amounts (CVaR). The last one counts in part, so it is continuous in `share`. */
export function tailMean(amounts: Float64Array, share: number): number {
  const count = share * amounts.length;
  return amounts
    .toSorted()
    .reduce((mean, amount, rank) => mean + (clamp(count - rank, 0, 1) * amount) / count, 0);
}

/**
 * A smooth tail mean: the least `Σ w·amount + (band · count / 2) Σ w²` over weights in [0, 1/count] that add up
 * to 1. A draw's weight falls from full to none across `band`, and the weights are the gradient in the amounts.
 */
export function softTail(
  amounts: Float64Array,
  share: number,
  band: number,
): { value: number; weights: Float64Array } {
  const count = share * amounts.length;
  const missing = (edge: number) => {
    let left = count;
    for (let d = 0; d < amounts.length; d++) left -= clamp((edge - amounts[d]) / band, 0, 1);
    return left;
  };
  const low = amounts.reduce((a, b) => Math.min(a, b));
  const high = amounts.reduce((a, b) => Math.max(a, b)) + 2 * band;
  const edge = firstRoot(missing, low, count, high, count - amounts.length);
  const found = count - missing(edge);
  const weights = amounts.map((amount) => clamp((edge - amount) / band, 0, 1) / found);
  const value = weights.reduce((total, w, d) => total + w * (amounts[d] + (band * count * w) / 2), 0);
  return { value, weights };
}
