/**
 * How a channel's size is given a coordinate. Any tuning leaves the posterior unchanged.
 *
 * The prior speaks of `roi`, the data of the contribution's amplitude over time, and each study of its own
 * prediction. Each of those is the coefficient `k` times a function of the shape, so a tight one makes a curved ridge
 * in `roi`. The size is their weighted geometric mean, which straightens the ridge. It is the softplus of the
 * coordinate: logarithmic where the prior rules, and linear where the likelihood does.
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
  /** For a varying effect, about what the data knows of each wave's weight, as a precision. */
  readonly waves: readonly number[];
}

/** Before tuning, the prior's median `roi` lies this far below 0, where the softplus is all but exponential. */
export const UNTUNED_SHIFT = 8;

/** What national data typically knows of one wave's weight: an sd of 0.15. */
const WAVE_PRECISION = 40;

/** The tuning whose size is `roi` itself. */
export function untuned(logMedianRoi: number, studies: number, waves: number, regions: number): Tuning {
  return {
    roi: 1,
    amplitude: 0,
    studies: Array(studies).fill(0),
    offset: logMedianRoi + UNTUNED_SHIFT,
    precision: 0,
    waves: Array(waves).fill(WAVE_PRECISION * Math.sqrt(regions)),
  };
}
