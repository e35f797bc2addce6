import { betaCdf, bisect } from "./distributions.ts";

/** `1 − (1 − p)^N`: the chance that N independent cases meet a defect that fails a fraction p of them. */
export function detectionChance(failingFraction: number, runs: number): number {
  return runs === 0 ? 0 : -Math.expm1(runs * Math.log1p(-failingFraction));
}

/** The fewest cases that meet such a defect with the given confidence. */
export function runsToDetect(failingFraction: number, confidence: number): number {
  if (!(failingFraction > 0 && failingFraction <= 1 && confidence > 0 && confidence < 1)) {
    throw new RangeError("The failing fraction must lie in (0, 1], and the confidence in (0, 1).");
  }
  return Math.max(1, Math.ceil(Math.log1p(-confidence) / Math.log1p(-failingFraction) - 1e-9));
}

/** `1 − (1 − confidence)^(1/N)`: the least failing fraction that N independent cases, all of which held, rule out. */
export function fractionRuledOut(runs: number, confidence: number): number {
  if (!(runs >= 0 && confidence > 0 && confidence < 1))
    throw new RangeError("The number of runs must be 0 or more, and the confidence must lie in (0, 1).");
  return -Math.expm1(Math.log1p(-confidence) / runs);
}

export interface Proportion {
  readonly value: number;
  readonly lower: number;
  readonly upper: number;
}

/** A measured share with its exact (Clopper–Pearson) two-sided interval. */
export function proportion(count: number, total: number, confidence = 0.95): Proportion {
  const tail = (1 - confidence) / 2;
  const quantile = (p: number, a: number, b: number) => bisect((x) => betaCdf(x, a, b) - p, 0, 1);
  return {
    value: total === 0 ? 0 : count / total,
    lower: count === 0 ? 0 : quantile(tail, count, total - count + 1),
    upper: count === total ? 1 : quantile(1 - tail, count + 1, total - count),
  };
}
