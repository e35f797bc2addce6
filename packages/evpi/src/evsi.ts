import { type Estimate, InputError } from "@mmm/core";
import { addScaled, dot, normalQuantile, pow } from "@mmm/numerics";
import { batchMean, batchOf } from "./batch-mean.ts";
import { cellChances, cutPoints, cutShares, quantiles } from "./cells.ts";
import { type Groups, groupDraws } from "./groups.ts";
import { type Prepared, type Problem, prepare } from "./problem.ts";
import { fitTrend, type Term } from "./trend.ts";

/** A study whose result is a quantity plus normal noise. */
export interface Measurement {
  /** The quantity's true value in each draw. */
  readonly quantity: ArrayLike<number>;
  /** The sd of the noise. 0 gives the value of knowing the quantity exactly. */
  readonly se: number;
}

/** Results are told apart into this many cells. That loses about 0.1% of a normal result's variance. */
const CELLS = 48;
/** Normal noise in an order that is even within every stretch of it. It only places the cells. */
const NOISE = Float64Array.from({ length: 377 }, (_, k) => normalQuantile((((k * 233) % 377) + 0.5) / 377));

/** For each group, the action expected after the study less today's, when beliefs follow `trend`. */
function expectedChanges(
  { mean, best, today }: Prepared,
  { sizes }: Groups,
  trend: readonly Term[],
  chances: readonly Float64Array[],
): Float64Array[] {
  const changes = chances.map(() => new Float64Array(mean.length));
  const weights = new Float64Array(sizes.length);
  const change = new Float64Array(mean.length);
  for (let cell = 0; cell < chances[0].length; cell++) {
    let mass = 0;
    for (let g = 0; g < sizes.length; g++) {
      weights[g] = sizes[g] * chances[g][cell];
      mass += weights[g];
    }
    if (!(mass > 0)) continue;
    const belief = mean.slice();
    for (const { shape, effect } of trend) addScaled(belief, dot(weights, shape) / mass, effect);
    change.set(best(belief));
    addScaled(change, -1, today);
    for (let g = 0; g < sizes.length; g++)
      if (weights[g] > 0) addScaled(changes[g], chances[g][cell], change);
  }
  return changes;
}

/** `evsi` as a function of the standard error, with the work that does not depend on it done once. */
export function studyValue(
  problem: Prepared,
  quantity: ArrayLike<number>,
  cells = CELLS,
): (se: number) => Estimate {
  const { draws, batches } = problem;
  const n = draws.length;
  const sorted = new Float64Array(quantity).sort();
  if (sorted.length !== n || !sorted.every(Number.isFinite))
    throw new InputError(`The measured quantity needs one finite value for each of the ${n} draws.`);
  const groups = groupDraws(quantity, cutPoints(sorted, cutShares(2 * cells)));
  // n^(1/5) pieces balance the bias of a broken line against its noise.
  const pieces = Math.floor(pow(n, 0.2));
  const knots = Array.from({ length: pieces - 1 }, (_, k) => sorted[Math.floor(((k + 1) * n) / pieces)]);
  const halfOf = new Uint8Array(n).map((_, draw) => batchOf(draw, n, batches) % 2);
  const trends = [0, 1].map((half) => fitTrend(problem, groups, knots, (draw) => halfOf[draw] !== half));
  const shares = cutShares(cells);
  const typical = quantiles(sorted, 16 * cells);
  return (se) => {
    if (!(se >= 0 && Number.isFinite(se)))
      throw new InputError(`A study's standard error is ${se}. Give a finite number of 0 or more.`);
    const results = typical.map((value, i) => value + se * NOISE[i % NOISE.length]).sort();
    const cuts = cutPoints(results, shares);
    const chances = Array.from(groups.centres, (centre) => cellChances(centre, se, cuts));
    const changes = trends.map((trend) => expectedChanges(problem, groups, trend, chances));
    const gains = new Float64Array(n);
    for (let i = 0; i < n; i++) gains[i] = dot(changes[halfOf[i]][groups.of[i]], draws[i]);
    const gain = batchMean(gains, batches);
    // A result can always be ignored.
    return { value: Math.max(gain.value, 0), se: gain.se };
  };
}

/**
 * The expected value of sample information, `E_y[max E[V(a, θ) | y] − E[V(today, θ) | y]]`.
 *
 * Half of the draws teach a rule: regress the state on the quantity, and find the best action for each cell of
 * results. The other half score that rule, and then the halves swap. No draw helps to pick the action that it
 * scores, so a precise study gains nothing by memorising draws, as it does when they are reweighted. And no
 * draw gains more than its regret, so the value never passes `evpi`.
 */
export function evsi(problem: Problem, study: Measurement): Estimate {
  return studyValue(prepare(problem), study.quantity)(study.se);
}
