import type { Random } from "@mmm/numerics";
import { STEPS_OF_A_TREE } from "./hmc.ts";
import { diagonalMetric, learnMetric } from "./metric.ts";
import { MAX_DEPTH, Nuts } from "./nuts.ts";
import { createStepTuner } from "./step-size.ts";
import { jumpFrom, type LogDensity, pointAt } from "./target.ts";
import { type ChainState, type WarmUpOptions, withDuration } from "./warm-up.ts";

/** What a run on a similar density has left. */
export interface WarmStart {
  /** Its draws, in this density's coordinates. A dense metric needs twice as many as it has coordinates. */
  readonly draws: readonly Float64Array[];
  readonly stepSize: number;
  /** Its mean number of leapfrog steps a draw. With `timed`, it is taken to have been timed too. */
  readonly leapfrogs: number;
}

/** Draws that take this many times the earlier run's steps show that the metric does not suit. */
const SLOWER = 2.5;

/**
 * A short warm-up from `start`. The metric is learnt from this density's own gradients at the earlier draws, which for
 * a Gaussian is exact wherever they lie, so the iterations tune the step alone. It gives nothing where the densities
 * prove unlike: this one is not finite at `start` or at half of the draws, or its trajectories are much longer.
 */
export function warmUpFrom(
  logDensity: LogDensity,
  start: ArrayLike<number>,
  earlier: WarmStart,
  random: Random,
  {
    iterations = 40,
    targetAcceptance = 0.8,
    dense = 64,
    halvings = 0,
    twoStage = false,
    timed = false,
    jump,
  }: Omit<WarmUpOptions, "onIteration"> = {},
): ChainState | undefined {
  const [point, ...all] = [start, ...earlier.draws].map((position) => pointAt(logDensity, position));
  const usable = (own: typeof point) =>
    Number.isFinite(own.logDensity) && own.gradient.every(Number.isFinite);
  const points = all.filter(usable);
  if (!usable(point) || points.length <= all.length / 2) return undefined;

  const dimension = point.position.length;
  const metric = learnMetric(
    points.map(({ position }) => position),
    points.map(({ gradient }) => gradient),
    diagonalMetric(new Float64Array(dimension).fill(1), Math.min(dense, dimension)),
    jump?.coordinates,
  );
  const nuts = new Nuts(logDensity, dimension, random, { halvings, twoStage }, jump);
  const tuner = createStepTuner(earlier.stepSize, targetAcceptance, "near");
  const most = (SLOWER * earlier.leapfrogs) / (timed ? STEPS_OF_A_TREE : 1);
  const depth = Math.min(Math.ceil(Math.log2(2 * most)), MAX_DEPTH);
  let excess = 0;
  const treeSteps: number[] = [];
  for (let i = 0; i < iterations; i++) {
    if (jump) jumpFrom(point, logDensity, jump);
    const { acceptance, leapfrogs } = nuts.move(point, metric, tuner.current(), depth);
    tuner.observe(acceptance);
    treeSteps.push(nuts.steps);
    if (i >= iterations / 2) excess += leapfrogs - most;
  }
  if (excess > 0) return undefined;
  const state = { position: point.position, metric, stepSize: tuner.settled(), halvings, twoStage };
  return timed ? withDuration(state, treeSteps) : state;
}
