import { mean } from "@mmm/numerics";
import type { Design } from "../design.ts";
import { type Kernel, matrixOf, type Vector } from "../kernel/kernel.ts";
import { regionOf } from "../series.ts";
import type { Errors } from "./error-model.ts";
import { MARKET, REGIONS } from "./persistent-likelihood.ts";
import { Process } from "./process.ts";
import { createSplit } from "./regions.ts";

export function persistentErrors(design: Design, kernel: Kernel): Errors {
  const { regions, periods, money, regionNoise } = design;
  const parts = createSplit(design, kernel);
  const [market, own] = [new Process(periods), new Process(periods)];
  const work = kernel.allocate(regions * periods);
  const workIn = matrixOf(work, regions, periods);
  const [ofMarket, ofRegion] = [0, 1].map(() => new Float64Array(periods));

  // A period's total has the market's shock times its money, and the deviations that do not cancel.
  const [totals, squares] = [0, 1].map(() => new Float64Array(periods));
  for (let row = 0; row < money.length; row++) {
    totals[row % periods] += money[row];
    squares[row % periods] += (money[row] * regionNoise[Math.floor(row / periods)]) ** 2;
  }
  const meanVariance = parts.weights[0] * regionNoise[0] ** 2;
  const variance = (values: Float64Array, at: number) => values[at] ** 2 / (1 - values[at + 1] ** 2);

  /** Changes the market's series and each region's deviation in place. `index` counts them from 0. */
  function eachPart(
    values: Float64Array,
    rows: Float64Array,
    change: (process: Process, series: Vector, index: number) => void,
  ): void {
    work.set(rows);
    parts.split(workIn);
    market.set(values, MARKET);
    change(market, parts.market, 0);
    if (regions > 1) own.set(values, REGIONS);
    for (const [g, deviation] of parts.deviations.entries()) change(own, deviation, g + 1);
  }

  function joinInto(out: Float64Array): void {
    parts.join(workIn);
    out.set(work);
  }

  return {
    marketVariance: (values, t) =>
      variance(values, MARKET) * totals[t] ** 2 +
      (regions > 1 ? variance(values, REGIONS) * Math.max(squares[t] - meanVariance * totals[t] ** 2, 0) : 0),

    // Given the rest, a row is Normal with the variance 1/Q and misses by score/Q, where Q is its entry on the
    // diagonal of the inverse covariance (Sundararajan and Keerthi, 2001).
    leaveOut(values, residual, miss, sd) {
      eachPart(values, residual, (process, series) => process.solve(series));
      parts.joinScores(workIn);
      market.precisions(ofMarket);
      if (regions > 1) own.precisions(ofRegion);
      for (let g = 0, row = 0; g < regions; g++) {
        const weight = parts.weights[g];
        const apart = (1 - weight) / (regionNoise[g] * regionNoise[g]);
        for (let t = 0; t < periods; t++, row++) {
          const precision = weight * weight * ofMarket[t] + apart * ofRegion[t];
          miss[row] = work[row] / precision;
          sd[row] = 1 / Math.sqrt(precision);
        }
      }
    },

    drawLevel(values, residual, known, normals, out) {
      eachPart(values, residual, (process, series, index) => {
        const seen = series.subarray(0, known);
        process.drawLevel(seen, regionOf(normals, index, periods), seen);
        // The mean is `level`, which the fit has drawn.
        kernel.scale(series.fill(seen[known - 1], known), -mean(seen), 1, series);
      });
      joinInto(out);
    },

    innovations(values, shocks, out) {
      eachPart(values, shocks, ({ rho }, series) => {
        for (let t = periods - 1; t > 0; t--) series[t] -= rho * series[t - 1];
        series[0] *= Math.sqrt(1 - rho * rho);
      });
      joinInto(out);
    },

    forecast(values, residual, known, random) {
      eachPart(values, residual, (process, series) => {
        let level = process.drawLastLevel(series.subarray(0, known), random.normal());
        for (let t = known, shock = series[known - 1] - level; t < periods; t++) {
          level += process.drift * random.normal();
          shock = process.rho * shock + process.sigma * random.normal();
          series[t] = level + shock;
        }
      });
      joinInto(residual);
    },
  };
}
