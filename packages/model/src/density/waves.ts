import type { Transform } from "../media/transform.ts";
import { type Varying, waveCount, waveScale } from "../media/varying.ts";
import type { Parameter } from "../parameter.ts";
import { Block } from "./block.ts";
import type { Tuning } from "./tuning.ts";

/** The curvature holds all else fixed. Other channels' waves can take a weight's place, which leaves about this share. */
const SHARED = 0.5;

interface Tuned {
  readonly tuning: Tuning;
  readonly sharpness: number;
}

/**
 * The shape of a channel whose effect varies. A weight is Normal(0, s), where `s` is `variation` times the wave's scale.
 * Its coordinate is `weight · √(1 + precision · s²) / s`. As in `Hierarchy`, that is non-centred for the small and fast
 * waves, of which the data says nothing, and centred for the large and slow ones, so neither makes a funnel.
 */
export class WavesBlock extends Block {
  /** The place of `variation`, which the waves follow. */
  private readonly variationAt: number;
  private readonly scales: Float64Array;
  private readonly channel: Tuned;
  /** From `read`, for each wave: `1 / √(1 + precision · s²)`, and the weight over `s`. */
  private readonly shrinks: Float64Array;
  private readonly standards: Float64Array;

  constructor(
    { parameters, values, gradient, warp }: Transform,
    at: number,
    varying: Varying,
    channel: Tuned,
  ) {
    super(parameters, at, values, gradient, warp);
    this.variationAt = parameters.findIndex(({ name }) => name === "variation");
    this.scales = new Float64Array(waveCount(varying)).map((_, i) => waveScale(varying, i + 1));
    this.channel = channel;
    this.shrinks = new Float64Array(this.scales.length);
    this.standards = new Float64Array(this.scales.length);
  }

  private shrink(wave: number, sd: number): number {
    return 1 / Math.sqrt(1 + this.channel.sharpness * this.channel.tuning.waves[wave] * sd * sd);
  }

  override read(position: Float64Array): number {
    const { values, scales, shrinks, standards, variationAt, at } = this;
    let logPrior = super.read(position);
    const variation = values[variationAt];
    let product = 1;
    for (let i = 0, p = variationAt + 1; i < scales.length; i++, p++) {
      const sd = variation * scales[i];
      const shrink = this.shrink(i, sd);
      const standard = shrink * position[at + p];
      shrinks[i] = shrink;
      standards[i] = standard;
      values[p] = sd * standard;
      product *= shrink;
      logPrior -= 0.5 * standard * standard;
    }
    this.logJacobian = Math.log(product);
    return logPrior + this.logJacobian;
  }

  override writeGradient(out: Float64Array): void {
    const { values, gradient, scales, shrinks, standards, variationAt, at } = this;
    const variation = values[variationAt];
    let byLogPrecision = 0;
    let byVariation = 0;
    for (let i = 0, p = variationAt + 1; i < scales.length; i++, p++) {
      const shrink = shrinks[i];
      const standard = standards[i];
      const byStandard = gradient[p] * variation * scales[i] - standard;
      // The shrink's logarithm falls by half of `1 − shrink²` with that of the precision, or that of `variation²`.
      byLogPrecision -= 0.5 * (1 - shrink * shrink) * (byStandard * standard + 1);
      byVariation += gradient[p] * scales[i] * standard;
      out[at + p] = shrink * byStandard;
    }
    this.byLogPrecision = byLogPrecision;
    gradient[variationAt] += byVariation + (2 * byLogPrecision) / variation;
    super.writeGradient(out);
  }

  override locate(position: Float64Array, value: (parameter: Parameter) => number): void {
    super.locate(position, value);
    const variation = value(this.parameters[this.variationAt]);
    for (const [i, scale] of this.scales.entries())
      position[this.at + this.variationAt + 1 + i] /= variation * scale * this.shrink(i, variation * scale);
  }

  /**
   * The likelihood's precision in each weight for a `sharpness` of 1, from the log density's `curvature` in a coordinate
   * at the position last read. It moves the position so that it has the same weights under those precisions.
   */
  recentre(position: Float64Array, curvature: (coordinate: number) => number): number[] {
    const first = this.at + this.variationAt + 1;
    const sds = Array.from(this.scales, (scale) => this.values[this.variationAt] * scale);
    const precisions = sds.map((sd, i) =>
      Math.max((SHARED * (curvature(first + i) / this.shrink(i, sd) ** 2 - 1)) / (sd * sd) || 0, 0),
    );
    for (const [i, sd] of sds.entries())
      position[first + i] *= this.shrink(i, sd) * Math.sqrt(1 + precisions[i] * sd * sd);
    return precisions.map((precision) => precision / this.channel.sharpness);
  }
}
