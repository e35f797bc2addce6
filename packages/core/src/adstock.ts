/**
 * The share of an effect that lands at each lag from 0 to `maxLag`; the shares add up to 1. They go as
 * `decay^lag`, or, given a delay, as `decay^((lag − delay)²)`.
 */
export function adstockWeights(decay: number, maxLag: number, delay?: number): Float64Array {
  const weights = new Float64Array(maxLag + 1);
  // Measured from the lag nearest the peak, the largest weight is 1 and the total cannot underflow.
  const least = delay === undefined ? 0 : (Math.min(Math.round(delay), maxLag) - delay) ** 2;
  let total = 0;
  for (let lag = 0, power = 1; lag <= maxLag; lag++, power *= decay) {
    const exponent = delay === undefined ? 0 : (lag - delay) ** 2 - least;
    weights[lag] = delay === undefined ? power : exponent === 0 ? 1 : Math.exp(exponent * Math.log(decay));
    total += weights[lag];
  }
  for (let lag = 0; lag <= maxLag; lag++) weights[lag] /= total;
  return weights;
}

/** A series with its carry-over: `Σ weights[lag] · series[t − lag]`, with nothing before the first period. */
export function adstock(series: ArrayLike<number>, weights: ArrayLike<number>): Float64Array {
  const carried = new Float64Array(series.length);
  for (let t = 0; t < series.length; t++) {
    const reach = Math.min(t, weights.length - 1);
    for (let lag = 0; lag <= reach; lag++) carried[t] += weights[lag] * series[t - lag];
  }
  return carried;
}
