import { inverseSoftplus, logistic, softplus } from "./softplus.ts";

/** A parameter at one value of the sampler's coordinate. The slopes are derivatives in that coordinate. */
export interface Reading {
  value: number;
  slope: number;
  /** The prior is `factor · exp(logPrior)`, with the Jacobian and up to a constant. Many factors can share one logarithm. */
  logPrior: number;
  factor: number;
  logPriorSlope: number;
}

export const emptyReading = (): Reading => ({
  value: 0.5,
  slope: 0.5,
  logPrior: 0,
  factor: 1,
  logPriorSlope: 0.5,
});

/** A sampled number: its name in the draws, its prior, and its transform from an unconstrained coordinate. */
export interface Parameter {
  readonly name: string;
  read(coordinate: number, out: Reading): void;
  coordinate(value: number): number;
}

export interface Student {
  readonly scale: number;
  readonly freedom: number;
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

/** The same parameter, with `least` added to its value. */
export function above(least: number, { name, read, coordinate }: Parameter): Parameter {
  return {
    name,
    read(x, out) {
      read(x, out);
      out.value += least;
    },
    coordinate: (value) => coordinate(value - least),
  };
}

/** A HalfNormal(sd) scale of other parameters. Its coordinate is logarithmic where it is small, and linear where not. */
export function softHalfNormal(name: string, sd: number): Parameter {
  const unit = 0.4 * sd;
  return {
    name,
    read(x, out) {
      const rise = logistic(x);
      out.value = unit * softplus(x);
      out.slope = unit * rise;
      out.factor = rise;
      out.logPrior = -0.5 * (out.value / sd) ** 2;
      out.logPriorSlope = 1 - rise - (out.value * out.slope) / (sd * sd);
    },
    coordinate: (value) => inverseSoftplus(value / unit),
  };
}

/**
 * A HalfNormal(sd) scale that may well be 0, and that the likelihood meets only as its square. It is the coordinate's
 * absolute value, which spares the sampler the long tail of a logarithm.
 */
export function foldedNormal(name: string, sd: number): Parameter {
  const unit = sd / 4;
  return {
    name,
    read(x, out) {
      out.slope = x < 0 ? -unit : unit;
      out.value = x * out.slope;
      out.logPriorSlope = -x / 16;
      out.logPrior = 0.5 * x * out.logPriorSlope;
    },
    coordinate: (value) => value / unit,
  };
}

/**
 * A positive number whose logarithm is `mu` plus a scaled Student's t, cut to a range: likely near `exp(mu)`, and free to
 * be far. Its coordinate is that of its quantile under a t with 2 degrees of freedom, which has a closed form. The prior
 * is then close to Gaussian, so a sampler needs neither short steps for its peak nor long paths for its tails.
 */
export function logStudent(
  name: string,
  mu: number,
  { scale, freedom }: Student & { readonly freedom: 2 | 3 },
  least: number,
  most: number,
): Parameter {
  const place = uniform(name);
  const unit = Math.SQRT2 * scale;
  /** That quantile, from −1 to 1. */
  const bounded = (value: number) => {
    const log = Math.log(value) - mu;
    return log / Math.sqrt(log * log + unit * unit);
  };
  const low = bounded(least);
  const width = bounded(most) - low;
  return {
    name,
    read(x, out) {
      place.read(x, out);
      const u = low + width * out.value;
      const pace = width * out.slope;
      const rest = 1 - u * u;
      const root = Math.sqrt(rest);
      const stretch = unit / root;
      out.value = Math.exp(mu + u * stretch);
      out.slope = (out.value * stretch * pace) / rest;
      // With 2 degrees of freedom the quantile is uniform.
      if (freedom === 2) return;
      const core = 1 - (u * u) / 3;
      out.factor *= root / (core * core);
      out.logPriorSlope += u * pace * (4 / 3 / core - 1 / rest);
    },
    coordinate: (value) => place.coordinate((bounded(value) - low) / width),
  };
}

/** A number that is `scale` times Student's t. */
export function student(name: string, { scale, freedom }: Student): Parameter {
  return {
    name,
    read(x, out) {
      out.value = x;
      out.slope = 1;
      out.logPrior = -0.5 * (freedom + 1) * Math.log1p((x * x) / (freedom * scale * scale));
      out.logPriorSlope = (-(freedom + 1) * x) / (freedom * scale * scale + x * x);
    },
    coordinate: (value) => value,
  };
}

/** A number between 0 and 1 whose logit is Normal(mu, sd). */
export function logitNormal(name: string, mu: number, sd: number): Parameter {
  return {
    name,
    read(x, out) {
      out.value = logistic(mu + sd * x);
      out.slope = sd * out.value * (1 - out.value);
      out.logPrior = -0.5 * x * x;
      out.logPriorSlope = -x;
    },
    coordinate: (value) => (Math.log(value / (1 - value)) - mu) / sd,
  };
}

/**
 * A bounded number has the coordinate `x` whose `x + CUBIC · x³` is about its logit. That is close to a probit, so a
 * uniform prior is close to Gaussian in `x`. Under the plain logit it has long tails, which a sampler crosses slowly.
 */
const CUBIC = 0.035;
/** The logit is exactly `ROOTS · asinh((x + CUBIC · x³) / ROOTS)`, so five squarings give the odds, with no exponential. */
const ROOTS = 32;

/** A number that is Uniform(0, upper). */
export function uniform(name: string, upper = 1): Parameter {
  const bend = Math.sqrt(3 * CUBIC);
  return {
    name,
    read(x, out) {
      const sinh = (x + CUBIC * x * x * x) / ROOTS;
      const cosh = Math.sqrt(1 + sinh * sinh);
      let odds = cosh + sinh;
      odds *= odds;
      odds *= odds;
      odds *= odds;
      odds *= odds;
      odds *= odds;
      const share = odds / (1 + odds);
      const stretch = 1 + 3 * CUBIC * x * x;
      const rise = stretch / cosh;
      out.value = upper * share;
      out.factor = share * (1 - share) * rise;
      out.slope = upper * out.factor;
      out.logPriorSlope = (1 - 2 * share - sinh / (ROOTS * cosh)) * rise + (6 * CUBIC * x) / stretch;
    },
    coordinate(value) {
      const cubic = ROOTS * Math.sinh(Math.log(value / (upper - value)) / ROOTS);
      return (2 / bend) * Math.sinh(Math.asinh(1.5 * bend * cubic) / 3);
    },
  };
}
