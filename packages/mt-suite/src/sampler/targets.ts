import { listOf, logReal, type Random, randomFrom, real, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { dot, sum } from "../arithmetic.ts";

export const mean = (values: readonly number[]) => sum(values) / values.length;
/** A plain loop, because `Array.from` with a length is several times slower, and every oracle is built on this. */
export function times<T>(count: number, make: (i: number) => T): T[] {
  const made: T[] = [];
  for (let i = 0; i + 1 <= count; i++) made.push(make(i));
  return made;
}

export function variance(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}

const BATCHES = 40;

/** A chain's mean, with its standard error from batch means. It borrows nothing from the sampler's own ESS. */
export function batchMean(draws: readonly number[]): { value: number; se: number; degrees: number } {
  const size = Math.floor(draws.length / BATCHES);
  const means = times(BATCHES, (b) => mean(draws.slice(b * size, (b + 1) * size)));
  return { value: mean(means), se: Math.sqrt(variance(means) / BATCHES), degrees: BATCHES - 1 };
}

/** A Gaussian in which neighbouring coordinates are correlated, so that its precision has a closed form. */
export interface Gaussian {
  readonly coordinates: readonly { mean: number; sd: number }[];
  readonly correlation: number;
}

export function gaussians(leastSd: number, correlation: number): fc.Arbitrary<Gaussian> {
  return fc.record({
    coordinates: listOf(fc.record({ mean: real(-3, 3), sd: logReal(leastSd, 1 / leastSd) }), 2, 4),
    correlation: real(-correlation, correlation),
  });
}

export function targetOf({ coordinates, correlation: r }: Gaussian) {
  const entry = (i: number, j: number) => {
    const inner = i > 0 && i < coordinates.length - 1;
    return i === j ? 1 + (inner ? r * r : 0) : Math.abs(i - j) === 1 ? -r : 0;
  };
  return {
    mean: coordinates.map((coordinate) => coordinate.mean),
    precision: coordinates.map((a, i) =>
      coordinates.map((b, j) => entry(i, j) / ((1 - r * r) * a.sd * b.sd)),
    ),
  };
}

/** Chains of a stationary autoregression with variance 1, whose ESS is `n (1 − ρ) / (1 + ρ)`. */
export function autoregression(chains: number, length: number, rho: number, random: Random): number[][] {
  return times(chains, () => {
    let state = random.normal();
    return times(length, () => {
      state = rho * state + Math.sqrt(1 - rho * rho) * random.normal();
      return state;
    });
  });
}

/** A start in phase space on a skewed target. */
export const trajectories = fc
  .record({
    shapes: listOf(real(1, 4), 1, 3),
    stepSize: real(0.01, 0.2),
    steps: fc.integer({ min: 1, max: 12 }),
    seed: seeds(),
  })
  .map(({ shapes, stepSize, steps, seed }) => {
    const { uniform } = randomFrom(seed);
    const near = () => shapes.map(() => 2 * uniform() - 1);
    return { target: { shapes }, position: near(), momentum: near(), stepSize, steps };
  });

export type Target =
  ReturnType<typeof targetOf> | { shapes: number[] } | { wall: number } | { degrees: number };

/** A target's log density, less its constant, and its gradient. */
export function densityAt(target: Target, x: readonly number[]): { value: number; gradient: number[] } {
  if ("shapes" in target) {
    const value = sum(x.map((own, i) => target.shapes[i] * own - Math.exp(own)));
    return { value, gradient: x.map((own, i) => target.shapes[i] - Math.exp(own)) };
  }
  if ("wall" in target)
    return { value: x[0] > target.wall ? -Infinity : -dot(x, x) / 2, gradient: x.map((own) => -own) };
  if ("degrees" in target) {
    const { degrees } = target;
    const value = (-(degrees + 1) / 2) * sum(x.map((own) => Math.log(1 + own ** 2 / degrees)));
    return { value, gradient: x.map((own) => (-(degrees + 1) * own) / (degrees + own ** 2)) };
  }
  const offset = x.map((own, i) => own - target.mean[i]);
  const gradient = target.precision.map((row) => -dot(row, offset));
  return { value: dot(offset, gradient) / 2, gradient };
}

export const plus = (a: readonly number[], factor: number, b: readonly number[]) =>
  a.map((value, i) => value + factor * b[i]);

/** The inverse of the mass matrix is `root · rootᵀ`. Past its first `dense` rows, `root` is diagonal. */
export interface Chain {
  readonly position: number[];
  readonly root: number[][];
  readonly dense: number;
  readonly stepSize: number;
  readonly halvings?: number;
  readonly twoStage?: boolean;
  readonly duration?: number;
}
