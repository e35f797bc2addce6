import { mean, pow, type Random } from "@mmm/numerics";
import { diagonalMetric, learnMetric, type Metric } from "./metric.ts";
import { MAX_DEPTH, Nuts } from "./nuts.ts";
import { createStepTuner } from "./step-size.ts";
import type { Stepping } from "./stepper.ts";
import { type Jump, jumpFrom, type LogDensity, pointAt } from "./target.ts";

/** All that a chain needs to go on. It is plain data, so it can move between threads. */
export interface ChainState extends Stepping {
  readonly position: Float64Array;
  readonly metric: Metric;
  readonly stepSize: number;
  /** How long the warm-up's last trees lasted, on average. With it, `draw` builds no trees, and takes trajectories to suit. */
  readonly duration?: number;
}

export interface WarmUpOptions extends Stepping {
  /** Default 300. */
  readonly iterations?: number;
  /** Default 0.8. A higher one gives a smaller step. */
  readonly targetAcceptance?: number;
  /** How many leading coordinates get a dense metric. Default: up to 64. */
  readonly dense?: number;
  /** Whether to measure the state's `duration`. */
  readonly timed?: boolean;
  /** A further move between trajectories, such as one between modes. Give `draw` the same. */
  readonly jump?: Jump;
  readonly onIteration?: () => void;
}

/** Until the metric has been learnt this often, trees are cut short: they would be long and teach no more. */
const EARLY_UPDATES = 3;
const EARLY_DEPTH = 4;

/** The iterations after which the metric is learnt again. The last quarter tunes the step alone. */
function updateTimes(iterations: number): number[] {
  const times: number[] = [];
  for (let time = 0.75 * iterations; time >= 8; time /= 1.8) times.unshift(Math.floor(time));
  return times;
}

/** Fewer trees than this say too little of how long they last. */
const FEWEST_TREES = 20;

/** Adds the duration of trees with so many steps, or else the one that the chain had `before`. */
export function withDuration(state: ChainState, treeSteps: readonly number[], before?: number): ChainState {
  const duration = treeSteps.length >= FEWEST_TREES ? state.stepSize * mean(treeSteps) : before;
  return duration ? { ...state, duration } : state;
}

/** Learns a metric and a step size, from a starting position or from where an earlier warm-up ended. */
export function warmUp(
  logDensity: LogDensity,
  start: ArrayLike<number> | ChainState,
  random: Random,
  {
    iterations = 300,
    targetAcceptance = 0.8,
    dense = 64,
    halvings = 0,
    twoStage = false,
    timed = false,
    jump,
    onIteration,
  }: WarmUpOptions = {},
): ChainState {
  const resumed = "metric" in start;
  const point = pointAt(logDensity, resumed ? start.position : start);
  if (!Number.isFinite(point.logDensity) || !point.gradient.every(Number.isFinite)) {
    throw new RangeError("The log density and its gradient must be finite at the starting position.");
  }
  const dimension = point.position.length;
  const nuts = new Nuts(logDensity, dimension, random, { halvings, twoStage }, jump);
  const times = updateTimes(iterations).slice(resumed ? -1 : 0);
  const positions: Float64Array[] = [];
  const gradients: Float64Array[] = [];
  let metric = resumed
    ? start.metric
    : diagonalMetric(new Float64Array(dimension).fill(1), Math.min(dense, dimension));
  let tuner = createStepTuner(resumed ? start.stepSize : 0.1, targetAcceptance, "far");
  let updates = 0;
  const treeSteps: number[] = [];

  for (let i = 1; i <= iterations; i++) {
    const early = !resumed && updates < Math.min(EARLY_UPDATES, times.length);
    if (jump) jumpFrom(point, logDensity, jump);
    tuner.observe(
      nuts.move(point, metric, tuner.current(), early ? EARLY_DEPTH - Number(twoStage) : MAX_DEPTH)
        .acceptance,
    );
    onIteration?.();
    if (updates === times.length) {
      treeSteps.push(nuts.steps);
      continue;
    }
    positions.push(point.position.slice());
    gradients.push(point.gradient.slice());
    if (i < times[updates]) continue;

    // The first third is forgotten: it was drawn under a worse metric, perhaps on the way in from the start.
    const from = Math.floor(i / 3);
    const before = metric;
    metric = learnMetric(positions.slice(from), gradients.slice(from), metric, jump?.coordinates);
    const alike = resumed || updates >= EARLY_UPDATES;
    const moved = metric.scale.some((scale, k) => scale !== before.scale[k]);
    const step = alike || !moved ? tuner.settled() : (twoStage ? 2 : 1) * pow(dimension, -0.25);
    tuner = createStepTuner(step, targetAcceptance, alike ? "near" : "far");
    updates++;
  }
  const state = { position: point.position, metric, stepSize: tuner.settled(), halvings, twoStage };
  return timed ? withDuration(state, treeSteps, resumed ? start.duration : undefined) : state;
}
