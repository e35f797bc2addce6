import { logistic } from "./softplus.ts";

/** A parameter at one value of the sampler's coordinate. The slopes are derivatives in that coordinate. */
export interface Reading {
  value: number;
  slope: number;
  /** With the Jacobian, and up to a constant. */
  logPrior: number;
  logPriorSlope: number;
}

/** A sampled number: its name in the draws, its prior, and its transform from an unconstrained coordinate. */
export interface Parameter {
  readonly name: string;
  read(coordinate: number, out: Reading): void;
  coordinate(value: number): number;
}

/** A positive number whose logarithm is Normal(mu, sd). */
export function logNormal(name: string, mu: number, sd: number): Parameter {
  return {
    name,
    read(x, out) {
      out.value = out.slope = Math.exp(x + mu);
      out.logPriorSlope = -x / (sd * sd);
      out.logPrior = 0.5 * x * out.logPriorSlope;
    },
    coordinate: (value) => Math.log(value) - mu,
  };
}

/** A scale that is HalfNormal(sd). Its coordinate is its logarithm. */
export function halfNormal(name: string, sd: number): Parameter {
  return {
    name,
    read(x, out) {
      const z = Math.exp(x);
      out.value = out.slope = sd * z;
      out.logPrior = x - 0.5 * z * z;
      out.logPriorSlope = 1 - z * z;
    },
    coordinate: (value) => Math.log(value / sd),
  };
}

/**
 * A bounded number has the coordinate `x` whose `x + CUBIC · x³` is its logit. That is close to a probit, so a
 * uniform prior is close to Gaussian in `x`. Under the plain logit it has long tails, which a sampler crosses slowly.
 */
const CUBIC = 0.035;

/** A number that is Uniform(0, upper). */
export function uniform(name: string, upper = 1): Parameter {
  const root = Math.sqrt(3 * CUBIC);
  return {
    name,
    read(x, out) {
      const share = logistic(x + CUBIC * x * x * x);
      const stretch = 1 + 3 * CUBIC * x * x;
      out.value = upper * share;
      out.slope = out.value * (1 - share) * stretch;
      out.logPrior = Math.log(out.slope / upper);
      out.logPriorSlope = (1 - 2 * share) * stretch + (6 * CUBIC * x) / stretch;
    },
    // The real root of the cubic.
    coordinate: (value) =>
      (2 / root) * Math.sinh(Math.asinh(1.5 * root * Math.log(value / (upper - value))) / 3),
  };
}
