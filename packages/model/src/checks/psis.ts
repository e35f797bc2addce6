// Pareto-smoothed importance sampling (Vehtari, Simpson, Gelman, Yao and Gabry, 2024).
import { Ratios } from "./ratios.ts";

/** Zhang and Stephens' (2009) estimate of a generalised Pareto distribution, from ascending excesses. */
function fitPareto(excess: Float64Array): { shape: number; scale: number } {
  const n = excess.length;
  const shapeAt = (theta: number) => {
    // A product of eight factors needs one logarithm. Only a factor above 1e38 could make it overflow.
    const batch = -theta * excess[n - 1] < 1e38 ? 8 : 1;
    let logs = 0;
    for (let i = 0; i < n; ) {
      let product = 1;
      for (const stop = Math.min(i + batch, n); i < stop; i++) product *= 1 - theta * excess[i];
      logs += Math.log(product);
    }
    return logs / n;
  };
  const points = 30 + Math.floor(Math.sqrt(n));
  const quartile = excess[Math.floor(n / 4 + 0.5) - 1];
  const thetas = new Float64Array(points).map(
    (_, j) => 1 / excess[n - 1] + (1 - Math.sqrt(points / (j + 0.5))) / (3 * quartile),
  );
  const profile = thetas.map((theta) => {
    const shape = shapeAt(theta);
    return n * (Math.log(-theta / shape) - shape - 1);
  });
  const best = Math.max(...profile);
  const weights = profile.map((value) => Math.exp(value - best));
  const theta =
    weights.reduce((sum, weight, j) => sum + weight * thetas[j], 0) / weights.reduce((a, b) => a + b);
  const shape = shapeAt(theta);
  // The paper's weak prior draws the shape towards ½.
  return { shape: (n * shape + 5) / (n + 10), scale: -shape / theta };
}

/** One row's leave-one-out estimate. */
export interface LeftOut {
  /** The log predictive density without the row, and with it. */
  readonly elpd: number;
  readonly lpd: number;
  /** The tail shape of the importance ratios. Above 0.7 the estimate is unreliable. */
  readonly k: number;
}

/** PSIS-LOO for one row, once it has all its ratios. */
export function smoothed(ratios: Ratios): LeftOut {
  const largest = ratios.largest();
  const { count, tail, logUnit } = ratios;
  const [threshold] = largest;
  const { shape, scale } =
    tail >= 5
      ? fitPareto(largest.subarray(1).map((ratio) => ratio - threshold))
      : { shape: Number.NaN, scale: 0 };
  const fitted = Number.isFinite(shape * scale);
  let weights = ratios.rest;
  let weighted = count - largest.length;
  for (let s = 0; s < largest.length; s++) {
    let weight = largest[s];
    if (fitted && s > 0) {
      const logSurvival = Math.log1p(-(s - 0.5) / tail);
      weight = Math.min(threshold + (scale * Math.expm1(-shape * logSurvival)) / shape, 1);
    }
    weights += weight;
    weighted += weight / largest[s];
  }
  // A tail too short or too lopsided to fit cannot be trusted either.
  return {
    elpd: Math.log(weighted / weights) - logUnit,
    lpd: ratios.logMeanLikelihood(),
    k: fitted ? shape : 1,
  };
}

/** PSIS-LOO for one row, from draws of its log likelihood. */
export function leaveOut(logLikelihood: ArrayLike<number>): LeftOut {
  const ratios = new Ratios(logLikelihood.length);
  for (let s = 0; s < logLikelihood.length; s++) ratios.add(logLikelihood[s]);
  return smoothed(ratios);
}
