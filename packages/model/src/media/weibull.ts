import { logStudent, uniform } from "../parameter.ts";
import type { CarryOver } from "./part.ts";

/** Past this cumulative hazard, under 10⁻²⁶ of the effect is left. */
const SPENT = 60;
const LOGS = new Float64Array(367).map((_, lag) => Math.log(lag + 1));
const logEnd = (lag: number) => LOGS[lag] ?? Math.log(lag + 1);

/**
 * The discrete Weibull distribution: the share `exp(−(rate · lag)^lagShape)` of an effect is still to come at the start
 * of a lag, where `rate = −log decay`. A shape of 1 is geometric, a higher one peaks late, and a lower one has a long tail.
 * A shape near 0 would put all that is not cut off at lag 0, whatever the decay: a second mode, which chains cannot leave.
 */
export const weibull: CarryOver = {
  parameters: () => [uniform("decay"), logStudent("lagShape", 0, { scale: 0.17, freedom: 2 }, 0.5, 4)],
  weights(values, weights, derivatives, kernel) {
    const byDecay = derivatives[0];
    const byShape = derivatives[1];
    const decay = values[0];
    const shape = values[1];
    const rate = -Math.log(decay);
    const logRate = Math.log(rate);
    // The derivatives first hold each lag's hazard and the share that is left after it, so the kernel takes the powers.
    for (let lag = 0; lag < weights.length; lag++) byShape[lag] = shape * (logRate + logEnd(lag));
    kernel.exponential(byShape, byShape);
    kernel.scale(byDecay, 0, -1, byShape);
    kernel.exponential(byDecay, byDecay);
    const hazardByDecay = shape / (rate * decay);
    let left = 1;
    let leftByDecay = 0;
    let leftByShape = 0;
    for (let lag = 0; lag < weights.length; lag++) {
      const hazard = byShape[lag];
      const after = hazard < SPENT ? byDecay[lag] : 0;
      weights[lag] = left;
      byDecay[lag] = leftByDecay;
      byShape[lag] = leftByShape;
      left = after;
      leftByDecay = left === 0 ? 0 : left * hazard * hazardByDecay;
      leftByShape = left === 0 ? 0 : -left * hazard * (logRate + logEnd(lag));
      weights[lag] -= left;
      byDecay[lag] -= leftByDecay;
      byShape[lag] -= leftByShape;
    }
  },
};
