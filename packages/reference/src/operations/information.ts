import {
  type Cadence,
  type Estimate,
  type ExperimentRequest,
  type Information,
  type Plan,
  type PlanRequest,
  type ResponseDraws,
  responseAt,
} from "@mmm/core";
import {
  choiceAmong,
  drawsNeeded,
  evpi,
  evsi,
  type Gaussian,
  gaussianSample,
  type Problem,
  priceExperiments,
} from "@mmm/evpi";
import { scalesOf, testNoise } from "@mmm/model";
import { planBudget } from "@mmm/optimizer";
import { type DrawJson, fitFrom, type ModelJson } from "./model/json.ts";
import type { Operations } from "./operation.ts";

/** A Gaussian belief, with how many points to draw from it. */
interface GaussianInput extends Gaussian {
  readonly points?: number;
  readonly seed?: number;
}

interface DecisionInput {
  /** Gaussian, or equally likely draws in `batches` independent runs. */
  readonly belief: GaussianInput | { readonly draws: number[][]; readonly batches?: number };
  /** Pick one of `actions`, which pays its dot product with the state `a`; or split `budget` for `Σ aᵢ√bᵢ`. */
  readonly decision: { readonly actions: number[][] } | { readonly budget: number };
  /** What is done without information: a weight for each of `actions`, or each `√bᵢ`. Default: the best. */
  readonly today?: number[];
}

interface MarketInput {
  /** Money against spend over the window: a cubic through `values` and `slopes`, each given a draw a row. */
  readonly curves: {
    readonly channel: string;
    readonly geo?: string;
    readonly current: number;
    readonly knots: number[];
    readonly values: number[][];
    readonly slopes: number[][];
  }[];
  /** The length of the planning window. */
  readonly periods: number;
  readonly residualSd: number;
  readonly maxLag: number;
  /** Where errors persist, the noise in a total over `n` periods has the sd `residualSd · n^noiseExponent`. */
  readonly noiseExponent?: number;
  /** The periods that a channel waits for its carry-over, in place of `maxLag`. */
  readonly waits?: { readonly channel: string; readonly periods: number }[];
  /** Whether the draws keep a doubt about unseen demand even where there is none. */
  readonly hedged?: boolean;
  readonly regions?: number;
  readonly cadence: Cadence;
  readonly kpiUnit?: "money" | "count";
  readonly plan?: PlanRequest;
  readonly request?: ExperimentRequest;
}

const sampleOf = (belief: GaussianInput) =>
  gaussianSample(belief, { draws: belief.points, seed: belief.seed });

const weigh = (weights: number[], state: ArrayLike<number>) =>
  weights.reduce((total, weight, k) => total + weight * state[k], 0);

/** `√bᵢ ∝ max(aᵢ, 0)`. Where no channel helps, nothing is spent. */
function rootSplit(budget: number): Problem["best"] {
  return (state) => {
    const useful = Array.from(state, (a) => Math.max(a, 0));
    const norm = Math.sqrt(weigh(useful, useful)) || 1;
    return useful.map((a) => (Math.sqrt(budget) * a) / norm);
  };
}

function pose({ belief, decision, today }: DecisionInput) {
  const sample = "draws" in belief ? belief : sampleOf(belief);
  const problem =
    "budget" in decision
      ? { ...sample, best: rootSplit(decision.budget) }
      : choiceAmong<number[], ArrayLike<number>>(decision.actions, sample, weigh);
  return { states: sample.draws, problem: { ...problem, today } };
}

function responseOf({ curves, periods }: MarketInput): ResponseDraws {
  return {
    draws: curves[0].values.length,
    window: { start: "2024-01-01", end: "2024-12-29", periods },
    curves: curves.map(({ knots, values, slopes, ...curve }) => ({
      ...curve,
      observedMax: knots[knots.length - 1],
      knots: new Float64Array(knots),
      values: new Float64Array(values.flat()),
      slopes: new Float64Array(slopes.flat()),
    })),
  };
}

/** The slope of a channel's chord from its current spend to the changed one, in each draw. */
function chords({ draws, curves }: ResponseDraws, channel: string, change: number): Float64Array {
  const own = curves.filter((curve) => curve.channel === channel);
  const moved = change * own.reduce((total, { current }) => total + current, 0);
  const slopes = new Float64Array(draws);
  for (const curve of own)
    for (let draw = 0; draw < draws; draw++)
      slopes[draw] +=
        (responseAt(curve, draw, (1 + change) * curve.current) - responseAt(curve, draw, curve.current)) /
        moved;
  return slopes;
}

export const operations = {
  /** The expected value of perfect information about the state. */
  "information.evpi": (input: DecisionInput): Estimate => evpi(pose(input).problem),

  /** The expected value of a study that reads `direction · state`, or else `quantity`, with normal noise. */
  "information.evsi": (
    input: DecisionInput & {
      readonly study: ({ readonly direction: number[] } | { readonly quantity: number[] }) & {
        readonly se: number;
      };
    },
  ): Estimate => {
    const { states, problem } = pose(input);
    const { study } = input;
    const quantity =
      "quantity" in study ? study.quantity : states.map((state) => weigh(study.direction, state));
    return evsi(problem, { quantity, se: study.se });
  },

  /** Draws of a Gaussian belief, in `batches` independently scrambled Sobol sets. */
  "information.sample": (belief: GaussianInput): { draws: number[][]; batches?: number } => {
    const { draws, batches } = sampleOf(belief);
    return { draws: draws.map((draw) => Array.from(draw)), batches };
  },

  /** How many independent draws put a mean within `tolerance` at `z` standard errors, 3 by default. */
  "information.size": (wanted: { sd: number; tolerance: number; z?: number }): number => drawsNeeded(wanted),

  /** Plans a budget and prices experiments, each of which measures a chord of its channel's curve. */
  "information.experiments": (input: MarketInput): { plan: Plan; information: Information } => {
    const response = responseOf(input);
    const plan = planBudget(response, input.plan, { frontier: false });
    const secants = ({ channel, change }: { channel: string; change: number }) =>
      chords(response, channel, change);
    const { residualSd, noiseExponent, waits, maxLag } = input;
    const setting = {
      ...input,
      ...{ response, plan, secants },
      noiseOver: noiseExponent ? (periods: number) => residualSd * periods ** noiseExponent : undefined,
      waitFor: waits && ((name: string) => waits.find(({ channel }) => channel === name)?.periods ?? maxLag),
    };
    return { plan, information: priceExperiments(setting, input.request) };
  },

  /** The sd of the noise that a test of each length must overcome, given each region's noise scale. Empty if errors do not persist. */
  "information.noise": (
    input: ModelJson & { draws: DrawJson[]; noise: number[]; lengths: number[] },
  ): number[] => {
    const fit = fitFrom(input);
    const scales = scalesOf(fit);
    const regions = scales.regions?.map((region, g) => ({ ...region, noise: input.noise[g] }));
    const noiseOver = testNoise({ ...fit, scales: { ...scales, regions } });
    return noiseOver ? input.lengths.map(noiseOver) : [];
  },
} satisfies Operations;
