import type { Design, Medium } from "../design.ts";
import { type Kernel, type Matrix, repeated, rowOf, stack, type Vector } from "../kernel/kernel.ts";
import { uniform } from "../parameter.ts";
import { Block } from "./block.ts";

/**
 * The logarithm of the demand's swing over the channel's own is a hyperbola in the coordinate, with the slope `STEEP` far to
 * the left and `GENTLE` far to the right. That shortens the long stretch where the demand is too small to matter, and takes
 * small steps where the data has a say. It bends over a distance of `BEND`, about the point (`BEND_AT`, `BEND_LOG`).
 */
const [STEEP, GENTLE] = [3, 0.9];
const [BEND, BEND_AT, BEND_LOG] = [2, 1, -2];
const [MIDDLE, TILT] = [(STEEP + GENTLE) / 2, (STEEP - GENTLE) / 2];
/** Of the logistic prior on the logarithm of `demand`. */
const WIDTH = 1.5;
/** Hidden demand is thought to be as large as the errors that persist, and this share of those that do not. */
const OF_NOISE = 0.6;
/** The days over which the level's movement counts. */
const HORIZON = 60;

/**
 * Demand that the data does not show, and that a channel's spend follows. It adds `demand · z` to the baseline, where
 * `z` mixes the channel's standardised log exposure in the same period with that around it. A regression can seldom tell
 * that from the channel's effect, so the prior has to carry the doubt: most often the term is nothing, and its tail is long.
 *
 * The data knows the sum of the two, so the channel's size is that sum, and this coordinate divides it.
 */
export class Demand {
  readonly at: number;
  /** The share of the term that is the lasting signal's. Its coordinate follows `at`. */
  readonly lasting: Block;
  value = 0.5;
  /** From `backward`: the log density's derivative in the logarithm of `value`. */
  byLog = 0.5;
  /** The prior's share above `value`. */
  private above = 0.5;
  private variance = 0.5;
  private ratio = 0.5;
  /** The first two derivatives of the ratio's logarithm in the coordinate. */
  private slope = 0.5;
  private curvature = 0.5;
  private readonly kernel: Kernel;
  private readonly rows: Vector;
  /** The two signals, as a matrix and as its rows. */
  private readonly signals: Matrix;
  private readonly now: Vector;
  private readonly around: Vector;
  private readonly score: Matrix;
  private readonly work: Vector;
  private readonly median: number;
  private readonly ofNoise: number;
  private readonly horizon: number;

  constructor(
    { periodDays }: Design,
    { columns, median, certain }: NonNullable<Medium["demand"]>,
    kernel: Kernel,
    remainder: Vector,
    at: number,
  ) {
    this.at = at;
    this.kernel = kernel;
    this.rows = remainder;
    this.signals = stack(kernel, [columns[0], columns[columns.length - 1]], remainder.length);
    this.now = rowOf(this.signals, 0);
    this.around = rowOf(this.signals, 1);
    this.score = repeated(remainder, 2);
    this.work = kernel.allocate(2);
    this.lasting = new Block([uniform("lasting")], at + 1);
    this.median = median;
    this.ofNoise = certain ? 1 : OF_NOISE;
    this.horizon = HORIZON / periodDays;
  }

  /** Of the map from the coordinate to the logarithm of `value`. */
  get logJacobian(): number {
    return Math.log(this.slope);
  }

  /** The channel's and the demand's swing together, over the channel's. It comes first. */
  excess(position: Float64Array): number {
    const x = position[this.at] - BEND_AT;
    const root = Math.sqrt(x * x + BEND * BEND);
    this.ratio = Math.exp(BEND_LOG + MIDDLE * x - TILT * (root - BEND));
    this.slope = MIDDLE - (TILT * x) / root;
    this.curvature = (-TILT * BEND * BEND) / (root * root * root);
    return 1 + this.ratio;
  }

  /** Takes the term from the remainder, given the norm of the channel's own swing. It returns the log prior. */
  forward(position: Float64Array, amplitude: number, { values }: Block): number {
    const logPrior = this.lasting.read(position);
    const share = this.lasting.values[0];
    this.value = (this.ratio * amplitude) / Math.sqrt(this.rows.length);
    this.kernel.addScaled(this.rows, this.rows, -this.value * (1 - share), this.now);
    this.kernel.addScaled(this.rows, this.rows, -this.value * share, this.around);
    const sigma = values[0];
    const rho = values.length > 1 ? values[1] : 0;
    const drift = values.length > 1 ? values[2] : 0;
    this.variance =
      sigma * sigma * ((rho * rho) / (1 - rho * rho) + this.ofNoise ** 2) + this.horizon * drift * drift;
    const odds = Math.exp(Math.log(this.value / (this.median * Math.sqrt(this.variance))) / WIDTH);
    this.above = 1 / (1 + odds);
    return logPrior + Math.log(odds * this.above * this.above * this.slope);
  }

  /** Once the remainder has become the score. It adds to the noise's gradient. */
  backward({ values, gradient }: Block): void {
    const byPrior = (2 * this.above - 1) / WIDTH;
    this.kernel.dots(this.work, this.signals, this.score);
    const byNow = this.work[0];
    const byShare = this.work[1] - byNow;
    this.byLog = byPrior + this.value * (byNow + this.lasting.values[0] * byShare);
    this.lasting.gradient[0] = this.value * byShare;
    const byVariance = (-0.5 * byPrior) / this.variance;
    const sigma = values[0];
    const rho = values.length > 1 ? values[1] : 0;
    gradient[0] += byVariance * 2 * sigma * ((rho * rho) / (1 - rho * rho) + this.ofNoise ** 2);
    if (values.length === 1) return;
    gradient[1] += (byVariance * 2 * sigma * sigma * rho) / (1 - rho * rho) ** 2;
    gradient[2] += byVariance * 2 * this.horizon * values[2];
  }

  /** `byLogExcess` is the derivative in the logarithm of `excess`. */
  writeGradient(byLogExcess: number, gradient: Float64Array): void {
    this.lasting.writeGradient(gradient);
    const byJacobian = this.curvature / this.slope;
    gradient[this.at] =
      (this.byLog + (byLogExcess * this.ratio) / (1 + this.ratio)) * this.slope + byJacobian;
  }

  /** The inverse of `forward`. */
  locate(position: Float64Array, value: number, amplitude: number): void {
    const y = Math.log((value * Math.sqrt(this.rows.length)) / amplitude) - BEND_LOG - TILT * BEND;
    const product = STEEP * GENTLE;
    position[this.at] = BEND_AT + (MIDDLE * y + TILT * Math.sqrt(y * y + product * BEND * BEND)) / product;
  }
}
