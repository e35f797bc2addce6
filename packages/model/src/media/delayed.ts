import { uniform } from "../parameter.ts";
import { delayedWarp } from "./delayed-warp.ts";
import type { CarryOver } from "./part.ts";

/** Weights that go as `decay^((lag − delay)²)`, and so peak `delay` periods after the spend (Jin et al., 2017). */
export const delayed: CarryOver = {
  parameters: (maxLag) => [uniform("decay"), uniform("delay", maxLag)],
  warp: delayedWarp,
  rugged: 1,
  weights(values, weights, derivatives, kernel) {
    const byDecay = derivatives[0];
    const byDelay = derivatives[1];
    const decay = values[0];
    const delay = values[1];
    const logDecay = Math.log(decay);
    // Measured from the lag nearest the peak, the largest weight is 1 and the total cannot underflow.
    const least = (Math.round(delay) - delay) ** 2;
    for (let lag = 0; lag < weights.length; lag++) {
      const exponent = (lag - delay) ** 2 - least;
      byDecay[lag] = exponent / decay;
      byDelay[lag] = exponent > 0 ? exponent * logDecay : 0;
    }
    kernel.exponential(byDelay, byDelay);
    for (let lag = 0; lag < weights.length; lag++) {
      weights[lag] = byDelay[lag];
      byDecay[lag] *= weights[lag];
      byDelay[lag] = weights[lag] * 2 * (delay - lag) * logDecay;
    }
  },
};
