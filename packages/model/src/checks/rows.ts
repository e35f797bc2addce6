import type { Fit } from "@mmm/core";
import { normalCdf } from "@mmm/numerics";
import { designOf } from "../design.ts";
import { unsplit } from "../parameters.ts";
import { rowLogDensity } from "../pointwise/row-density.ts";
import { createPredictor } from "../predict.ts";
import { thinned } from "../series.ts";
import { type LeftOut, smoothed } from "./psis.ts";
import { Ratios } from "./ratios.ts";

/** How the fit meets one row, on the scale of `y`. */
export interface RowFit extends LeftOut {
  /** What is new in its error: what neither the level nor the last period's shock accounts for. */
  readonly residual: number;
  /** Whether the row lies in its 90% predictive interval, given the other rows. */
  readonly covered: boolean;
}

const DRAWS = 1000;

/** Every row's fit, given all the other rows. */
export function rowFits(fit: Fit): RowFit[] {
  const design = designOf(fit);
  const rows = design.y.length;
  const chosen = thinned(fit.posterior.sigma.length, DRAWS);
  const { run, moveLevel, errors, noise, residual } = createPredictor(design, unsplit(fit.posterior));
  const [miss, sd, fresh, meanFresh, below] = [0, 1, 2, 3, 4].map(() => new Float64Array(rows));
  const ratios = Array.from({ length: rows }, () => new Ratios(chosen.length));
  for (const draw of chosen) {
    run(draw);
    errors.leaveOut(noise, residual, miss, sd);
    moveLevel(draw);
    errors.innovations(noise, residual, fresh);
    for (let row = 0; row < rows; row++) {
      meanFresh[row] += fresh[row] / chosen.length;
      below[row] += normalCdf(miss[row] / sd[row]) / chosen.length;
      ratios[row].add(rowLogDensity(miss[row], sd[row]));
    }
  }
  return ratios.map((own, row) => ({
    residual: meanFresh[row],
    covered: Math.abs(below[row] - 0.5) <= 0.45,
    ...smoothed(own),
  }));
}
