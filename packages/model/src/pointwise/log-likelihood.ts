import type { Fit, LogLikelihood } from "@mmm/core";
import { createRandom } from "@mmm/numerics";
import { designOf } from "../design.ts";
import { unsplit } from "../parameters.ts";
import { createPredictor } from "../predict.ts";
import { rowLogDensity } from "./row-density.ts";

/** Three years of days. At 4,000 draws they take about 35 MB as text. */
const MOST_ROWS = 1100;

/** Each row's money in one unit of `y`. A log density of `y`, less its logarithm, is one of the KPI in money. */
export function moneyPerUnit(fit: Fit): Float64Array {
  return designOf(fit).money.map((money) => money || 1);
}

/** A simple random sample in ascending order (Knuth's algorithm S). Even steps could pick one weekday alone. */
function sampleOf(total: number, count: number): number[] {
  const random = createRandom(0).split("log likelihood");
  const chosen: number[] = [];
  for (let row = 0; row < total; row++)
    if (random.uniform() * (total - row) < count - chosen.length) chosen.push(row);
  return chosen;
}

/**
 * The pointwise log likelihood, as leave-one-out cross-validation needs it. Errors may be correlated, so it is
 * each row's density given the other rows (Bürkner, Gabry and Vehtari, 2021). Past `most` rows it covers a random
 * sample of them, which is the same for every fit of the same rows.
 */
export function logLikelihood(fit: Fit, most = MOST_ROWS): LogLikelihood {
  const { dates, geos, kpi } = fit.panel;
  const chosen = sampleOf(kpi.length, most);
  const units = moneyPerUnit(fit);
  const { run, errors, noise, residual } = createPredictor(designOf(fit), unsplit(fit.posterior));
  const [miss, sd] = [0, 1].map(() => new Float64Array(kpi.length));
  const densities = new Float64Array(chosen.length);
  return {
    rows: chosen.map((row) => ({
      date: dates[row % dates.length],
      geo: geos[Math.floor(row / dates.length)],
    })),
    at(draw) {
      run(draw);
      errors.leaveOut(noise, residual, miss, sd);
      for (let i = 0; i < chosen.length; i++) {
        const row = chosen[i];
        densities[i] = rowLogDensity(miss[row] * units[row], sd[row] * units[row]);
      }
      return densities;
    },
  };
}
