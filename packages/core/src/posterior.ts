import type { Panel } from "./panel.ts";
import type { Scales } from "./scales.ts";
import type { ModelSpec } from "./spec.ts";
import type { EvidenceTerm } from "./study.ts";

/** One channel's draws. Like every array of draws, each runs chain after chain. */
export interface ChannelDraws {
  readonly name: string;
  /** Contribution over spend. For an organic channel, contribution over the total KPI. */
  readonly roi: Float64Array;
  readonly decay: Float64Array;
  readonly half: Float64Array;
  /** Only with a learned Hill slope. */
  readonly slope?: Float64Array;
  /** Periods to the peak effect. Only with delayed adstock. */
  readonly delay?: Float64Array;
  /** Only with Weibull adstock. Above 1 the effect peaks late, and below 1 it has a long tail. */
  readonly lagShape?: Float64Array;
  /** Only with reach and frequency: the Hill curve of a person's response to the frequency. */
  readonly frequencyHalf?: Float64Array;
  readonly frequencySlope?: Float64Array;
  /** Only for a varying effect: the sd of its logarithm's change in a year, and the weight of each cosine in it, from 1. */
  readonly variation?: Float64Array;
  readonly [wave: `wave${number}`]: Float64Array | undefined;
  /** The exposure before the first row, as a multiple of the usual one. Only where some of it is unknown. */
  readonly earlier?: Float64Array;
  /** What hidden demand adds to the standardised KPI for each sd of the exposure. Only with that term. */
  readonly demand?: Float64Array;
  /** The share of that term which follows the exposure around a period, and not in it alone. */
  readonly lasting?: Float64Array;
  /** Only with several regions. */
  readonly spread?: Float64Array;
  /** The coefficient in each region, at `draw · regions + region`. */
  readonly beta: Float64Array;
}

/** What the sampler recorded at each draw. */
export interface SamplerStats {
  readonly logDensity: Float64Array;
  readonly acceptance: Float64Array;
  readonly stepSize: Float64Array;
  readonly treeDepth: Float64Array;
  readonly leapfrogs: Float64Array;
  /** 1 or 0. */
  readonly divergent: Float64Array;
  readonly energy: Float64Array;
}

/** Draws of every parameter. `sigma`, `level` and `gamma` are on the scale of the standardised KPI. */
export interface Posterior {
  readonly chains: number;
  /** Per chain. */
  readonly draws: number;
  readonly channels: readonly ChannelDraws[];
  readonly organic: readonly ChannelDraws[];
  readonly sigma: Float64Array;
  /** With persistent errors: the share of a shock that lasts into the next period, and the sd of the level's step. */
  readonly persistence?: Float64Array;
  readonly drift?: Float64Array;
  /** The same three for the regions' deviations from the market. */
  readonly regionSigma?: Float64Array;
  readonly regionPersistence?: Float64Array;
  readonly regionDrift?: Float64Array;
  /** With pooled priors: how far the market's log returns lie above the prior's. */
  readonly returnLevel?: Float64Array;
  /** At `draw · regions + region`. */
  readonly level: Float64Array;
  /** The names of the baseline's terms: trend, seasons, knots and controls. */
  readonly terms: readonly string[];
  /** At `draw · terms.length + term`. */
  readonly gamma: Float64Array;
  readonly stats: SamplerStats;
}

/** Convergence over each channel's `roi` and shape, and the parameters of the errors. */
export interface Diagnostics {
  /** R̂ ≤ 1.01, bulk ESS ≥ 400, and under 1% of draws divergent. */
  readonly converged: boolean;
  readonly maxRhat: number;
  readonly minEss: number;
  readonly minTailEss: number;
  readonly divergences: number;
}

/**
 * How a channel's volume follows the channels that drive it: a fit of its own, with that volume as its KPI. A driver's
 * `roi` in it is the spend that one unit of its own spend induces. Each draw goes with the same draw of the whole fit.
 */
export interface Link {
  readonly channel: string;
  readonly scales: Scales;
  readonly posterior: Posterior;
}

/** A posterior with everything that it was fitted to: all that later stages need. */
export interface Fit {
  readonly panel: Panel;
  readonly spec: ModelSpec;
  /** Every fit that is sampled or loaded has them. Without them, they are measured on `panel`. */
  readonly scales?: Scales;
  readonly evidence: readonly EvidenceTerm[];
  readonly seed: number;
  readonly posterior: Posterior;
  /** Only where some channel has `drivenBy`. Each comes after those of the channels that drive it. */
  readonly links?: readonly Link[];
  /** The worst of the posterior's and the links'. */
  readonly diagnostics: Diagnostics;
}
