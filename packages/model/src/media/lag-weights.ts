import type { CarryOver } from "./part.ts";

/** A weight this small changes no sum, and multiplying by it could give a denormal, which is slow. */
export const NEGLIGIBLE = 1e-100;

/**
 * A channel's weights for lags up to `maxLag`, scaled to add up to 1, with their derivatives. Those past its own longest
 * lag stay 0. `update` follows a change in `values`.
 */
export function createLagWeights(carryOver: CarryOver, ownLag: number, maxLag: number, values: Float64Array) {
  const weights = new Float64Array(maxLag + 1);
  const derivatives = carryOver.parameters(maxLag).map(() => new Float64Array(maxLag + 1));
  const [own, ...ownDerivatives] = [weights, ...derivatives].map((all) => all.subarray(0, ownLag + 1));
  function update(): void {
    carryOver.weights(values, own, ownDerivatives);
    let total = 0;
    for (let lag = 0; lag <= maxLag; lag++) total += weights[lag];
    const share = 1 / total;
    for (let lag = 0; lag <= maxLag; lag++)
      weights[lag] = weights[lag] < NEGLIGIBLE ? 0 : weights[lag] * share;
    for (const derivative of derivatives) {
      let totalSlope = 0;
      for (let lag = 0; lag <= maxLag; lag++) totalSlope += derivative[lag];
      for (let lag = 0; lag <= maxLag; lag++)
        derivative[lag] = (derivative[lag] - weights[lag] * totalSlope) * share;
    }
  }
  return { weights, derivatives, update };
}
