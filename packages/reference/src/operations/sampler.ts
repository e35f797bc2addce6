import { createRandom } from "@mmm/numerics";
import {
  type ChainState,
  type Convergence,
  climb,
  diagnose,
  draw,
  integrate,
  type Jump,
  type LogDensity,
  sample,
  type Transition,
  warmUp,
  warmUpFrom,
} from "@mmm/sampler";
import type { Operations } from "./operation.ts";

/**
 * A Gaussian; or the logarithms of independent Gamma(shape, 1) variables; or a standard normal whose density is zero
 * where the first coordinate is past `wall`; or independent Student-t variables, whose log density is not concave.
 */
type Target =
  { mean: number[]; precision: number[][] } | { shapes: number[] } | { wall: number } | { degrees: number };

function densityOf(target: Target): LogDensity {
  return (x, gradient) => {
    let sum = 0;
    for (let i = 0; i < x.length; i++) {
      if ("shapes" in target) {
        gradient[i] = target.shapes[i] - Math.exp(x[i]);
        sum += target.shapes[i] * x[i] - Math.exp(x[i]);
      } else if ("degrees" in target) {
        gradient[i] = (-(target.degrees + 1) * x[i]) / (target.degrees + x[i] * x[i]);
        sum -= ((target.degrees + 1) / 2) * Math.log1p((x[i] * x[i]) / target.degrees);
      } else if ("wall" in target) {
        gradient[i] = -x[i];
        sum -= x[0] > target.wall ? Infinity : (x[i] * x[i]) / 2;
      } else {
        gradient[i] = 0;
        for (let j = 0; j < x.length; j++) gradient[i] -= target.precision[i][j] * (x[j] - target.mean[j]);
        sum += (gradient[i] * (x[i] - target.mean[i])) / 2;
      }
    }
    return sum;
  };
}

const unitMetric = (dimension: number) => ({
  dense: 0,
  block: new Float64Array(0),
  scale: new Float64Array(dimension).fill(1),
});

/** `root` is lower triangular, and diagonal past its first `dense` rows. Its square is the inverse of the mass matrix. */
interface Chain {
  position: number[];
  root: number[][];
  dense: number;
  stepSize: number;
  halvings?: number;
  /** Each step is two leapfrog steps, and the force acts for 0.21178 of it at each end. */
  twoStage?: boolean;
  /** With it, a transition builds no tree: it runs for 0.3 to 0.95 of this time, in steps of 0.75 of `stepSize`. */
  duration?: number;
}

const stateOf = ({ position, root, dense, ...steps }: Chain) => ({
  ...steps,
  position: new Float64Array(position),
  metric: {
    dense,
    block: new Float64Array(root.slice(0, dense).flatMap((row) => row.slice(0, dense))),
    scale: Float64Array.from(root, (row, i) => row[i]),
  },
});

function chainOf({ position, metric: { dense, block, scale }, ...steps }: ChainState): Chain {
  const root = [...scale].map((own, i) =>
    [...scale].map((_, j) => (i < dense && j < dense ? block[i * dense + j] : i === j ? own : 0)),
  );
  return { ...steps, position: [...position], root, dense };
}

interface Warming {
  target: Target;
  iterations?: number;
  targetAcceptance?: number;
  /** How many leading coordinates get a dense metric. */
  dense?: number;
  halvings?: number;
  twoStage?: boolean;
  /** Whether to measure the chain's `duration`. */
  timed?: boolean;
  seed: number;
}

/** A run on a similar density, with its mean number of steps a draw. */
interface Earlier {
  draws: number[][];
  stepSize: number;
  leapfrogs: number;
}

const earlierOf = ({ draws, ...pace }: Earlier) => ({
  ...pace,
  draws: draws.map((own) => new Float64Array(own)),
});

export const operations = {
  /** Leapfrog steps under a unit metric, and the change in energy. */
  "sampler.leapfrog": (input: {
    target: Target;
    position: number[];
    momentum: number[];
    stepSize: number;
    steps: number;
  }) => integrate(densityOf(input.target), input, input.stepSize, input.steps),

  /** Where each start is after some transitions, with a unit metric and a fixed step. */
  "sampler.transitions": (input: {
    target: Target;
    starts: number[][];
    stepSize: number;
    /** How often a step that changes the energy by much may be halved. Default 0. */
    halvings?: number;
    /** What the trajectories follow in place of the target, which then corrects each transition. */
    steering?: Target;
    /** Before each trajectory, a jump reflects the first coordinate about this. */
    mirror?: number;
    /** As in a chain. */
    duration?: number;
    count: number;
    seed: number;
  }) => {
    const { mirror } = input;
    const jump: Jump | undefined =
      mirror === undefined ? undefined : { coordinates: [], move: (x) => x.set([2 * mirror - x[0]]) };
    const logDensity = densityOf(input.steering ?? input.target);
    const exact = input.steering && ((x: Float64Array) => densityOf(input.target)(x, x.slice()));
    const random = createRandom(input.seed);
    const metric = unitMetric(input.starts[0].length);
    return input.starts.map((start): number[] => {
      const state = {
        position: new Float64Array(start),
        metric,
        stepSize: input.stepSize,
        halvings: input.halvings,
        duration: input.duration,
      };
      return [...draw(logDensity, state, random, input.count, () => {}, jump, exact).position];
    });
  },

  /** For each start, where `count` separate NUTS transitions end, each with the momentum given and a unit metric. */
  "sampler.moves": (input: {
    target: Target;
    starts: { position: number[]; momentum: number[]; count: number }[];
    stepSize: number;
    seed: number;
  }): number[][][] => {
    const logDensity = densityOf(input.target);
    const stream = createRandom(input.seed);
    return input.starts.map(({ position, momentum, count }) => {
      // A transition draws normals for its momentum alone.
      let drawn = 0;
      const random = { ...stream, normal: () => momentum[drawn++ % momentum.length] };
      const metric = unitMetric(position.length);
      const state = { position: new Float64Array(position), metric, stepSize: input.stepSize };
      return Array.from({ length: count }, () => [...draw(logDensity, state, random, 1, () => {}).position]);
    });
  },

  /** One transition with the momentum given: where it ends, and what it reports. */
  "sampler.transition": (input: {
    target: Target;
    chain: Chain;
    momentum: number[];
    seed: number;
  }): Transition & { position: number[] } => {
    let drawn = 0;
    const random = { ...createRandom(input.seed), normal: () => input.momentum[drawn++] };
    const reports: Transition[] = [];
    const end = draw(densityOf(input.target), stateOf(input.chain), random, 1, (_, own) => reports.push(own));
    const [{ acceptance, treeDepth, leapfrogs, divergent, energy }] = reports;
    return { position: [...end.position], acceptance, treeDepth, leapfrogs, divergent, energy };
  },

  /** The chain after a warm-up, which may resume an earlier one, and how many iterations were reported. */
  "sampler.warmUp": (input: Warming & { start: number[] | Chain }): Chain & { reported: number } => {
    let reported = 0;
    const start = Array.isArray(input.start) ? input.start : stateOf(input.start);
    const options = { ...input, onIteration: () => reported++ };
    return {
      ...chainOf(warmUp(densityOf(input.target), start, createRandom(input.seed), options)),
      reported,
    };
  },

  /** The chain after a short warm-up from an earlier run's draws, unless that gives up. */
  "sampler.warmUpFrom": (input: Warming & { start: number[]; earlier: Earlier }): { chain?: Chain } => {
    const end = warmUpFrom(
      densityOf(input.target),
      input.start,
      earlierOf(input.earlier),
      createRandom(input.seed),
      input,
    );
    return end ? { chain: chainOf(end) } : {};
  },

  /**
   * The target and its mirror image in the first coordinate, with a jump between the two before each trajectory. It gives
   * the chain after either kind of warm-up, the jumps made by then, and the first coordinate of the draws that follow.
   */
  "sampler.mirrored": (
    input: Warming & { start: number[]; earlier?: Earlier; draws: number },
  ): { chain?: Chain; jumps: number; first: number[] } => {
    const [half, random, first] = [densityOf(input.target), createRandom(input.seed), [] as number[]];
    const logDensity: LogDensity = (x, gradient) => {
      const value = half(x.with(0, Math.abs(x[0])), gradient);
      gradient[0] *= Math.sign(x[0]);
      return value;
    };
    let made = 0;
    const jump: Jump = {
      coordinates: [0],
      move(x) {
        x[0] = -x[0];
        made++;
      },
    };
    const end = input.earlier
      ? warmUpFrom(logDensity, input.start, earlierOf(input.earlier), random, { ...input, jump })
      : warmUp(logDensity, input.start, random, { ...input, jump });
    const jumps = made;
    if (end) draw(logDensity, end, random, input.draws, ([x]) => first.push(x), jump);
    return { ...(end && { chain: chainOf(end) }), jumps, first };
  },

  /** Warm-up and draws. Each coordinate's draws run chain after chain. */
  "sampler.sample": (input: {
    target: Target;
    start: number[];
    chains?: number;
    draws?: number;
    /** Of warm-up. */
    iterations?: number;
    seed?: number;
  }) => {
    const logDensity = densityOf(input.target);
    /** The first point at which the density was asked for, and how many were. */
    const asked = { first: [] as number[], count: 0 };
    const watched: LogDensity = (x, gradient) => {
      if (asked.count++ === 0) asked.first = [...x];
      return logDensity(x, gradient);
    };
    const { coordinates, divergences, leapfrogs } = sample(watched, input.start, input);
    return { coordinates: coordinates.map((draws) => [...draws]), divergences, leapfrogs, asked };
  },

  /** A position near the mode. */
  "sampler.climb": (input: { target: Target; start: number[]; iterations?: number }): number[] => [
    ...climb(densityOf(input.target), input.start, input.iterations),
  ],

  /** R̂, ESS and the standard error of the mean, from equal chains. */
  "sampler.diagnose": (input: { chains: number[][] }): Convergence =>
    diagnose(input.chains.flat(), input.chains.length),
} satisfies Operations;
