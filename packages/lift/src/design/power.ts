import { quantile } from "@mmm/core";
import { mean, normalCdf, normalQuantile, variance } from "@mmm/numerics";
import { intervalsOf } from "../estimate.ts";
import { noiseOf, rootMeanSquare } from "../placebos.ts";
import type { Phases } from "../schedule.ts";
import type { Interval } from "../types.ts";
import { planted, type Trial, type Window } from "./windows.ts";

/** The placebos' view of the error counts for as much as this many separate windows of the group's own. */
const PLACEBO_WINDOWS = 8;
/** The threshold depends on the return only through ordinary swings in spend, so it settles unless they swamp it. */
const ROUNDS = 12;

/** A change in spend to try. `dose` is its total, in units of the test regions' KPI a period. */
export interface Treatment {
  readonly phases: Phases;
  readonly dose: number;
}

/** What the read-out finds in each past window, when the true return is `roas`. */
export function readings({ past }: Trial, { phases, dose }: Treatment, roas: number): Interval[] {
  return past.map(
    ({ test, placebos }) => intervalsOf(planted(test, phases, dose, roas), placebos, phases).roas,
  );
}

/**
 * The group's noise in a pre-period, over the median placebo's. A pre-period that is noisier everywhere leaves a margin
 * as it was, because the placebos' scores fall as much as the group's noise rises.
 */
function misfitOf({ test, placebos }: Window, roas: number): number {
  const noises = Float64Array.from(placebos, (placebo) => noiseOf(placebo, roas));
  return noiseOf(test, roas) / quantile(noises.sort(), 0.5);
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
  // Early pre-periods also chose the regions, and so flatter them. The latest is the one that the real test gets.
  const latest = misfitOf(trial.latest, roas);
  const scales = trial.past.map((window) => latest / misfitOf(window, roas));
  const margins = found.map(({ value, low }, w) => scales[w] * (value - low));
  const expected = rootMeanSquare(found.map(({ se }, w) => scales[w] * se));
  const seen = rootMeanSquare(found.map(({ value }) => value - roas));
  const { start, through } = treatment.phases;
  const separate = Math.min(trial.span / (through - start), found.length);
  // The variance of Student's predictive distribution, which allows for the doubt about the error's size.
  const error = (separate * seen ** 2 + PLACEBO_WINDOWS * expected ** 2) / (separate + PLACEBO_WINDOWS - 2);
  // The same for the margins, whose spread a few overlapping windows understate.
  const spread = (variance(margins) * (separate + 1)) / (separate - 1);
  return { centre: trial.handicap * mean(margins), sd: trial.handicap * Math.sqrt(error + spread) };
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
