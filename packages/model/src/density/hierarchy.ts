import { pow, sum } from "@mmm/numerics";
import { inverseSoftplus, logistic, softplus } from "../softplus.ts";

/** `spread` is HalfNormal with this sd. */
const SPREAD_SD = 0.5;
/** `spread` is this times the softplus of its coordinate. */
const SPREAD_UNIT = 0.2;

/**
 * One channel's regional factors, `exp(spread · u)`.
 *
 * Only the regions with some exposure enter the likelihood, and `roi` absorbs the mean of their `u`. So the
 * sampler moves in the directions whose sum is zero, which a Householder reflection gives in linear
 * time. There `u = v / √(1 + precision · spread²)`, where `precision` is about what the data knows of one region's
 * log factor. That is non-centred for a small spread and centred for a large one, so neither end is a funnel.
 */
export class Hierarchy {
  /** In every region. It stays 1 where the channel is dark. */
  readonly factors: Float64Array;
  /** In: the log density's derivative in each log factor. */
  readonly byLogFactor: Float64Array;
  readonly exposed: readonly number[];
  spread = 0.5;
  /** Of the map from the coordinates to `spread` and `u`. */
  logJacobian = 0.5;
  /** From `writeGradient`: the log density's derivative in the logarithm of the precision. */
  byLogPrecision = 0.5;
  private precision = 0.5;
  private shrink = 0.5;
  private squares = 0.5;
  private readonly spreadAt: number;
  private readonly at: number;

  constructor(regions: number, exposed: readonly number[], spreadAt: number, at: number) {
    this.factors = new Float64Array(regions).fill(1);
    this.byLogFactor = new Float64Array(regions);
    this.exposed = exposed;
    this.spreadAt = spreadAt;
    this.at = at;
  }

  /** Sets the factors, and returns the log prior of the coordinates. */
  read(position: Float64Array, precision: number): number {
    this.precision = precision;
    const { exposed, factors, at } = this;
    const free = exposed.length - 1;
    const spread = SPREAD_UNIT * softplus(position[this.spreadAt]);
    const shrink = 1 / Math.sqrt(1 + this.precision * spread * spread);
    let total = 0;
    let squares = 0;
    for (let i = at; i < at + free; i++) {
      total += position[i];
      squares += position[i] * position[i];
    }
    const root = Math.sqrt(exposed.length);
    const shift = total / (exposed.length + root);
    for (let i = 0; i < free; i++)
      factors[exposed[i]] = Math.exp(spread * shrink * (position[at + i] - shift));
    factors[exposed[free]] = Math.exp((-spread * shrink * total) / root);
    this.spread = spread;
    this.shrink = shrink;
    this.squares = squares;
    this.logJacobian = free * Math.log(shrink) + Math.log(logistic(position[this.spreadAt]));
    return this.logJacobian - 0.5 * (shrink * shrink * squares + (spread / SPREAD_SD) ** 2);
  }

  writeGradient(position: Float64Array, gradient: Float64Array): void {
    const { exposed, byLogFactor, at, spread, shrink } = this;
    const free = exposed.length - 1;
    const root = Math.sqrt(exposed.length);
    let total = 0;
    for (let i = 0; i < free; i++) total += byLogFactor[exposed[i]];
    const shift = total / (exposed.length + root) + byLogFactor[exposed[free]] / root;
    let byScale = 0;
    for (let i = 0; i < free; i++) {
      const reflected = byLogFactor[exposed[i]] - shift;
      byScale += reflected * position[at + i];
      gradient[at + i] = shrink * (spread * reflected - shrink * position[at + i]);
    }
    const logShrinkSlope = -this.precision * spread * shrink * shrink;
    const bySpread =
      byScale * pow(shrink, 3) +
      logShrinkSlope * (free - shrink * shrink * this.squares) -
      spread / SPREAD_SD ** 2;
    const byLogShrink = byScale * spread * shrink + free - shrink * shrink * this.squares;
    this.byLogPrecision = 0.5 * spread * logShrinkSlope * byLogShrink;
    const rise = logistic(position[this.spreadAt]);
    gradient[this.spreadAt] = bySpread * SPREAD_UNIT * rise + (1 - rise);
  }

  /** The inverse of `read`: writes the coordinates of a spread and of coefficients in any common unit. */
  locate(position: Float64Array, precision: number, spread: number, beta: Float64Array): void {
    const logs = this.exposed.map((g) => Math.log(beta[g]));
    const mean = sum(logs) / logs.length;
    const shift = (logs[logs.length - 1] - mean) / (1 + Math.sqrt(logs.length));
    const stretch = Math.sqrt(1 + precision * spread * spread) / spread;
    position[this.spreadAt] = inverseSoftplus(spread / SPREAD_UNIT);
    for (let i = 0; i + 1 < logs.length; i++) position[this.at + i] = stretch * (logs[i] - mean - shift);
  }

  /** Moves the position last read so that it has the same factors under a new `precision`, at a typical spread. */
  recentre(position: Float64Array, precision: number): void {
    const free = this.exposed.length - 1;
    const scale = this.spread * this.shrink;
    const typical = Math.sqrt((scale * scale * this.squares + 0.2 ** 2) / (free + 1));
    position[this.spreadAt] = inverseSoftplus(typical / SPREAD_UNIT);
    const stretch = (scale / typical) * Math.sqrt(1 + precision * typical * typical);
    for (let i = this.at; i < this.at + free; i++) position[i] *= stretch;
  }
}
