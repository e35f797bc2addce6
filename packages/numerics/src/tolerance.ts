/** `u = 2⁻⁵³`: the largest relative error of one rounding. */
export const UNIT_ROUNDOFF = 2 ** -53;

/** Two numbers agree when `|actual − expected| ≤ atol + rtol·|expected|`. Both parts default to 0. */
export interface Tolerance {
  readonly atol?: number;
  readonly rtol?: number;
}

/** The relative error to allow a stable method that rounds `steps` times on a problem of condition κ. */
export function roundingTolerance(condition: number, steps = 1): number {
  return steps * condition * UNIT_ROUNDOFF;
}

/** How many decimal digits a stable method keeps on a problem of condition κ: `−log₁₀(κu)`, and at least 0. */
export function expectedDigits(condition: number): number {
  return Math.max(0, -Math.log10(roundingTolerance(condition)));
}

/** NaN is close to nothing, and an infinity only to itself. */
export function isClose(actual: number, expected: number, { atol = 0, rtol = 0 }: Tolerance): boolean {
  if (!Number.isFinite(expected)) return actual === expected;
  return Math.abs(actual - expected) <= atol + rtol * Math.abs(expected);
}
