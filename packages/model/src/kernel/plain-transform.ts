import type { Design, Medium } from "../design.ts";
import { DECAY, DELAY, HALF, SLOPE } from "./kernel.ts";
import { createLagWeights, setLagWeights } from "./lag-weights.ts";
import { createRecursion, setRecursion } from "./recursion.ts";

/** One channel's Hill values in every row, with their derivatives in the parameters that it has. */
export interface Transformed {
  readonly hill: Float64Array;
  readonly byDecay: Float64Array;
  readonly byLogSlope: Float64Array;
  readonly byDelay: Float64Array;
  /** Fills the rest from decay, half, slope and delay. */
  update(shape: Float64Array): void;
}

/** Adstock and Hill for one channel, in one pass over its rows. */
export function createTransformed({ periods, maxLag }: Design, medium: Medium): Transformed {
  const { exposure, lit, delayed, learnedSlope } = medium;
  const rows = exposure.length;
  const hill = new Float64Array(rows);
  const byDecay = new Float64Array(rows);
  const byLogSlope = new Float64Array(learnedSlope ? rows : 0);
  const byDelay = new Float64Array(delayed ? rows : 0);
  const recursion = createRecursion();
  const weights = createLagWeights(maxLag);

  function update(shape: Float64Array): void {
    const decay = shape[DECAY];
    const half = shape[HALF];
    const slope = shape[SLOPE];
    setRecursion(recursion, decay, maxLag);
    if (delayed) setLagWeights(weights, decay, true, shape[DELAY]);
    const { leaving, leavingSlope, totalSlope } = recursion;
    const share = 1 / recursion.total;

    for (let start = 0; start < rows; start += periods) {
      let stock = 0;
      let stockSlope = 0;
      for (let t = 0, row = start; t < periods; t++, row++) {
        let a = 0;
        let aByDecay = 0;
        let aByDelay = 0;
        if (lit[row] === 0) {
          stock = stockSlope = 0;
        } else if (delayed) {
          for (let lag = Math.min(t, maxLag); lag >= 0; lag--) {
            a += weights.value[lag] * exposure[row - lag];
            aByDecay += weights.byDecay[lag] * exposure[row - lag];
            aByDelay += weights.byDelay[lag] * exposure[row - lag];
          }
        } else {
          const old = t > maxLag ? exposure[row - maxLag - 1] : 0;
          stockSlope = stock - leavingSlope * old + decay * stockSlope;
          stock = exposure[row] - leaving * old + decay * stock;
          a = stock * share;
          aByDecay = (stockSlope - a * totalSlope) * share;
        }

        let rise = 0;
        if (!learnedSlope) {
          const inverse = 1 / (a + half);
          hill[row] = a * inverse;
          rise = half * inverse * inverse;
        } else if (a > 1e-300) {
          const logit = slope * Math.log(a / half);
          const h = 1 / (1 + Math.exp(-logit));
          hill[row] = h;
          byLogSlope[row] = h * (1 - h) * logit;
          rise = (h * (1 - h) * slope) / a;
        } else {
          hill[row] = byLogSlope[row] = 0;
        }
        byDecay[row] = rise * aByDecay;
        if (delayed) byDelay[row] = rise * aByDelay;
      }
    }
  }
  return { hill, byDecay, byLogSlope, byDelay, update };
}
