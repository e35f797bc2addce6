import { quantile } from "@mmm/core";
import { normalCdf, normalQuantile } from "@mmm/numerics";
import { intervalsOf } from "../estimate.ts";
import { noiseOf, rootMeanSquare } from "../placebos.ts";
import type { Phases } from "../schedule.ts";
import type { Interval } from "../types.ts";
import { planted, type Trial, type Window } from "./windows.ts";

/** The placebos' view of the error counts for as much as this many separate windows of the group's own. */
const PLACEBO_WINDOWS = 8;
/** The sd of the logarithm of a change in noise from one year to the next, which a history is too short to show. */
const DRIFT = 0.25;
/** The threshold depends on the return only through ordinary swings in spend, so it settles unless they swamp it. */
const ROUNDS = 12;

/** A change in spend to try. `dose` is its total, in units of the test regions' KPI a period. */
export interface Treatment {
  readonly periods: number;
  readonly carryOver: number;
  readonly dose: number;
}

export const phasesOf = ({ before }: Window, { periods, carryOver }: Treatment): Phases => ({
  start: before,
  end: before + periods,
  through: before + periods + carryOver,
});

const median = (values: readonly number[]) => quantile(Float64Array.from(values).sort(), 0.5);

/** What the read-out finds in each past window, when the true return is `roas`. */
export function readings({ past }: Trial, treatment: Treatment, roas: number): Interval[] {
  return past.map(
    (window) =>
      intervalsOf(planted(window, treatment.dose, roas), window.placebos, phasesOf(window, treatment)).roas,
  );
}

/**
 * A test detects a return when the estimate exceeds its margin, that is, when the return exceeds `margin − error`.
 * This gives the mean and sd of that threshold. A few years hold only a handful of windows that do not overlap, so
 * a bare count of detections would be too rough: the errors are pooled with what the placebos expect of them.
 */
export function thresholdAt(
  trial: Trial,
  treatment: Treatment,
  roas: number,
): { centre: number; sd: number } {
  const found = readings(trial, treatment, roas);
  // The latest pre-period is the one that the real test gets.
  const scales = trial.past.map(({ test }) => noiseOf(trial.latest.test, roas) / noiseOf(test, roas));
  // Medians, because one placebo that was quiet in a short pre-period can widen a window's margin severalfold.
  const margin = median(found.map(({ value, low }, w) => scales[w] * (value - low)));
  const expected = median(found.map(({ se }, w) => scales[w] * se));
  // These windows helped to choose the regions, so their own errors count against them and never for them.
  const seen = Math.max(trial.optimism * rootMeanSquare(found.map(({ value }) => value - roas)), expected);
  const separate = Math.min(trial.span / (treatment.periods + treatment.carryOver), found.length);
  // The variance of Student's predictive distribution, which allows for the doubt about the error's size.
  const error = (separate * seen ** 2 + PLACEBO_WINDOWS * expected ** 2) / (separate + PLACEBO_WINDOWS - 2);
  // The real margin will come from n placebos, with a relative error of 1/√(2n), and from another year's noise.
  const spread = margin ** 2 * (1 / (2 * trial.latest.placebos.length) + DRIFT ** 2);
  return { centre: trial.handicap * margin, sd: trial.handicap * Math.sqrt(error + spread) };
}

/** The chance that the 90% interval lies above 0, when the true return is `roas`. */
export function powerAt(trial: Trial, treatment: Treatment, roas: number): number {
  const { centre, sd } = thresholdAt(trial, treatment, roas);
  return normalCdf((roas - centre) / sd);
}

/** The return that is detected with the chance `power`. */
export function detectableAt(trial: Trial, treatment: Treatment, power: number): number {
  let roas = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const { centre, sd } = thresholdAt(trial, treatment, roas);
    const step = centre + normalQuantile(power) * sd - roas;
    roas += step;
    if (Math.abs(step) < 1e-3 * sd) break;
  }
  return roas;
}
