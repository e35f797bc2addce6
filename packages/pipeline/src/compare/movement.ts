// Whether two runs differ by more than two seeds would.
import type { Movement } from "@mmm/core";
import { convergenceOf } from "@mmm/model";
import { mean, normalQuantile, pow, variance } from "@mmm/numerics";

/** A posterior mean, its Monte Carlo variance, and the degrees of freedom with which that is known. */
export interface MonteCarloMean {
  readonly value: number;
  readonly variance: number;
  readonly freedom: number;
}

/** An autocorrelation time τ is summed over about 6τ lags, so it rests on ESS / 6 independent stretches. */
const LAGS_PER_TIME = 6;
const LEAST_FREEDOM = 2;

/** `draws` run chain after chain. Where thinning left the chains unequal, the last few do not count in the error. */
export function monteCarloMean(draws: Float64Array, chains: number): MonteCarloMean {
  const runs = Math.max(Math.min(chains, Math.floor(draws.length / 4)), 1);
  const { mcse } = convergenceOf(draws.subarray(0, draws.length - (draws.length % runs)), runs);
  const ess = variance(draws) / mcse ** 2 || 0;
  return { value: mean(draws), variance: mcse ** 2, freedom: Math.max(ess / LAGS_PER_TIME, LEAST_FREEDOM) };
}

/** The normal score that a two-sided test passes by chance with probability `alpha`. */
export const twoSided = (alpha: number) => -normalQuantile(alpha / 2);

/**
 * Scheffé's bound, for a contrast that was chosen by looking at `dimensions` noisy numbers: the root of the χ²
 * quantile, by Wilson and Hilferty's approximation.
 */
export function anyDirection(alpha: number, dimensions: number): number {
  const spread = 2 / (9 * dimensions);
  return Math.sqrt(dimensions * pow(1 - spread - normalQuantile(alpha) * Math.sqrt(spread), 3));
}

/** Welch's test of two independent means. `threshold` is a normal score. */
export function movement(before: MonteCarloMean, after: MonteCarloMean, threshold: number): Movement {
  const change = after.value - before.value;
  const total = before.variance + after.variance;
  if (total === 0) return { change, mcse: 0, beyondError: change !== 0 };
  const freedom =
    1 / ((before.variance / total) ** 2 / before.freedom + (after.variance / total) ** 2 / after.freedom);
  // Student's t as a normal score, to the first term of Hill's (1970) expansion.
  const score = Math.sqrt((freedom - 0.5) * Math.log1p(change ** 2 / total / freedom));
  return { change, mcse: Math.sqrt(total), beyondError: score > threshold };
}
