// By way of erfc and its inverse. The usual ½(1 + erf) and erf⁻¹(2p − 1) round the lower tail away.
import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";

/** The standard normal distribution function, with a small relative error far into the lower tail. */
export function normalCdf(z: number): number {
  return erfc(-z / Math.SQRT2) / 2;
}

/** The inverse of `normalCdf`. */
export function normalQuantile(p: number): number {
  if (p > 0.5) return -normalQuantile(1 - p);
  if (p === 0.5) return 0;
  if (p === 0) return -Infinity;
  // erfcinv is several ulps out in the far tail. One of Newton's steps takes that away.
  const z = -Math.SQRT2 * erfcinv(2 * p);
  return z - (normalCdf(z) - p) / (Math.exp(-0.5 * z * z) / Math.sqrt(2 * Math.PI));
}
