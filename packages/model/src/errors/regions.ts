import { sum } from "@mmm/numerics";
import type { Design } from "../design.ts";
import { type Kernel, type Matrix, matrixOf, regionViews, repeated } from "../kernel/kernel.ts";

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
  const weights = kernel.allocate(marketWeights(design));
  const market = kernel.allocate(periods);
  const markets = repeated(market, regions);
  const apart = regions > 1 ? matrixOf(kernel.allocate(regions * periods), regions, periods) : undefined;
  const deviations = apart ? regionViews(apart.values, periods) : [];
  /** For `mix`: each region's factors of the market's series and of its own. */
  const factors = (of: (noise: number, g: number) => readonly [number, number]) =>
    kernel.allocate(Float64Array.from([...regionNoise].flatMap((noise, g) => [0, ...of(noise, g)])));
  const splitting = factors((noise) => [-1 / noise, 1 / noise]);
  const joining = factors((noise) => [1, apart ? noise : 0]);
  const scoring = factors((noise, g) => [weights[g], apart ? 1 / noise : 0]);
  return {
    weights,
    market,
    deviations,
    /** The same two, as matrices. */
    together: repeated(market, 1),
    apart,
    split(rows: Matrix): void {
      kernel.combine(market, weights, rows);
      if (apart) kernel.mix(apart, splitting, markets, rows);
    },
    /** The inverse of `split`. It takes out whatever weighted mean the deviations have gained. */
    join(rows: Matrix): void {
      for (let g = 0; g < deviations.length; g++)
        kernel.addScaled(market, market, -weights[g] * regionNoise[g], deviations[g]);
      kernel.mix(rows, joining, markets, apart ?? markets);
    },
    /** The transpose of `split`, which turns the parts' scores into the rows'. */
    joinScores(rows: Matrix): void {
      kernel.mix(rows, scoring, markets, apart ?? markets);
    },
  };
}
