import type { Design } from "../design.ts";
import { DECAY, DELAY, HALF, SHAPE, SLOPE } from "../kernel/kernel.ts";
import type { LagWeights } from "../kernel/lag-weights.ts";
import type { StudyWindow } from "../study-window.ts";

/** What the model predicts for a study, with its derivatives. */
export interface Prediction {
  value: number;
  /** The part of `value` from each of the window's regions. */
  readonly byRegion: Float64Array;
  /** In decay, log half, log slope and delay. */
  readonly byShape: Float64Array;
}

export function createPrediction(window: StudyWindow): Prediction {
  return { value: 0.5, byRegion: new Float64Array(window.regions.length), byShape: new Float64Array(SHAPE) };
}

/** Fills `prediction`, given the channel's shape, its lag weights and its coefficient in each region. */
export function predict(
  prediction: Prediction,
  { periods, maxLag, money, media }: Design,
  window: StudyWindow,
  shape: Float64Array,
  weights: LagWeights,
  beta: Float64Array,
): void {
  const { exposure } = media[window.channel];
  const { tangent, first, last, through, regions } = window;
  const { byRegion, byShape } = prediction;
  const half = shape[HALF];
  const slope = shape[SLOPE];
  const divisor = window.spend * (tangent ? 1 : window.to - window.from);
  byShape.fill(0);
  prediction.value = 0;

  for (let r = 0; r < regions.length; r++) {
    let value = 0;
    for (let t = first, row = regions[r] * periods + first; t <= through; t++, row++) {
      // The adstock of the exposure inside the window and of that outside it, each with its two derivatives.
      let inside = 0;
      let insideByDecay = 0;
      let insideByDelay = 0;
      let outside = 0;
      let outsideByDecay = 0;
      let outsideByDelay = 0;
      for (let lag = Math.min(t, maxLag); lag >= 0; lag--) {
        const x = exposure[row - lag];
        if (t - lag >= first && t - lag <= last) {
          inside += weights.value[lag] * x;
          insideByDecay += weights.byDecay[lag] * x;
          insideByDelay += weights.byDelay[lag] * x;
        } else {
          outside += weights.value[lag] * x;
          outsideByDecay += weights.byDecay[lag] * x;
          outsideByDelay += weights.byDelay[lag] * x;
        }
      }

      // A secant is the Hill value at `to` less that at `from`. A tangent is one term, at a multiple of 1.
      for (let end = 0; end < (tangent ? 1 : 2); end++) {
        const multiple = tangent ? 1 : end === 0 ? window.to : window.from;
        const a = outside + multiple * inside;
        if (!(a > 1e-300)) continue;
        const m = ((end === 0 ? 1 : -1) * money[row] * beta[regions[r]]) / divisor;
        const logit = media[window.channel].learnedSlope ? slope * Math.log(a / half) : 0;
        const h = slope === 1 ? a / (a + half) : 1 / (1 + Math.exp(-logit));
        const rise = slope * h * (1 - h);
        const term = m * (tangent ? (rise * inside) / a : h);
        // The term's derivatives in the logit of `h`, in `a`, and in `inside` at a fixed `a`.
        const byLogit = tangent ? term * (1 - 2 * h) : m * h * (1 - h);
        const byStock = (slope * byLogit - (tangent ? term : 0)) / a;
        const byInside = byStock * multiple + (tangent ? (m * rise) / a : 0);
        value += term;
        byShape[DECAY] += byStock * outsideByDecay + byInside * insideByDecay;
        byShape[DELAY] += byStock * outsideByDelay + byInside * insideByDelay;
        byShape[HALF] -= slope * byLogit;
        byShape[SLOPE] += logit * byLogit + (tangent ? term : 0);
      }
    }
    byRegion[r] = value;
    prediction.value += value;
  }
}
