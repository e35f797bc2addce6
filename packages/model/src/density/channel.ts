import type { Design, Medium } from "../design.ts";
import { type Buffers, DECAY, DELAY, SHAPE } from "../kernel/kernel.ts";
import { createLagWeights, type LagWeights, setLagWeights } from "../kernel/lag-weights.ts";
import type { Hierarchy } from "./hierarchy.ts";
import { createPrediction, type Prediction, predict } from "./prediction.ts";
import type { Measurement, Problem } from "./problem.ts";
import { readShape, writeShapeGradient } from "./shape.ts";
import { softplus } from "./softplus.ts";

/**
 * How a channel's size is given a coordinate. Any tuning leaves the posterior unchanged.
 *
 * The prior speaks of `roi`, the data of the contribution's amplitude over time, and each study of its own
 * prediction. Each of those is `k` times a function of the shape, so a tight one makes a curved ridge in `roi`.
 * The size is their weighted geometric mean, which straightens the ridge. It is the softplus of the coordinate:
 * logarithmic where the prior rules, and linear where the likelihood does.
 */
export interface Tuning {
  /** The weights add up to 1. */
  readonly roi: number;
  readonly amplitude: number;
  readonly studies: readonly number[];
  /** The logarithm of the size's unit. */
  readonly offset: number;
  /** The hierarchy's. */
  readonly precision: number;
}

/** Before tuning, the prior's median `roi` lies this far below 0, where the softplus is all but exponential. */
export const UNTUNED_SHIFT = 8;

/** Leaves the amplitude of a constant series a little above its rounding error. */
const CENTRING = 1 - 1e-6;

/** One channel's part of the log density. Its methods run in order, between the kernel's passes. */
export class Channel {
  readonly medium: Medium;
  readonly shape: Float64Array;
  readonly beta: Float64Array;
  readonly hierarchy: Hierarchy | undefined;
  /** The coordinate of the size. Those of the shape follow it. */
  readonly at: number;
  /** Studies that measure `roi` itself, and the others with their predictions at `k` = 1. */
  readonly direct: readonly Measurement[];
  readonly windowed: readonly Measurement[];
  readonly predictions: readonly Prediction[];
  readonly untuned: Tuning;
  tuning: Tuning;
  k = 0.5;
  roi = 0.5;
  /** At `k` = 1: the contribution, and the sum of its squared swings about each region's mean. */
  money = 0.5;
  swing = 0.5;
  /** Of the map from the size's coordinate to log `roi`. */
  logJacobian = 0.5;
  private size = 0.5;
  private byLogRoi = 0.5;
  private readonly design: Design;
  private readonly buffers: Buffers;
  private readonly index: number;
  private readonly factors: Float64Array;
  private readonly weights: LagWeights;
  private readonly pull = new Float64Array(SHAPE);

  constructor(
    { design, measurements }: Problem,
    buffers: Buffers,
    index: number,
    at: number,
    hierarchy?: Hierarchy,
  ) {
    const own = measurements.filter(({ window }) => window.channel === index);
    this.design = design;
    this.buffers = buffers;
    this.index = index;
    this.at = at;
    this.medium = design.media[index];
    this.shape = buffers.shapes.subarray(SHAPE * index, SHAPE * (index + 1));
    this.beta = buffers.beta.subarray(index * design.regions, (index + 1) * design.regions);
    this.hierarchy = hierarchy;
    this.factors = hierarchy?.factors ?? Float64Array.of(1);
    this.weights = createLagWeights(design.maxLag);
    this.direct = own.filter(({ window }) => window.whole);
    this.windowed = own.filter(({ window }) => !window.whole);
    this.predictions = this.windowed.map(({ window }) => createPrediction(window));
    const studies = this.windowed.map(() => 0);
    this.untuned = {
      roi: 1,
      amplitude: 0,
      studies,
      offset: this.medium.prior.mu + UNTUNED_SHIFT,
      precision: 0,
    };
    this.tuning = this.untuned;
  }

  /** Before `transform`. Returns the log prior of all but the size. */
  readShape(position: Float64Array): number {
    const logPrior = readShape(this.medium, this.design.maxLag, position, this.at + 1, this.shape);
    if (!this.hierarchy) return logPrior;
    this.hierarchy.precision = this.tuning.precision;
    return logPrior + this.hierarchy.read(position);
  }

  private variation(g: number): number {
    const { moments, beta } = this.buffers;
    const at = this.index * this.design.regions + g;
    const sum = moments[beta.length + at];
    return moments[2 * beta.length + at] - (CENTRING * sum * sum) / this.design.periods;
  }

  /** After `transform`. Sets `beta`, and returns the log prior of the size with the log likelihood of the studies. */
  readSize(position: Float64Array): number {
    const { factors, tuning, windowed, predictions, shape, design } = this;
    const { prior, total, delayed } = this.medium;
    let money = 0;
    let swing = 0;
    for (let g = 0; g < factors.length; g++) {
      money += factors[g] * this.buffers.moments[this.index * factors.length + g];
      swing += factors[g] * factors[g] * this.variation(g);
    }
    const logUnitRoi = Math.log(money / total);
    let logUnit = tuning.roi * logUnitRoi + 0.5 * tuning.amplitude * Math.log(swing);
    if (windowed.length > 0) setLagWeights(this.weights, shape[DECAY], delayed, shape[DELAY]);
    for (let s = 0; s < windowed.length; s++) {
      predict(predictions[s], design, windowed[s].window, shape, this.weights, factors);
      if (tuning.studies[s] > 0) logUnit += tuning.studies[s] * Math.log(predictions[s].value);
    }

    this.size = softplus(position[this.at]);
    const logSize = Math.log(this.size);
    const logK = logSize + tuning.offset - logUnit;
    const k = Math.exp(logK);
    const roi = (k * money) / total;
    for (let g = 0; g < factors.length; g++) this.beta[g] = k * factors[g];
    this.k = k;
    this.roi = roi;
    this.money = money;
    this.swing = swing;
    // The softplus has the derivative exp(x − softplus(x)).
    this.logJacobian = position[this.at] - this.size - logSize;

    const z = (logK + logUnitRoi - prior.mu) / prior.sigma;
    let logDensity = this.logJacobian - 0.5 * z * z;
    this.byLogRoi = -z / prior.sigma;
    for (let s = 0; s < this.direct.length; s++) {
      const { estimate, precision } = this.direct[s];
      logDensity -= 0.5 * precision * (roi - estimate) ** 2;
      this.byLogRoi -= precision * (roi - estimate) * roi;
    }
    for (let s = 0; s < windowed.length; s++) {
      logDensity -= 0.5 * windowed[s].precision * (k * predictions[s].value - windowed[s].estimate) ** 2;
    }
    return logDensity;
  }

  /** The derivative of a windowed study's log likelihood in its prediction at `k` = 1. */
  private studyPull(s: number): number {
    const { estimate, precision } = this.windowed[s];
    return precision * (estimate - this.k * this.predictions[s].value) * this.k;
  }

  /** After `correlate`, given `1/σ²`. Sets the kernel's adjoint, and writes the gradient in all but the shape. */
  writeSizeGradient(position: Float64Array, noisePrecision: number, gradient: Float64Array): void {
    const { factors, beta, tuning, windowed, predictions, hierarchy, pull } = this;
    const { overlaps, moments, adjoint } = this.buffers;
    const first = this.index * factors.length;
    let byLogK = this.byLogRoi;
    for (let g = 0; g < factors.length; g++) byLogK += noisePrecision * beta[g] * overlaps[first + g];
    for (let s = 0; s < windowed.length; s++) byLogK += this.studyPull(s) * predictions[s].value;
    const rise = Math.exp(position[this.at] - this.size);
    gradient[this.at] = ((byLogK - 1) * rise) / this.size + (1 - rise);

    const byMoney = (this.byLogRoi - byLogK * tuning.roi) / this.money;
    const bySwing = (-byLogK * tuning.amplitude) / this.swing;
    for (let g = 0, at = first; g < factors.length; g++, at++) {
      const ofHill = bySwing * factors[g] * factors[g];
      adjoint[4 * at] = noisePrecision * beta[g];
      adjoint[4 * at + 1] = byMoney * factors[g];
      adjoint[4 * at + 2] = ofHill;
      adjoint[4 * at + 3] = (-ofHill * CENTRING * moments[overlaps.length + at]) / this.design.periods;
      if (hierarchy) {
        hierarchy.pull[g] =
          adjoint[4 * at] * overlaps[at] + adjoint[4 * at + 1] * moments[at] + ofHill * this.variation(g);
      }
    }
    for (let i = 0; i < SHAPE; i++) pull[i] = 0;
    for (let s = 0; s < windowed.length; s++) {
      const { value, byRegion, byShape } = predictions[s];
      const { regions } = windowed[s].window;
      const byValue = this.studyPull(s) - (tuning.studies[s] > 0 ? (byLogK * tuning.studies[s]) / value : 0);
      for (let i = 0; i < SHAPE; i++) pull[i] += byValue * byShape[i];
      if (hierarchy)
        for (let r = 0; r < regions.length; r++) hierarchy.pull[regions[r]] += byValue * byRegion[r];
    }
    hierarchy?.writeGradient(position, gradient);
  }

  /** After `backpropagate`. */
  writeShapeGradient(position: Float64Array, gradient: Float64Array): void {
    const { pull } = this;
    for (let i = 0; i < SHAPE; i++) pull[i] += this.buffers.shapeGradient[SHAPE * this.index + i];
    writeShapeGradient(this.medium, this.design.maxLag, position, this.at + 1, this.shape, pull, gradient);
  }
}
