import { InputError } from "@mmm/core";
import { addDifference } from "./vectors.ts";

/** Equally likely draws of an uncertain state. */
export interface Sample {
  readonly draws: readonly ArrayLike<number>[];
  /**
   * How many consecutive runs the draws fall into that are independent of one another, such as the scrambles of
   * a Sobol set. The default, 40, suits independent draws and the output of Markov chains alike.
   */
  readonly batches?: number;
}

/**
 * A decision under uncertainty. An action is a list of weights, and pays their dot product with the state. Any
 * decision can be put so, by letting the state list what its value is linear in: see `choiceAmong`.
 */
export interface Problem extends Sample {
  /** The action that pays most if the state is `state`, which may be a draw or an expectation. */
  best(state: ArrayLike<number>): ArrayLike<number>;
  /** What is done if nothing more is learned. The default is the best action for the mean state. */
  readonly today?: ArrayLike<number>;
}

/** A checked problem, with its defaults filled in. */
export interface Prepared extends Required<Problem> {
  readonly draws: readonly Float64Array[];
  readonly today: Float64Array;
  readonly mean: Float64Array;
}

/** Enough for a standard error good to about a ninth, and few enough that a batch outlasts autocorrelation. */
const BATCHES = 40;

/** The mean state. Summed about the first draw, it is exact where nothing varies. */
function meanState(draws: readonly Float64Array[]): Float64Array {
  const first = draws[0];
  const total = new Float64Array(first.length);
  draws.forEach((draw, i) => {
    if (draw.length !== first.length)
      throw new InputError(`Draw ${i} has ${draw.length} numbers, not ${first.length}. Give all one length.`);
    addDifference(total, draw, first);
  });
  if (!total.every(Number.isFinite))
    throw new InputError("The draws hold a number that is not finite. Remove the draws that do.");
  return total.map((sum, k) => first[k] + sum / draws.length);
}

export function prepare(problem: Problem): Prepared {
  const { batches = BATCHES } = problem;
  const draws = problem.draws.map((draw) => (draw instanceof Float64Array ? draw : new Float64Array(draw)));
  if (draws.length === 0) throw new InputError("There are no draws. Give at least one.");
  if (!Number.isInteger(batches) || batches < 2)
    throw new InputError(`batches is ${batches}. A standard error needs a whole number of 2 or more.`);
  const mean = meanState(draws);
  const checked = (action: ArrayLike<number>) => {
    let total = 0;
    for (let k = 0; k < action.length; k++) total += action[k];
    if (action.length !== mean.length || !Number.isFinite(total))
      throw new InputError(`An action must be ${mean.length} finite weights, one for each number in a draw.`);
    return action;
  };
  const best = (state: ArrayLike<number>) => checked(problem.best(state));
  const today = new Float64Array(checked(problem.today ?? problem.best(mean)));
  return { draws, batches: Math.min(batches, draws.length), mean, best, today };
}
