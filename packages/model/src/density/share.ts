import { logistic } from "./softplus.ts";

/**
 * A number between 0 and 1 has the coordinate `x` whose `x + CUBIC · x³` is its logit. That is close to a probit, so
 * a uniform prior is close to Gaussian in `x`. Under the plain logit it has long tails, which a sampler crosses slowly.
 */
const CUBIC = 0.035;

export function shareAt(x: number): number {
  return logistic(x + CUBIC * x * x * x);
}

/** The derivative of `shareAt`, given its value. */
export function shareSlope(x: number, share: number): number {
  return share * (1 - share) * (1 + 3 * CUBIC * x * x);
}

/** The derivative of the logarithm of `shareSlope`. */
export function shareBend(x: number, share: number): number {
  const stretch = 1 + 3 * CUBIC * x * x;
  return (1 - 2 * share) * stretch + (6 * CUBIC * x) / stretch;
}

/** The inverse of `shareAt`: the real root of the cubic. */
export function shareCoordinate(share: number): number {
  const root = Math.sqrt(3 * CUBIC);
  return (2 / root) * Math.sinh(Math.asinh(1.5 * root * Math.log(share / (1 - share))) / 3);
}
