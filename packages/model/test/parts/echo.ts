import type { CarryOver } from "../../src/media/part.ts";
import { uniform } from "../../src/parameter.ts";

/** Geometric weights, with a further `echo` at the last lag, as when a contract comes up for renewal. */
export const echo: CarryOver = {
  parameters: () => [uniform("decay"), uniform("echo")],
  weights([decay, size], weights, [byDecay, byEcho]) {
    for (let lag = 0; lag < weights.length; lag++) {
      byEcho[lag] = Number(lag === weights.length - 1);
      weights[lag] = decay ** lag + size * byEcho[lag];
      byDecay[lag] = lag * decay ** (lag - 1);
    }
  },
};
