import { createRandom } from "@mmm/numerics";
import { type ChainState, draw, warmUp } from "@mmm/sampler";
import { createDensity, type Density } from "../density/density.ts";
import type { Problem } from "../density/problem.ts";
import type { Tuning } from "../density/tuning.ts";
import { type Draws, emptyDraws } from "../parameters.ts";
import { recordParameters, recordTransition } from "./record.ts";
import { startOf } from "./start.ts";
import { steeringFrom } from "./steering.ts";
import { type Earlier, warmStart } from "./warm-start.ts";

/** Where a chain stopped, and the coordinates that it was using. */
export interface Checkpoint {
  readonly tunings: readonly Tuning[];
  readonly state: ChainState;
}

/** One stretch of one chain. Its result depends on nothing else, so any thread may run it. */
export interface ChainTask {
  readonly problem: Problem;
  /** Tasks of one problem share this number, which survives the copy to a worker. */
  readonly problemId: number;
  readonly seed: number;
  readonly chain: number;
  readonly round: number;
  readonly warmup: number;
  readonly draws: number;
  readonly targetAcceptance: number;
  readonly twoStage: boolean;
  readonly timed: boolean;
  readonly from?: Checkpoint;
  /** With it, a new chain tries a short warm-up in place of `warmup`. */
  readonly earlier?: Earlier;
}

export interface ChainResult {
  readonly draws: Draws;
  readonly checkpoint: Checkpoint;
}

/** Past this many coordinates, a dense metric needs more warm-up than it repays. */
const DENSE_LIMIT = 72;
/** A step that meets the floor, or the edge of a steep curve, may be taken in up to 16 parts. */
const HALVINGS = 4;

let last: { problemId: number; density: Density } | undefined;

/** A thread's next chain is usually of the same problem. Reusing the density also keeps its compiled code valid. */
function densityOf({ problem, problemId }: ChainTask): Density {
  if (last?.problemId !== problemId) last = { problemId, density: createDensity(problem) };
  return last.density;
}

/** `onIteration` is called once for each iteration of warm-up and each draw. */
export function runChain(task: ChainTask, onIteration: () => void): ChainResult {
  const { problem, from, earlier, warmup, targetAcceptance, twoStage, timed } = task;
  const random = createRandom(task.seed).split(task.chain).split(task.round);
  const density = densityOf(task);
  const { channels, dimension, global } = density;
  if (from) for (const [c, channel] of channels.entries()) channel.tuning = from.tunings[c];

  const dense = dimension <= DENSE_LIMIT / 2 ? dimension : Math.min(global, DENSE_LIMIT);
  const stepping = { targetAcceptance, halvings: HALVINGS, twoStage };
  const start = from?.state.position ?? startOf(density, random, stepping);
  const { rough, logDensity, jump } = steeringFrom(density, start, random);
  const options = { ...stepping, iterations: warmup, dense, timed, jump, onIteration };
  const short =
    !from && earlier && warmStart(density, logDensity, start, earlier, task.chain, random, options);
  const warm = short || warmUp(logDensity, from?.state ?? start, random, options);
  let value = Number.NaN;
  const exact = (position: Float64Array) => {
    value = density.value(position);
    return value;
  };
  const draws = emptyDraws(problem.design, task.draws);
  draws.stats.stepSize.fill(warm.stepSize);
  const state = draw(
    logDensity,
    warm,
    random,
    task.draws,
    (position, transition, i) => {
      recordParameters(density, rough ? value : exact(position), random, draws, i);
      recordTransition(transition, draws, i);
      onIteration();
    },
    jump,
    rough ? exact : undefined,
  );
  return { draws, checkpoint: { tunings: channels.map(({ tuning }) => tuning), state } };
}
