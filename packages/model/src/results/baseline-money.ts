import type { Fit } from "@mmm/core";
import { designOf } from "./fitted.ts";

/**
 * Draws of the baseline in money: by period at `draw · periods + period`, and by region at
 * `region · draws + draw`. The baseline is linear, so each term's money is summed over the rows once.
 */
export function baselineMoney(fit: Fit): { byPeriod: Float64Array; byRegion: Float64Array } {
  const { regions, periods, money, origin, shared, controls, terms } = designOf(fit);
  const { level, gamma, sigma } = fit.posterior;
  const draws = sigma.length;
  const termByPeriod = new Float64Array(terms.length * periods);
  const termByRegion = new Float64Array(terms.length * regions);
  const regionMoney = new Float64Array(regions);
  for (let row = 0; row < money.length; row++) {
    const g = Math.floor(row / periods);
    const t = row % periods;
    regionMoney[g] += money[row];
    for (let j = 0; j < terms.length; j++) {
      const value = money[row] * (j < shared.length ? shared[j][t] : controls[j - shared.length][row]);
      termByPeriod[j * periods + t] += value;
      termByRegion[j * regions + g] += value;
    }
  }

  const byPeriod = new Float64Array(draws * periods);
  const byRegion = new Float64Array(regions * draws);
  for (let draw = 0; draw < draws; draw++) {
    const at = draw * periods;
    for (let g = 0; g < regions; g++) {
      const height = origin + level[draw * regions + g];
      byRegion[g * draws + draw] = height * regionMoney[g];
      for (let t = 0; t < periods; t++) byPeriod[at + t] += height * money[g * periods + t];
    }
    for (let j = 0; j < terms.length; j++) {
      const coefficient = gamma[draw * terms.length + j];
      for (let g = 0; g < regions; g++)
        byRegion[g * draws + draw] += coefficient * termByRegion[j * regions + g];
      for (let t = 0; t < periods; t++) byPeriod[at + t] += coefficient * termByPeriod[j * periods + t];
    }
  }
  return { byPeriod, byRegion };
}
