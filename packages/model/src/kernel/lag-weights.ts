/** The adstock weights, which add up to 1, with their derivatives. */
export interface LagWeights {
  readonly value: Float64Array;
  readonly byDecay: Float64Array;
  readonly byDelay: Float64Array;
}

export function createLagWeights(maxLag: number): LagWeights {
  const buffer = () => new Float64Array(maxLag + 1);
  return { value: buffer(), byDecay: buffer(), byDelay: buffer() };
}

/** Core's `adstockWeights` and its derivatives, in place. `delay` counts only where `delayed`. */
export function setLagWeights(weights: LagWeights, decay: number, delayed: boolean, delay: number): void {
  const { value, byDecay, byDelay } = weights;
  const logDecay = Math.log(decay);
  const least = delayed ? (Math.round(delay) - delay) ** 2 : 0;
  let total = 0;
  let meanByDecay = 0;
  let meanByDelay = 0;
  for (let lag = 0, power = 1; lag < value.length; lag++, power *= decay) {
    const exponent = delayed ? (lag - delay) ** 2 - least : lag;
    value[lag] = delayed ? Math.exp(exponent * logDecay) : power;
    byDecay[lag] = exponent / decay;
    byDelay[lag] = delayed ? 2 * (delay - lag) * logDecay : 0;
    total += value[lag];
    meanByDecay += value[lag] * byDecay[lag];
    meanByDelay += value[lag] * byDelay[lag];
  }
  // So far the derivatives are those of the log weights. Normalising subtracts their weighted mean.
  for (let lag = 0; lag < value.length; lag++) {
    value[lag] /= total;
    byDecay[lag] = value[lag] * (byDecay[lag] - meanByDecay / total);
    byDelay[lag] = value[lag] * (byDelay[lag] - meanByDelay / total);
  }
}
