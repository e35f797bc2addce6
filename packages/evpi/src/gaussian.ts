import { InputError } from "@mmm/core";
import { createRandom, normalQuantile, symmetricEigen } from "@mmm/numerics";
import type { Sample } from "./problem.ts";
import { sobolPoints } from "./sobol.ts";

export interface Gaussian {
  readonly mean: readonly number[];
  /** Symmetric and positive semi-definite: a variance may be 0. */
  readonly covariance: readonly (readonly number[])[];
}

/** Independent scrambles, whose spread gives the standard error. */
const SCRAMBLES = 16;
const MAX_DIMENSIONS = 500;
const MAX_NUMBERS = 2 ** 25;
/** A correlation matrix that is wrong by less than this is taken to be rounded. */
const ROUNDING = 1e-8;

/**
 * `L` with `L·Lᵀ` the covariance. It is built on the correlations, so that units do not matter, and from their
 * symmetric root, which is continuous: close beliefs get close draws from one seed.
 */
function factor({ mean, covariance }: Gaussian): number[][] {
  const d = mean.length;
  if (covariance.length !== d || covariance.some((row) => row.length !== d))
    throw new InputError(`The mean has ${d} numbers, so the covariance must be ${d} by ${d}.`);
  if (![mean, ...covariance].every((row) => row.every(Number.isFinite)))
    throw new InputError("The mean and the covariance must hold finite numbers only.");
  const invalid = "The covariance is not symmetric and positive semi-definite. Check its entries.";
  const sd = covariance.map((row, i) => Math.sqrt(row[i]));
  const correlation = covariance.map((row, i) => row.map((entry, j) => entry && entry / sd[i] / sd[j]));
  if (!correlation.every((row, i) => row.every((r, j) => Math.abs(r - correlation[j][i]) < ROUNDING)))
    throw new InputError(invalid);
  const { values, vectors } = symmetricEigen(correlation);
  if (values[0] < -ROUNDING) throw new InputError(invalid);
  const roots = values.map((value) => Math.sqrt(Math.max(value, 0)));
  return sd.map((scale, i) =>
    sd.map((_, j) => scale * vectors.reduce((sum, v, k) => sum + v[i] * roots[k] * v[j], 0)),
  );
}

/**
 * Draws of a Gaussian belief from scrambled Sobol points. `draws` (default 4,096) is rounded up to a power of
 * two, and to 16 at least. Two beliefs of one size share their points if they share a `seed`.
 */
export function gaussianSample(belief: Gaussian, options: { draws?: number; seed?: number } = {}): Sample {
  const { draws: wanted = 4096, seed = 0 } = options;
  const d = belief.mean.length;
  if (d < 1 || d > MAX_DIMENSIONS)
    throw new InputError(`The mean has ${d} numbers. Give from 1 to ${MAX_DIMENSIONS}.`);
  // A draw costs about as much memory as 8 numbers before it holds any.
  const most = Math.floor(MAX_NUMBERS / (d + 8));
  if (!(wanted >= 1 && wanted <= most)) throw new InputError(`draws is ${wanted}. Ask for 1 to ${most}.`);
  const root = factor(belief);
  const bits = Math.max(Math.ceil(Math.log2(wanted / SCRAMBLES)), 0);
  const random = createRandom(seed);
  const draws: number[][] = [];
  for (let scramble = 0; scramble < SCRAMBLES; scramble++) {
    const z = sobolPoints(d, bits, random).map((column) => column.map(normalQuantile));
    for (let i = 0; i < 1 << bits; i++)
      draws.push(root.map((row, k) => belief.mean[k] + row.reduce((sum, l, j) => sum + l * z[j][i], 0)));
  }
  return { draws, batches: SCRAMBLES };
}
