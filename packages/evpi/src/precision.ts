import type { Design, Experiment } from "@mmm/core";
import { mean, normalCdf, normalQuantile } from "@mmm/numerics";
import { quantiles } from "./cells.ts";

/** A two-sided test at the 5% level. */
const CRITICAL = normalQuantile(0.975);
/** Power is averaged over this many quantiles of the effect, which is exact to within 1 / QUANTILES. */
const QUANTILES = 200;

/**
 * A design's standard error, in units of the market's residual sd over the channel's spend per period.
 *
 * Over the test and its carry-over, the treated share q holds noise of variance `(n + maxLag)·q`. The control,
 * scaled to match, adds `(n + maxLag)·q² / (1 − q)`. The lift is divided by the change in spend, `|δ|·q·n`.
 */
export function relativeError({ change, share, periods }: Design, maxLag: number): number {
  return Math.sqrt(((periods + maxLag) * share) / (1 - share)) / (Math.abs(change) * share * periods);
}

/** The chance of a significant result, averaged over ascending draws of the true effect. */
export function power(sorted: Float64Array, se: number): number {
  const significant = (effect: number) =>
    normalCdf(effect / se - CRITICAL) + normalCdf(-effect / se - CRITICAL);
  return mean(quantiles(sorted, QUANTILES).map(significant));
}

/**
 * Whether a test is unlikely to show an effect, and also says less than is known already. Its value then rests on small
 * shifts of belief, which hold only if the model is exactly right. Power alone cannot tell: it is low for even an exact
 * test where the channel may well do nothing, and that is where a test matters most.
 */
export function isWeak({ power, se = Infinity, expected }: Experiment): boolean {
  return power < 0.5 && se > expected.sd;
}

/** The effect that is significant, with the right sign, 80% of the time. */
export function detectableEffect(se: number): number {
  return (CRITICAL + normalQuantile(0.8)) * se;
}
