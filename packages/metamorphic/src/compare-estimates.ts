import { type Comparison, type Expectation, partsOf } from "./comparison.ts";
import { criticalValue } from "./distributions.ts";

export interface ErrorOptions {
  /** Allowed on top of the sampling error, for a known bias or for rounding. */
  readonly slack?: number;
  /** Degrees of freedom, when the standard error comes from few replicates. Student's quantile then applies. */
  readonly degrees?: number;
}

/**
 * Equal within sampling error. `standardError` is that of the difference: for two independent estimates,
 * `Math.hypot` of theirs. How many are allowed follows from the run's false-alarm budget, and is about 6.
 */
export function withinErrors(
  actual: number,
  expected: number,
  standardError: number,
  { slack = 0, degrees }: ErrorOptions = {},
): Comparison {
  return { gap: Math.abs(actual - expected), allowed: slack, standardError, degrees, actual, expected };
}

/** `actual ≤ limit`, within sampling error. */
export function atMostWithinErrors(
  actual: number,
  limit: number,
  standardError: number,
  options?: ErrorOptions,
): Comparison {
  return { ...withinErrors(actual, limit, standardError, options), gap: actual - limit };
}

/** A significance test under the same budget. Its gap is the normal deviate that is as rare as the p-value. */
export function notRejected(pValue: number): Comparison {
  const gap = pValue >= 0 ? criticalValue(Math.max(pValue, 1e-300)) : Number.NaN;
  return { what: "p-value", gap, allowed: 0, standardError: 1, actual: pValue };
}

/** For a claim that noise breaks now and then, but has no standard error. A failure stands if a fresh seed repeats it. */
export function barringChance(expectation: Expectation): Expectation {
  return partsOf(expectation).map((part) => ("gap" in part ? { standardError: 0, ...part } : part));
}
