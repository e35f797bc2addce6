import type { Design, Medium } from "../design.ts";
import type { Kernel, Matrix, Vector } from "../kernel/kernel.ts";
import { Contrast } from "../media/contrast.ts";
import { Transform } from "../media/transform.ts";
import { waveCount } from "../media/varying.ts";
import { softplus } from "../softplus.ts";
import { Block } from "./block.ts";
import { channelPasses } from "./channel-passes.ts";
import type { Demand } from "./demand.ts";
import type { Hierarchy } from "./hierarchy.ts";
import type { Passes, Roughness } from "./passes.ts";
import type { Measurement } from "./problem.ts";
import { type Tuning, untuned } from "./tuning.ts";
import { WavesBlock } from "./waves.ts";

/** The kernel's arrays that all channels share. Matrices have a row for each region. */
export interface Rows {
  readonly kernel: Kernel;
  readonly money: Matrix;
  /** What the media leave of `y` on the way forward, and the likelihood's score on the way back. */
  readonly remainder: Matrix;
  /** Four numbers for each region. */
  readonly scratch: Vector;
  readonly roughness: Roughness;
}

/** Leaves the variance of a constant series a little above its rounding error. */
const CENTRING = 1 - 1e-6;

/** The channel in one region. The sums are of its effect at a coefficient of 1. */
interface Region {
  contribution: number;
  mean: number;
  /** The sum of squares about the mean. */
  squares: number;
}

/** A study, with what the model predicts for it at `k` = 1. Without a contrast, it measures `roi` itself. */
interface Study extends Measurement {
  readonly contrast: Contrast | undefined;
  prediction: number;
}

/** One channel's part of the log density. Its coefficient in a region is `k` times that region's factor. */
export class Channel {
  readonly medium: Medium;
  readonly shape: Block;
  readonly hierarchy: Hierarchy | undefined;
  readonly demand: Demand | undefined;
  readonly factors: Float64Array;
  readonly studies: readonly Study[];
  /** The coordinate of the size. */
  readonly at: number;
  readonly untuned: Tuning;
  tuning: Tuning;
  k = 0.5;
  roi = 0.5;
  logRoi = 0.5;
  /** In: the prior's derivative. */
  byLogRoi = 0.5;
  /** At `k` = 1, over all regions. */
  contribution = 0.5;
  squares = 0.5;
  /** Of the map from the size's coordinate to log `roi`. */
  logJacobian = 0.5;
  /**
   * What the tuning's precisions are multiplied by. As the demand takes more of a size, the channel's own swing shrinks,
   * and the data knows less of its regions and its waves.
   */
  sharpness = 0.5;
  private size = 0.5;
  /** Of the shape and the regional factors. */
  private logPrior = 0.5;
  /** Those that the last evaluation took. */
  private passes: Passes;
  private rough: Passes | undefined;
  private readonly choice: ReturnType<typeof channelPasses>;
  /** Whether a study needs the transform, whichever passes are taken. */
  private readonly contrasted: boolean;
  private readonly rows: Rows;
  private readonly transform: Transform;
  private readonly regions: readonly Region[];

  constructor(
    design: Design,
    c: number,
    studies: readonly Measurement[],
    rows: Rows,
    at: number,
    { shapeAt, hierarchy, demand }: { shapeAt: number; hierarchy?: Hierarchy; demand?: Demand },
  ) {
    const transform = new Transform(rows.kernel, design.media[c], design.maxLag);
    this.medium = design.media[c];
    this.rows = rows;
    this.at = at;
    this.transform = transform;
    const { varying } = this.medium;
    this.shape = varying
      ? new WavesBlock(transform, shapeAt, varying, this)
      : new Block(transform.parameters, shapeAt, transform.values, transform.gradient, transform.warp);
    this.hierarchy = hierarchy;
    this.demand = demand;
    this.factors = hierarchy?.factors ?? Float64Array.of(1);
    this.choice = channelPasses(design, c, transform, { money: rows.money, score: rows.remainder });
    this.passes = this.choice.exact;
    this.contrasted = studies.some(({ window }) => !window.whole);
    this.regions = Array.from(this.factors, () => ({ contribution: 0.5, mean: 0.5, squares: 0.5 }));
    this.studies = studies.map((study) => ({
      ...study,
      contrast: study.window.whole ? undefined : new Contrast(transform, design.regions, study.scenarios),
      prediction: 0.5,
    }));
    this.untuned = untuned(
      this.medium.prior.mu,
      studies.length,
      varying ? waveCount(varying) : 0,
      design.regions,
    );
    this.tuning = this.untuned;
  }

  /** The norm of the contribution's swings about each region's mean, on the scale of `y`. */
  amplitude(): number {
    return this.k * Math.sqrt(this.squares);
  }

  /** Sets `sharpness` where anything uses it, and returns the demand's `excess`. */
  readDemand(position: Float64Array): number {
    const excess = this.demand?.excess(position) ?? 1;
    const used = excess !== 1 && (this.hierarchy || this.medium.varying);
    this.sharpness = used ? Math.exp(-2 * this.tuning.amplitude * Math.log(excess)) : 1;
    return excess;
  }

  private transformRegions(): void {
    const { regions, factors, choice } = this;
    const { scratch: moments, money, roughness } = this.rows;
    if (roughness.on) this.rough ??= choice.makeRough();
    this.passes = (roughness.on && this.rough) || choice.exact;
    if (this.passes === choice.exact || this.contrasted) this.transform.prepare();
    this.passes.forward(moments);
    let contribution = 0;
    let squares = 0;
    for (let g = 0; g < regions.length; g++) {
      const region = regions[g];
      region.mean = (CENTRING * moments[3 * g]) / money.width;
      region.squares = moments[3 * g + 1] - moments[3 * g] * region.mean;
      region.contribution = moments[3 * g + 2];
      contribution += factors[g] * region.contribution;
      squares += factors[g] * factors[g] * region.squares;
    }
    this.contribution = contribution;
    this.squares = squares;
  }

  /** Sets `k` and all that it follows from. */
  private read(position: Float64Array): void {
    const { factors, tuning, studies, hierarchy } = this;
    const { total } = this.medium;
    const excess = this.readDemand(position);
    this.size = softplus(position[this.at]);
    this.logPrior =
      this.shape.read(position) + (hierarchy?.read(position, this.sharpness * tuning.precision) ?? 0);
    this.transformRegions();

    const unitRoi = this.contribution / total;
    const logUnitRoi = Math.log(unitRoi);
    let logUnitSize =
      tuning.roi * logUnitRoi + tuning.amplitude * 0.5 * Math.log(this.squares * excess * excess);
    for (let s = 0; s < studies.length; s++) {
      studies[s].prediction = studies[s].contrast?.evaluate(factors) ?? unitRoi;
      if (tuning.studies[s] > 0) logUnitSize += tuning.studies[s] * Math.log(studies[s].prediction);
    }
    const logSize = Math.log(this.size);
    const logK = logSize + tuning.offset - logUnitSize;
    const k = Math.exp(logK);
    this.k = k;
    this.roi = k * unitRoi;
    // The softplus has the derivative exp(x − softplus(x)).
    this.logJacobian = position[this.at] - this.size - logSize;
    this.logRoi = logK + logUnitRoi;
  }

  /**
   * Takes the channel from the remainder, and returns its log density but for the priors on `roi` and `demand`. Unless it
   * has `moved`, its coordinates are those that it last had, and `backward` may not follow.
   */
  forward(position: Float64Array, moved: boolean): number {
    if (moved) this.read(position);
    const { factors, k, studies } = this;
    let logDensity = this.logPrior + this.logJacobian;
    for (const { precision, prediction, estimate } of studies)
      logDensity -= 0.5 * precision * (k * prediction - estimate) ** 2;
    const { kernel, remainder, scratch } = this.rows;
    for (let g = 0; g < factors.length; g++) {
      scratch[3 * g] = 0;
      scratch[3 * g + 1] = 1;
      scratch[3 * g + 2] = -k * factors[g];
    }
    kernel.mix(remainder, scratch, remainder, this.passes.effect);
    return logDensity;
  }

  /** Writes the gradient in the channel's coordinates, once the remainder has become the score. */
  backward(position: Float64Array, gradient: Float64Array): void {
    const { factors, k, tuning, studies, regions, hierarchy, demand } = this;
    const { kernel, remainder: score, scratch: weights } = this.rows;
    // The demand is a multiple of the amplitude, `k · √squares`.
    const byLogAmplitude = demand?.byLog ?? 0;
    let byLogK = this.byLogRoi + byLogAmplitude;
    kernel.dots(weights, score, this.passes.effect);
    for (let g = 0; g < regions.length; g++) {
      const byLogFactor = k * factors[g] * weights[g];
      if (hierarchy) hierarchy.byLogFactor[g] = byLogFactor;
      byLogK += byLogFactor;
    }
    for (const { precision, prediction, estimate } of studies)
      byLogK += precision * (estimate - k * prediction) * k * prediction;
    const rise = Math.exp(position[this.at] - this.size);
    gradient[this.at] = ((byLogK - 1) * rise) / this.size + (1 - rise);

    // At a fixed size, `k` falls as the sums that define the size rise.
    let byContribution = (this.byLogRoi - byLogK * tuning.roi) / this.contribution;
    const bySquares = (0.5 * (byLogAmplitude - byLogK * tuning.amplitude)) / this.squares;
    for (let s = 0; s < studies.length; s++) {
      const { precision, prediction, estimate, contrast } = studies[s];
      const throughK = tuning.studies[s] > 0 ? (byLogK * tuning.studies[s]) / prediction : 0;
      const byPrediction = precision * (estimate - k * prediction) * k - throughK;
      if (contrast) this.backwardThrough(contrast, byPrediction);
      else byContribution += byPrediction / this.medium.total;
    }
    for (let g = 0; g < regions.length; g++) {
      const { contribution, mean, squares } = regions[g];
      const byDeviation = 2 * bySquares * factors[g] * factors[g];
      weights[4 * g] = -byDeviation * mean;
      weights[4 * g + 1] = byDeviation;
      weights[4 * g + 2] = byContribution * factors[g];
      weights[4 * g + 3] = k * factors[g];
      if (hierarchy)
        hierarchy.byLogFactor[g] += byContribution * factors[g] * contribution + byDeviation * squares;
    }
    this.passes.backward(weights);
    this.shape.writeGradient(gradient);
    hierarchy?.writeGradient(position, gradient);
    const byLogSharpness = this.shape.byLogPrecision + (hierarchy?.byLogPrecision ?? 0);
    demand?.writeGradient(-(byLogK + 2 * byLogSharpness) * tuning.amplitude, gradient);
  }

  private backwardThrough(contrast: Contrast, byValue: number): void {
    const { factors, hierarchy } = this;
    contrast.backward(factors, byValue);
    if (!hierarchy) return;
    for (let g = 0; g < factors.length; g++)
      hierarchy.byLogFactor[g] += byValue * factors[g] * contrast.byRegion[g];
  }
}
