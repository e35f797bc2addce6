import type { Warp } from "./part.ts";

/** The constants of the two curves below, which were matched to the weights' mean lag. Any others are as valid. */
const WIDENING = 4;
const KNEE = 0.5;

/**
 * The data knows the mean lag of delayed weights far better than `decay` or `delay`. Where the delay is short, the pairs
 * with one mean lag lie on a narrow ridge that turns a right angle. So the sampler is given `lag`, which is about that
 * mean, and `u`, the place along its ridge:
 *
 *   decay = u · exp(−least(lag))        delay = most(lag) · log u / log decay
 *
 * A ridge starts at no delay and the slowest decay, and ends at the delay `most` as the decay falls to 0. For a long lag,
 * `u` is all but `decay` and `lag` all but `delay`. The ridges fill the same rectangle, once each.
 */
export function delayedWarp(maxLag: number): Warp {
  const stretch = ((maxLag - 0.5) * (maxLag + KNEE)) / (maxLag * maxLag);
  /** The two curves at the last lag, each with its first and second derivatives. */
  const [least, most] = [0, 1].map(() => new Float64Array(3));
  /** The derivatives of `decay`, `delay` and the log Jacobian: in `u`, and then in the lag. */
  const slopes = new Float64Array(6);

  function follow(lag: number): void {
    const spread = lag * (1 + WIDENING * lag);
    const rise = 1 + 2 * WIDENING * lag;
    const product = spread * (spread + 1);
    const rate = Math.log1p(1 / spread);
    const slope = -rise / product;
    const bend = (slope * slope * (2 * spread + 1) * product - 2 * WIDENING) / product;
    const left = 1 - lag / maxLag;
    least[0] = rate * left;
    least[1] = slope * left - rate / maxLag;
    least[2] = bend * left - (2 * slope) / maxLag;
    const near = KNEE / (lag + KNEE);
    most[0] = 0.5 + stretch * lag * (1 - near);
    most[1] = stretch * (1 - near * near);
    most[2] = (2 * stretch * near * near) / (lag + KNEE);
  }

  return {
    forward(values) {
      const u = values[0];
      follow(values[1]);
      const excess = -Math.log(u);
      const rate = least[0] + excess;
      const decay = Math.exp(-rate);
      const share = excess / rate;
      // `rate` times the delay's derivative in the lag at a fixed decay.
      const apart = most[1] * excess - most[0] * least[1];
      values[0] = decay;
      values[1] = most[0] * share;
      slopes[0] = decay / u;
      slopes[1] = (-most[0] * least[0]) / (rate * rate * u);
      slopes[2] = (1 / rate - most[1] / apart) / u;
      slopes[3] = -decay * least[1];
      slopes[4] = share * (most[1] - (most[0] * least[1]) / rate);
      slopes[5] =
        (most[2] * excess - most[1] * least[1] - most[0] * least[2]) / apart - least[1] * (1 + 1 / rate);
      return Math.log(apart / rate) - least[0];
    },
    backward(gradient) {
      const byDecay = gradient[0];
      const byDelay = gradient[1];
      gradient[0] = byDecay * slopes[0] + byDelay * slopes[1] + slopes[2];
      gradient[1] = byDecay * slopes[3] + byDelay * slopes[4] + slopes[5];
    },
    // At a fixed decay the delay rises with the lag, so bisection finds it.
    inverse(values) {
      const rate = -Math.log(values[0]);
      let [low, high] = [0, maxLag];
      for (let lag = maxLag / 2; low < lag && lag < high; lag = (low + high) / 2) {
        follow(lag);
        if (most[0] * (1 - least[0] / rate) < values[1]) low = lag;
        else high = lag;
      }
      follow(high);
      values[0] = Math.exp(least[0] - rate);
      values[1] = high;
    },
  };
}
