import { listOf, logReal, randomFrom, real, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { dot } from "../arithmetic.ts";

export interface Belief {
  readonly mean: number[];
  readonly covariance: number[][];
}

/** A Gaussian sample is 16 independent scrambles, and plain draws fall into 40 batches. */
export const SOBOL_DEGREES = 15;
export const BATCH_DEGREES = 39;

export const average = (values: readonly number[]) => values.reduce((sum, x) => sum + x, 0) / values.length;
export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

/** `aᵀΣb`. */
export const covarianceOf = ({ covariance }: Belief, a: readonly number[], b: readonly number[]) =>
  dot(
    a,
    covariance.map((row) => dot(row, b)),
  );

/** Channels' returns, each with noise of its own and a loading, of either sign, on noise that they share. */
export function beliefs(least: number, most: number, own = logReal(0.1, 1)): fc.Arbitrary<Belief> {
  return listOf(fc.record({ mean: real(0.5, 4), own, shared: real(-0.7, 0.7) }), least, most).map(
    (parts) => ({
      mean: parts.map(({ mean }) => mean),
      covariance: parts.map((a, i) => parts.map((b, j) => a.shared * b.shared + (i === j ? a.own ** 2 : 0))),
    }),
  );
}

export interface TableRecipe {
  readonly draws: number;
  readonly actions: number;
  /** Payoffs are whole numbers below this, so that sums are exact and ties are common. */
  readonly levels: number;
  readonly seed: number;
}

export const tables: fc.Arbitrary<TableRecipe> = fc.record({
  draws: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 13, max: 90 })),
  actions: fc.integer({ min: 1, max: 4 }),
  levels: fc.constantFrom(2, 10, 1000),
  seed: seeds(),
});

/** A choice whose state lists each action's payoff. */
export function choiceOver(draws: number[][], batches?: number) {
  const actions = draws[0].map((_, k) => draws[0].map((_, j) => Number(j === k)));
  return { belief: { draws, batches }, decision: { actions } };
}

export type Choice = ReturnType<typeof choiceOver>;

/** Payoffs on both sides of 0. */
export function tableOf({ draws, actions, levels, seed }: TableRecipe): Choice {
  const random = randomFrom(seed);
  return choiceOver(times(draws, () => times(actions, () => random.below(levels) - levels / 2)));
}

/** A study of the first action's payoff, which may be exact. */
export const studies = fc.record({ table: tables, se: fc.oneof(fc.constant(0), logReal(1e-3, 1e3)) });
export const firstPayoff = (actions: number, se: number) => ({
  direction: times(actions, (k) => Number(k === 0)),
  se,
});
