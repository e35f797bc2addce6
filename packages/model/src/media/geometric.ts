import { uniform } from "../parameter.ts";
import { NEGLIGIBLE } from "./lag-weights.ts";
import type { CarryOver } from "./part.ts";

/** Weights that go as `decay^lag`. */
export const geometric: CarryOver = {
  parameters: () => [uniform("decay")],
  weights(values, weights, derivatives) {
    const byDecay = derivatives[0];
    for (
      let lag = 0, power = 1;
      lag < weights.length;
      lag++, power = power > NEGLIGIBLE ? power * values[0] : 0
    ) {
      weights[lag] = power;
      byDecay[lag] = lag > 0 ? lag * weights[lag - 1] : 0;
    }
  },
};
