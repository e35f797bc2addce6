import { quantile } from "@mmm/core";
import { dot, invertPositiveDefinite, mean, sum } from "@mmm/numerics";

/** Keeps the covariance invertible where regions outnumber periods, or repeat each other. */
const LEAST_SHRINKAGE = 0.01;
/** Of a region's squared size. Below this, a variance is rounding error. */
const QUIET = 1e-20;

/** Noise has clearly grown when its logarithm has risen by this many standard errors. */
const CLEARLY = 2.5;

const median = (values: Float64Array) => quantile(values.toSorted(), 0.5);
const lengthOf = (own: Float64Array) => Math.sqrt(dot(own, own) + QUIET);

/** Each series less the median of all in that period, and then less its own mean. */
function deviations(series: readonly Float64Array[]): Float64Array[] {
  const shared = series[0].map((_, t) => median(Float64Array.from(series, (own) => own[t])));
  return series.map((own) => {
    const rest = own.map((value, t) => value - shared[t]);
    const level = mean(rest);
    return rest.map((value) => value - level);
  });
}

/**
 * The correlations, shrunk towards 0 by the share of their squares that sampling error explains (Schäfer and
 * Strimmer, 2005). Unshrunk, a search would pick regions whose noise happened to cancel.
 */
function shrunkCorrelations(units: readonly Float64Array[]): number[][] {
  const correlations = units.map((a) => units.map((b) => dot(a, b)));
  let [error, squares] = [0, 0];
  for (const [i, row] of correlations.entries()) {
    for (let j = 0; j < i; j++) {
      // Under Bartlett's formula, series that persist have fewer independent periods.
      const shared = persistence(units[i]) * persistence(units[j]);
      error += ((1 - row[j] ** 2) ** 2 * (1 + shared)) / (1 - shared) / units[i].length;
      squares += row[j] ** 2;
    }
  }
  const kept = 1 - Math.min(Math.max(error / (squares || 1), LEAST_SHRINKAGE), 1);
  return correlations.map((row, i) => row.map((value, j) => (i === j ? 1 : kept * value)));
}

const persistence = (unit: Float64Array) => dot(unit.subarray(1), unit);

/**
 * How many times noisier each region is in `later`, against the median region, or 1 where chance could explain that.
 * A fall is never counted, so no region is chosen for luck in the periods that will measure its noise.
 */
function worsening(lengths: readonly number[], later: readonly Float64Array[]): Float64Array {
  const ratios = Float64Array.from(deviations(later), (own, i) => lengthOf(own) / lengths[i]);
  // The log of the ratio of two sds, each from n periods, has a standard error of 1/√n.
  const [usual, bar] = [median(ratios), Math.exp(CLEARLY / Math.sqrt(later[0].length))];
  return ratios.map((ratio) => (ratio > bar * usual ? ratio / usual : 1));
}

/**
 * A return is a ratio to the change in spend, which ordinary swings in spend against the controls blur. Budgets are set
 * for months, so the swings are taken over runs as long as a test. Their inner products are what they add to the
 * covariance of `periods` periods of KPI, at a return of `roas`.
 */
export function swingsOf(spends: readonly Float64Array[], length: number, roas: number, periods: number) {
  return deviations(spends).map((own) => {
    const runs = own.slice(length - 1).map((_, t) => sum(own.subarray(t, t + length)));
    return runs.map((total) => roas * total * Math.sqrt(periods / (length * runs.length)));
  });
}

/**
 * The precision matrix of the regions' relative KPI, where whatever moves them all alike is unknown:
 * `Ω − Ω11ᵀΩ / 1ᵀΩ1`. For a group G with weights a, `aᵀ(Ω_GG)⁻¹a` is then the variance of the group less the best
 * mix of the other regions whose weights add up to 1. `later` counts only against regions that have become erratic.
 */
export function precisionOf(
  series: readonly Float64Array[],
  later: readonly Float64Array[],
  swings: readonly Float64Array[],
): number[][] {
  const centred = deviations(series);
  const lengths = centred.map(lengthOf);
  const units = centred.map((own, i) => own.map((value) => value / lengths[i]));
  const noise = worsening(lengths, later).map((times, i) => times * lengths[i]);
  const scales = noise.map((own, i) => Math.sqrt(own ** 2 + dot(swings[i], swings[i])));
  const correlations = shrunkCorrelations(units).map((row, i) =>
    row.map((value, j) => {
      const covariance = value * noise[i] * noise[j] + (1 - LEAST_SHRINKAGE) * dot(swings[i], swings[j]);
      return i === j ? 1 : covariance / scales[i] / scales[j];
    }),
  );
  const inverse = invertPositiveDefinite(correlations).map((row, i) =>
    row.map((value, j) => value / (scales[i] * scales[j])),
  );
  const margins = inverse.map(sum);
  const total = sum(margins);
  return inverse.map((row, i) => row.map((value, j) => value - (margins[i] * margins[j]) / total));
}
