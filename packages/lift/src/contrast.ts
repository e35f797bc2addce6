import type { Region } from "./regions.ts";
import type { Weigh } from "./weights.ts";

const FOLDS = 4;

/** A region less its counterfactual, period by period, in units of its size. */
export interface Gaps {
  readonly kpi: Float64Array;
  readonly spend: Float64Array;
}

export interface Contrast {
  readonly region: Region;
  readonly weights: readonly number[];
  /** Over all periods, from a fit to the whole pre-period. */
  readonly gaps: Gaps;
  /** Over the pre-period, each quarter from a fit to the other three. Errors in sample would flatter the fit. */
  readonly heldOut: Gaps;
}

/** Where each quarter of the pre-period begins. */
export function foldStarts(prePeriods: number): number[] {
  return Array.from({ length: FOLDS }, (_, fold) => Math.round((fold * prePeriods) / FOLDS));
}

/** Spend takes the KPI's weights. What ordinary spend does to the KPI's gap then shows in the spend's gap too. */
function gapsOf(
  region: Region,
  donors: readonly Region[],
  weights: readonly number[],
  periods: number[],
): Gaps {
  const gapIn = (field: keyof Gaps) => {
    const gap = region[field].slice();
    for (const [j, weight] of weights.entries()) {
      const series = donors[j][field];
      if (weight > 0) for (let t = 0; t < gap.length; t++) gap[t] -= weight * series[t];
    }
    const level = periods.reduce((sum, t) => sum + gap[t], 0) / periods.length;
    for (let t = 0; t < gap.length; t++) gap[t] -= level;
    return gap;
  };
  return { kpi: gapIn("kpi"), spend: gapIn("spend") };
}

/** Sets one region against a mix of donors that is chosen from the periods before `start`. */
export function contrast(region: Region, donors: readonly Region[], start: number, weigh: Weigh): Contrast {
  const before = Array.from({ length: start }, (_, t) => t);
  const heldOut = { kpi: new Float64Array(start), spend: new Float64Array(start) };
  const starts = foldStarts(start);
  for (const [fold, from] of starts.entries()) {
    const to = starts[fold + 1] ?? start;
    const rest = before.filter((t) => t < from || t >= to);
    const { kpi, spend } = gapsOf(region, donors, weigh(region, donors, rest), rest);
    heldOut.kpi.set(kpi.subarray(from, to), from);
    heldOut.spend.set(spend.subarray(from, to), from);
  }
  const weights = weigh(region, donors, before);
  return { region, weights, gaps: gapsOf(region, donors, weights, before), heldOut };
}
