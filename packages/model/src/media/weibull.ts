import { logStudent, uniform } from "../parameter.ts";
import type { CarryOver } from "./part.ts";

/** Past this cumulative hazard, under 10⁻²⁶ of the effect is left. */
const SPENT = 60;
const LOGS = new Float64Array(367).map((_, lag) => Math.log(lag + 1));

/**
 * The discrete Weibull distribution: the share `exp(−(rate · lag)^lagShape)` of an effect is still to come at the start
 * of a lag, where `rate = −log decay`. A shape of 1 is geometric, a higher one peaks late, and a lower one has a long tail.
 * A shape near 0 would put all that is not cut off at lag 0, whatever the decay: a second mode, which chains cannot leave.
 */
export const weibull: CarryOver = {
  parameters: () => [uniform("decay"), logStudent("lagShape", 0, { scale: 0.3, freedom: 4 }, 0.5, 4)],
  weights(values, weights, [byDecay, byShape]) {
    const decay = values[0];
    const shape = values[1];
    const rate = -Math.log(decay);
    const logRate = Math.log(rate);
    let left = 1;
    let leftByDecay = 0;
    let leftByShape = 0;
    for (let lag = 0; lag < weights.length; lag++) {
      weights[lag] = left;
      byDecay[lag] = leftByDecay;
      byShape[lag] = leftByShape;
      if (left === 0) continue;
      const log = logRate + (LOGS[lag] ?? Math.log(lag + 1));
      const hazard = Math.exp(shape * log);
      left = hazard < SPENT ? Math.exp(-hazard) : 0;
      leftByDecay = left === 0 ? 0 : (left * hazard * shape) / (rate * decay);
      leftByShape = left === 0 ? 0 : -left * hazard * log;
      weights[lag] -= left;
      byDecay[lag] -= leftByDecay;
      byShape[lag] -= leftByShape;
    }
  },
};
