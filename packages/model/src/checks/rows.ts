import type { Fit } from "@mmm/core";
import { normalCdf } from "@mmm/numerics";
import { designOf } from "../design.ts";
import { unsplit } from "../parameters.ts";
import { createPredictor } from "../predict.ts";
import { regionOf, thinned } from "../series.ts";
import { type LeftOut, leaveOut } from "./psis.ts";

/** How the fit meets one row, on the scale of `y`. */
export interface RowFit extends LeftOut {
  /** What is new in its error: what neither the level nor the last period's shock accounts for. */
  readonly residual: number;
  /** Whether the row lies in its 90% predictive interval, given the other rows. */
  readonly covered: boolean;
}

const DRAWS = 1000;
/** The rows whose draws are held at once: 128 MB. */
const BATCH = 16_000;
const LOG_ROOT_TAU = 0.5 * Math.log(2 * Math.PI);

/** Every row's fit, given all the other rows. */
export function rowFits(fit: Fit): RowFit[] {
  const design = designOf(fit);
  const rows = design.y.length;
  const chosen = thinned(fit.posterior.sigma.length, DRAWS);
  const { run, moveLevel, errors, noise, residual } = createPredictor(design, unsplit(fit.posterior));
  const [miss, sd, fresh, meanFresh, below] = [0, 1, 2, 3, 4].map(() => new Float64Array(rows));
  const logLikelihood = new Float64Array(Math.min(rows, BATCH) * chosen.length);
  const fits: RowFit[] = [];
  for (let first = 0; first < rows; first += BATCH) {
    const end = Math.min(first + BATCH, rows);
    for (const [i, draw] of chosen.entries()) {
      run(draw);
      errors.leaveOut(noise, residual, miss, sd);
      moveLevel(draw);
      errors.innovations(noise, residual, fresh);
      for (let row = first; row < end; row++) {
        const z = miss[row] / sd[row];
        meanFresh[row] += fresh[row] / chosen.length;
        below[row] += normalCdf(z) / chosen.length;
        logLikelihood[(row - first) * chosen.length + i] = -0.5 * z * z - Math.log(sd[row]) - LOG_ROOT_TAU;
      }
    }
    for (let row = first; row < end; row++) {
      const left = leaveOut(regionOf(logLikelihood, row - first, chosen.length));
      fits.push({ residual: meanFresh[row], covered: Math.abs(below[row] - 0.5) <= 0.45, ...left });
    }
  }
  return fits;
}
