import { sum } from "@mmm/numerics";
import type { Design } from "../design.ts";
import { type Kernel, regionViews, type Vector } from "../kernel/kernel.ts";

/** Each region's weight in the market's series: its share of the precision. */
export function marketWeights({ regionNoise }: Design): Float64Array {
  const precisions = regionNoise.map((noise) => 1 / (noise * noise));
  const total = sum(precisions);
  return precisions.map((precision) => precision / total);
}

/**
 * Splits rows into two independent parts: the market's series, which is their weighted mean, and each region's
 * deviation from it, in units of that region's noise. National data has only the first.
 */
export function createSplit(design: Design, kernel: Kernel) {
  const { periods, regions, regionNoise } = design;
  const weights = marketWeights(design);
  const market = kernel.allocate(periods);
  const deviations = regions > 1 ? regionViews(kernel.allocate(regions * periods), periods) : [];
  return {
    weights,
    market,
    deviations,
    split(rows: readonly Vector[]): void {
      kernel.scale(market, 0, weights[0], rows[0]);
      for (let g = 1; g < regions; g++) kernel.addScaled(market, market, weights[g], rows[g]);
      for (let g = 0; g < deviations.length; g++) {
        kernel.addScaled(deviations[g], rows[g], -1, market);
        kernel.scale(deviations[g], 0, 1 / regionNoise[g], deviations[g]);
      }
    },
    /** The inverse of `split`. It takes out whatever weighted mean the deviations have gained. */
    join(rows: readonly Vector[]): void {
      for (let g = 0; g < deviations.length; g++)
        kernel.addScaled(market, market, -weights[g] * regionNoise[g], deviations[g]);
      for (let g = 0; g < regions; g++)
        kernel.addScaled(rows[g], market, deviations[g] ? regionNoise[g] : 0, deviations[g] ?? market);
    },
    /** The transpose of `split`, which turns the parts' scores into the rows'. */
    joinScores(rows: readonly Vector[]): void {
      for (let g = 0; g < regions; g++) kernel.scale(rows[g], 0, weights[g], market);
      for (let g = 0; g < deviations.length; g++)
        kernel.addScaled(rows[g], rows[g], 1 / regionNoise[g], deviations[g]);
    },
  };
}
