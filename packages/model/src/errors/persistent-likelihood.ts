import { dot } from "@mmm/numerics";
import type { Design } from "../design.ts";
import { invertRoom, type Kernel, type Matrix, matrixOf, type Vector } from "../kernel/kernel.ts";
import { createColumns } from "../terms/columns.ts";
import { BASELINE_SD } from "../terms/term.ts";
import type { Likelihood } from "./error-model.ts";
import { rowStart, times, timesTransposed } from "./packed.ts";
import { Process } from "./process.ts";
import { createSplit } from "./regions.ts";
import { createSpectrum } from "./spectrum.ts";

/** Where the parameters of the market's process and of the regions' start. */
export const MARKET = 0;
export const REGIONS = 3;

/** The levels are integrated out by the smoother, and the terms' coefficients through `A = Xᵀ Σ⁻¹ X + I / 25`. */
export function persistentLikelihood(design: Design, kernel: Kernel, remainder: Vector): Likelihood {
  const { regions, periods, shared, byRegion, regionNoise } = design;
  const terms = design.terms.length;
  const parts = createSplit(design, kernel);
  const [market, own] = [new Process(periods, kernel), new Process(periods, kernel)];
  const [given, work] = [remainder, remainder].map(kernel.allocate);
  const [workIn, remainderIn] = [work, remainder].map((rows) => matrixOf(rows, regions, periods));
  const columns = createColumns(design, kernel, work);

  const split = byRegion.map((column) => {
    work.set(column);
    parts.split(workIn);
    return { market: parts.market.slice(), deviations: parts.deviations.map((part) => part.slice()) };
  });
  const marketColumns = [...shared, ...split.map((column) => column.market)].map((column) => [column]);
  const ofMarket = createSpectrum(kernel, periods, marketColumns, 1);
  const ofRegions =
    regions > 1 &&
    createSpectrum(
      kernel,
      periods,
      split.map(({ deviations }) => deviations),
      regions - 1,
    );
  /** Where each entry of the regional columns' matrices lies in the whole. */
  const corner = byRegion.flatMap((_, i) =>
    Array.from({ length: i + 1 }, (_, j) => rowStart(shared.length + i) + shared.length + j),
  );
  const [root, inverse, block] = [rowStart(terms), rowStart(terms), corner.length].map(kernel.allocate);
  const room = kernel.allocate(invertRoom(terms));
  const [sums, whitened, gamma] = [0, 1, 2].map(() => new Float64Array(terms));
  const [regionSums, noLevel] = [0, 1].map(() => new Float64Array(regions));

  function solve(from: Matrix, to: Matrix): void {
    parts.split(from);
    market.solveRows(parts.together);
    if (parts.apart) own.solveRows(parts.apart);
    parts.joinScores(to);
  }

  function leaveResidual(coefficients: Float64Array): void {
    kernel.scale(work, 0, 1, given);
    columns.add(-1, noLevel, coefficients);
  }

  /** The values that `root` and `inverse` are of, and last the log determinants' part of the log density. */
  const factorised = new Float64Array(2 * REGIONS + 1).fill(Number.NaN);

  /** Returns that part. A jump, and the correction of a draw, move the media and leave these values as they were. */
  function factorise(values: Float64Array): number {
    let same = 0;
    while (same < values.length && values[same] === factorised[same]) same++;
    if (same === values.length) return factorised[2 * REGIONS];
    market.set(values, MARKET);
    let logDensity = ofMarket.gram(market, root);
    if (ofRegions) {
      own.set(values, REGIONS);
      logDensity += ofRegions.gram(own, block);
      for (let i = 0; i < corner.length; i++) root[corner[i]] += block[i];
    }
    for (let i = 0; i < terms; i++) root[rowStart(i) + i] += 1 / (BASELINE_SD * BASELINE_SD);
    for (let p = 0; p < values.length; p++) factorised[p] = values[p];
    factorised[2 * REGIONS] = logDensity + kernel.invert(root, inverse, room, terms);
    return factorised[2 * REGIONS];
  }

  return {
    // The coefficients sit at their conditional mode, so their own movement adds nothing to the gradient.
    evaluate(values, gradient) {
      let logDensity = factorise(values);
      kernel.scale(given, 0, 1, remainder);
      solve(remainderIn, workIn);
      columns.project(regionSums, sums);
      times(root, sums, whitened);
      timesTransposed(root, whitened, gamma);
      leaveResidual(gamma);
      solve(workIn, remainderIn);

      for (let p = 0; p < gradient.length; p++) gradient[p] = 0;
      ofMarket.addGradient(market, inverse, gradient, MARKET);
      logDensity += market.addMisfit(gradient, MARKET);
      if (ofRegions) {
        for (let i = 0; i < corner.length; i++) block[i] = inverse[corner[i]];
        ofRegions.addGradient(own, block, gradient, REGIONS);
        logDensity += own.addMisfit(gradient, REGIONS);
      }
      return logDensity - (0.5 * dot(gamma, gamma)) / (BASELINE_SD * BASELINE_SD);
    },

    // A region's `level` is the mean over time of its moving level, which is its mean residual less its mean shock.
    drawBaseline(random, level, drawn) {
      for (let j = 0; j < terms; j++) sums[j] = whitened[j] + random.normal();
      timesTransposed(root, sums, drawn);
      leaveResidual(drawn);
      columns.project(regionSums, sums);
      const meanShock = ({ sigma, rho }: Process) =>
        (sigma * random.normal()) / ((1 - rho) * Math.sqrt(periods));
      for (let g = 0; g < regions; g++) level[g] = regionNoise[g] * meanShock(own);
      const common = meanShock(market) - dot(parts.weights, level);
      for (let g = 0; g < regions; g++) level[g] += common + regionSums[g] / periods;
    },
  };
}
