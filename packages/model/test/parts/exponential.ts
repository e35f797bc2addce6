import type { Saturation } from "../../src/media/part.ts";
import { logNormal } from "../../src/parameter.ts";

/** `1 − 2^(−stock / half)`: each further `half` of stock reaches half of those who are left. */
export const exponential: Saturation = {
  parameters: [logNormal("half", 0, 0.7)],
  forward([half], { stock, effect, rise }) {
    for (let t = 0; t < stock.length; t++) {
      const left = Math.exp((-Math.LN2 * stock[t]) / half);
      effect[t] = 1 - left;
      rise[t] = (left * Math.LN2) / half;
    }
  },
};
