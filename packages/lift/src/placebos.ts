import { sum } from "@mmm/numerics";
import studentQuantile from "@stdlib/stats-base-dists-t-quantile";
import { type Contrast, contrast } from "./contrast.ts";
import type { Region } from "./regions.ts";
import type { Phases } from "./schedule.ts";
import type { Weigh } from "./weights.ts";

/** More would narrow the interval by under 1%. */
const MAX_PLACEBOS = 100;
/** Of a region's size. Below this, noise is rounding error. */
const QUIET = 1e-12;

/** The `t` for which Student's distribution puts the mass `level` between −t and t. */
export const studentCritical = (level: number, degrees: number) => studentQuantile((1 + level) / 2, degrees);

export function rootMeanSquare(values: Float64Array | readonly number[]): number {
  let squares = 0;
  for (const value of values) squares += value * value;
  return Math.sqrt(squares / values.length);
}

/** Each control in turn as if it had been tested, against the other controls. Of very many, a spread by size. */
export function placebosOf(controls: readonly Region[], start: number, weigh: Weigh): Contrast[] {
  const count = Math.min(controls.length, MAX_PLACEBOS);
  const bySize = controls.toSorted((a, b) => a.size - b.size);
  const chosen = new Set(
    Array.from({ length: count }, (_, k) => bySize[Math.floor((k * bySize.length) / count)]),
  );
  const others = (region: Region) => controls.filter((control) => control !== region);
  return controls
    .filter((region) => chosen.has(region))
    .map((region) => contrast(region, others(region), start, weigh));
}

/** The usual size of one period's gap in the KPI, net of what a return of `roas` on the gap in spend explains. */
export function noiseOf({ heldOut: { kpi, spend } }: Contrast, roas = 0): number {
  let squares = 0;
  for (let t = 0; t < kpi.length; t++) squares += (kpi[t] - roas * spend[t]) ** 2;
  return Math.max(Math.sqrt(squares / kpi.length), QUIET);
}

export function totalsOf(
  { gaps }: Contrast,
  { start, end, through }: Phases,
): { kpi: number; spend: number } {
  return { kpi: sum(gaps.kpi.subarray(start, through)), spend: sum(gaps.spend.subarray(start, end)) };
}

/**
 * The total gap that `roas` leaves unexplained, over the region's own noise. Size cancels, so one small region is
 * a fair placebo for a large group. What remains is how noise adds up over time, which the placebos measure.
 */
export function scoreOf(of: Contrast, phases: Phases, roas = 0): number {
  const { kpi, spend } = totalsOf(of, phases);
  return (kpi - roas * spend) / noiseOf(of, roas);
}
