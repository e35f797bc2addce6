import type { ChannelDraws } from "@mmm/core";
import type { Medium } from "../design.ts";
import type { Kernel, Vector } from "../kernel/kernel.ts";
import type { Parameter } from "../parameter.ts";
import { drawsOf } from "../parameters.ts";
import { FREQUENCY_ROOM, FrequencyResponse } from "./frequency.ts";
import { CARRY_OVERS, SATURATIONS, shapeParameters, warpOf } from "./index.ts";
import { createLagWeights } from "./lag-weights.ts";
import type { Saturation, Series, Warp } from "./part.ts";
import type { Setting } from "./setting.ts";
import { EffectPath, isWave, MOST_WAVES } from "./varying.ts";

/** A bound on the numbers that one period of one series takes from a kernel, with its caller's own few. */
export const ROOM_PER_CELL = 16;

/** The same for a channel that may have reach and frequency, or a varying effect. */
export const roomPerCell = (frequency: object | undefined, varying: object | undefined): number =>
  ROOM_PER_CELL + (frequency ? FREQUENCY_ROOM : 0) + (varying ? MOST_WAVES + 2 : 0);

/** One channel's frequency response, carry-over, saturation and change over time. Fitting and everything after it run this and no other copy. */
export class Transform {
  readonly parameters: readonly Parameter[];
  /** One for each parameter. Call `prepare` after changing them. */
  readonly values: Float64Array;
  /** In the values: the sum of what `backward` was given since `prepare`. */
  readonly gradient: Float64Array;
  /** For sampling the values. */
  readonly warp: Warp | undefined;
  readonly kernel: Kernel;
  readonly maxLag: number;
  readonly lags: ReturnType<typeof createLagWeights>;
  /** The weights and a derivative in them, from the longest lag to the shortest, as the exposure runs. */
  readonly taps: Vector;
  readonly byTaps: Vector;
  readonly saturation: Saturation;
  /** The place of `half` among the parameters, and the values from there on. */
  readonly halfAt: number;
  private readonly curve: Float64Array;
  readonly frequency: FrequencyResponse | undefined;
  readonly path: EffectPath | undefined;
  private readonly adjoints = new Map<number, Vector>();

  constructor(kernel: Kernel, medium: Medium, maxLag: number) {
    const carryOver = CARRY_OVERS[medium.carryOver];
    this.kernel = kernel;
    this.maxLag = maxLag;
    this.parameters = shapeParameters(medium, maxLag);
    this.values = new Float64Array(this.parameters.length);
    this.gradient = new Float64Array(this.parameters.length);
    this.warp = warpOf(medium, maxLag);
    this.lags = createLagWeights(carryOver, medium.maxLag, maxLag, this.values, kernel);
    this.taps = kernel.allocate(maxLag + 1);
    this.byTaps = kernel.allocate(maxLag + 1);
    this.saturation = SATURATIONS[medium.saturation];
    this.halfAt = carryOver.parameters(maxLag).length;
    this.curve = this.values.subarray(this.halfAt);
    const { parameters, values, gradient } = this;
    const at = this.halfAt + this.saturation.parameters.length;
    this.frequency =
      medium.frequency &&
      new FrequencyResponse(
        kernel,
        medium.frequency.usual,
        maxLag,
        values.subarray(at),
        gradient.subarray(at),
      );
    const waves = [parameters.findIndex(isWave), parameters.findLastIndex(isWave) + 1];
    this.path =
      medium.varying && new EffectPath(kernel, values.subarray(...waves), gradient.subarray(...waves));
  }

  /** Room for an exposure that starts `maxLag` periods before its first result. See `Medium.before` for its start. */
  series(exposure: Float64Array, { bought, times }: Setting): Series {
    const periods = exposure.length - this.maxLag;
    const buffer = () => this.kernel.allocate(periods);
    const adjoint = this.adjoints.get(periods) ?? buffer();
    this.adjoints.set(periods, adjoint);
    const own = this.kernel.allocate(exposure);
    const delivery = bought && this.frequency?.delivery(bought, exposure);
    return {
      exposure: own,
      weighted: delivery ? this.kernel.allocate(exposure.length) : own,
      delivery,
      stretch: times && this.path?.stretch(times),
      unknown: exposure.findLastIndex((value) => value < 0) + 1,
      usual: -exposure[0],
      stock: buffer(),
      effect: buffer(),
      rise: buffer(),
      effectBy: this.saturation.parameters.slice(1).map(buffer),
      adjoint,
    };
  }

  prepare(): void {
    for (let p = 0; p < this.gradient.length; p++) this.gradient[p] = 0;
    this.lags.update();
    const { taps, maxLag } = this;
    const { weights } = this.lags;
    for (let lag = 0; lag <= maxLag; lag++) taps[maxLag - lag] = weights[lag];
    this.frequency?.prepare(weights);
    this.path?.prepare();
  }

  /** Call this after changing a series' exposure. */
  rebuy({ delivery, exposure }: Series): void {
    if (delivery) this.frequency?.deliver(delivery, exposure);
  }

  /** After `carry`: what one more unit of exposure at a place in the series adds to the weighted exposure there. */
  marginal({ delivery }: Series, place: number): number {
    return delivery && this.frequency ? this.frequency.marginal(delivery, place) : 1;
  }

  /** Takes the values of one of a channel's draws. */
  load(channel: ChannelDraws, draw: number): void {
    for (let p = 0; p < this.values.length; p++) this.values[p] = drawsOf(channel, this.parameters[p])[draw];
    this.prepare();
  }

  /** `stock[t] = Σ weights[lag] · weighted[t − lag]`. */
  carry({ stock, exposure, weighted, delivery, unknown, usual }: Series): void {
    for (let t = 0; t < unknown; t++) exposure[t] = usual * this.values[this.values.length - 1];
    if (delivery) this.frequency?.forward(delivery, exposure, weighted);
    this.kernel.slide(stock, weighted, this.taps);
  }

  /** The stock of any weighted exposure. */
  slide(stock: Vector, weighted: Vector): void {
    this.kernel.slide(stock, weighted, this.taps);
  }

  saturate(series: Series): void {
    this.saturation.forward(this.curve, series, this.kernel);
    const { stretch } = series;
    if (!stretch || !this.path) return;
    this.path.apply(stretch, series.effect);
    this.path.apply(stretch, series.rise);
    for (const derivative of series.effectBy) this.path.apply(stretch, derivative);
  }

  forward(series: Series): void {
    this.carry(series);
    this.saturate(series);
  }

  /** Adds to `gradient`, from a derivative in the effect that the caller has put in `series.adjoint`. */
  backward(series: Series): void {
    const { kernel, gradient, halfAt } = this;
    const { adjoint, effectBy, stretch } = series;
    if (stretch) {
      kernel.multiply(stretch.byLog.values, adjoint, series.effect, adjoint);
      this.path?.backward(stretch);
    }
    for (let p = 0; p < effectBy.length; p++) gradient[halfAt + 1 + p] += kernel.dot(adjoint, effectBy[p]);
    const byLogStock = kernel.multiply(adjoint, adjoint, series.rise, series.stock);
    if (series.delivery) this.frequency?.backward(series.delivery, series.exposure, adjoint, byLogStock);
    kernel.slide(this.byTaps, series.weighted, adjoint);
    this.backwardFromTaps();
    this.backwardToEarlier(adjoint, series.unknown, series.usual);
  }

  /** Adds to the gradient in `half` and in the carry-over's parameters, from `byTaps` at the lags that have weight. */
  backwardFromTaps(): void {
    const { gradient, halfAt, byTaps, maxLag } = this;
    const { weights, derivatives, share, shortest, longest } = this.lags;
    let byLogStock = 0;
    for (let lag = shortest; lag <= longest; lag++) byLogStock += byTaps[maxLag - lag] * weights[lag];
    // Multiplying `half` is dividing the stock, and so is multiplying the weights' total.
    gradient[halfAt] -= byLogStock / this.curve[0];
    for (let p = 0; p < halfAt; p++) {
      const derivative = derivatives[p];
      let total = 0;
      for (let lag = shortest; lag <= longest; lag++)
        total += (byTaps[maxLag - lag] - byLogStock) * derivative[lag];
      gradient[p] += share * total;
    }
  }

  /** The unknown exposure reaches the stock of period `t` through the oldest `unknown − t` taps. */
  backwardToEarlier(byStock: Float64Array, unknown: number, usual: number): void {
    const { gradient, taps } = this;
    let byEarlier = 0;
    for (let t = unknown - 1, reach = 0; t >= 0; t--) {
      reach += taps[unknown - 1 - t];
      if (t < byStock.length) byEarlier += byStock[t] * reach;
    }
    if (unknown > 0) gradient[gradient.length - 1] += usual * byEarlier;
  }
}
