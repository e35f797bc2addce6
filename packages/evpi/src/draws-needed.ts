import { InputError } from "@mmm/core";

/**
 * How many independent draws put a mean within `tolerance` of the truth at `z` standard errors:
 * `(z · sd / tolerance)²`. After a pilot run of n draws, `sd` is its standard error times √n.
 */
export function drawsNeeded(wanted: { sd: number; tolerance: number; z?: number }): number {
  const { sd, tolerance, z = 3 } = wanted;
  const exact = ((z * sd) / tolerance) ** 2;
  if (!(sd >= 0 && tolerance > 0 && z > 0 && Number.isFinite(exact)))
    throw new InputError("Sizing needs a finite sd of 0 or more, and a tolerance and a z above 0.");
  // Rounding must not turn a whole number into the next one.
  return Math.max(Math.ceil(exact * (1 - 8 * Number.EPSILON)), 1);
}
