import type { Fit } from "@mmm/core";
import { createRandom } from "@mmm/numerics";
import { designOf, mediaOf } from "../results/fitted.ts";
import { thinned } from "../series.ts";
import { createPredictor } from "./predictions.ts";
import { type LeftOut, leaveOut } from "./psis.ts";

/** How the fit meets one row, on the scale of `y`. */
export interface RowFit extends LeftOut {
  readonly residual: number;
  /** Whether the row lies in its 90% posterior predictive interval. */
  readonly covered: boolean;
}

const DRAWS = 1000;

/** Every row's fit. It holds the draws of one region at a time. */
export function rowFits(fit: Fit): RowFit[] {
  const design = designOf(fit);
  const { periods, y } = design;
  const { posterior } = fit;
  const chosen = thinned(posterior.sigma.length, DRAWS);
  const predict = createPredictor(design, { ...posterior, media: mediaOf(fit) }, chosen);
  const sigma = Float64Array.from(chosen, (draw) => posterior.sigma[draw]);
  const logHeight = sigma.map((sd) => -Math.log(sd * Math.sqrt(2 * Math.PI)));
  const random = createRandom(fit.seed).split("coverage");
  const logLikelihood = new Float64Array(chosen.length);
  return fit.panel.geos.flatMap((_, g) => {
    const expected = predict(g);
    return fit.panel.dates.map((_, t) => {
      let total = 0;
      let below = 0;
      for (let i = 0; i < chosen.length; i++) {
        const residual = y[g * periods + t] - expected[i * periods + t];
        const z = residual / sigma[i];
        total += residual;
        below += random.normal() < z ? 1 : 0;
        logLikelihood[i] = logHeight[i] - 0.5 * z * z;
      }
      const covered = Math.abs(below / chosen.length - 0.5) <= 0.45;
      return { residual: total / chosen.length, covered, ...leaveOut(logLikelihood) };
    });
  });
}
