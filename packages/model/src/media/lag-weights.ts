import { plainKernel } from "../kernel/plain.ts";
import type { CarryOver } from "./part.ts";

/** A weight this small changes no sum, and multiplying by it could give a denormal, which is slow. */
export const NEGLIGIBLE = 1e-100;

/**
 * A channel's weights for lags up to `maxLag`, scaled to add up to 1. Those past its own longest lag stay 0. `update`
 * follows a change in `values`.
 */
export function createLagWeights(
  carryOver: CarryOver,
  ownLag: number,
  maxLag: number,
  values: Float64Array,
  kernel = plainKernel,
) {
  const weights = new Float64Array(maxLag + 1);
  const derivatives = carryOver.parameters(maxLag).map(() => kernel.allocate(Math.min(ownLag, maxLag) + 1));
  const own = weights.subarray(0, ownLag + 1);
  return {
    weights,
    /** Of the weights before they were multiplied by `share`. */
    derivatives,
    share: 0.5,
    /** The shortest and the longest lag that have any weight. */
    shortest: 0,
    longest: 0,
    update(): void {
      carryOver.weights(values, own, derivatives, kernel);
      let total = 0;
      for (let lag = 0; lag < own.length; lag++) total += own[lag];
      const share = 1 / total;
      let shortest = own.length - 1;
      let longest = 0;
      for (let lag = 0; lag < own.length; lag++) {
        if (own[lag] < NEGLIGIBLE) own[lag] = 0;
        else {
          own[lag] *= share;
          shortest = Math.min(shortest, lag);
          longest = lag;
        }
      }
      this.share = share;
      this.shortest = Math.min(shortest, longest);
      this.longest = longest;
    },
  };
}
