import { InputError } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { checksOf } from "./checks.ts";
import { type Contrast, contrast } from "./contrast.ts";
import { noiseOf, placebosOf, rootMeanSquare, scoreOf, studentCritical, totalsOf } from "./placebos.ts";
import type { Region } from "./regions.ts";
import type { Phases } from "./schedule.ts";
import type { Interval, MethodResult } from "./types.ts";
import type { Weigh } from "./weights.ts";

export const LEVEL = 0.9;
/** Of the test group's KPI in a period. A change in spend below this is rounding error. */
const NO_CHANGE = 1e-12;

export function cumulative(gaps: ArrayLike<number>, scale = 1): number[] {
  let total = 0;
  return Array.from(gaps, (gap) => {
    total += gap;
    return total * scale;
  });
}

/** The return and the lift, each with the 90% interval that the placebos give it. */
export function intervalsOf(test: Contrast, placebos: readonly Contrast[], phases: Phases) {
  // Each placebo is a donor to the others, which costs one degree of freedom.
  const critical = studentCritical(LEVEL, placebos.length - 1);
  const interval = (value: number, se: number): Interval => ({
    value,
    se,
    low: value - critical * se,
    high: value + critical * se,
  });
  const errorAt = (roas: number) =>
    noiseOf(test, roas) * rootMeanSquare(placebos.map((placebo) => scoreOf(placebo, phases, roas)));
  const total = totalsOf(test, phases);
  const roas = total.kpi / total.spend;
  return {
    // The delta method: the ratio's error is that of `lift − roas·spend`, over the spend.
    roas: interval(roas, errorAt(roas) / Math.abs(total.spend)),
    lift: interval(test.region.size * total.kpi, test.region.size * errorAt(0)),
  };
}

/** One method's estimate for the test group, with the uncertainty that its placebos show. */
export function estimate(
  group: Region,
  controls: readonly Region[],
  phases: Phases,
  weigh: Weigh,
): MethodResult {
  const { start, end } = phases;
  const test = contrast(group, controls, start, weigh);
  const total = totalsOf(test, phases);
  if (Math.abs(total.spend) < NO_CHANGE) {
    throw new InputError(
      "Spend in the test regions did not change against the controls, so there is no return to measure. " +
        "Check `channel`, `test`, `start` and `end`.",
    );
  }
  const placebos = placebosOf(controls, start, weigh);
  const { roas, lift } = intervalsOf(test, placebos, phases);
  const observed = group.size * sum(group.spend.subarray(start, end));
  const extremity = (of: Contrast) => Math.abs(scoreOf(of, phases));
  const asExtreme = placebos.filter((placebo) => extremity(placebo) >= extremity(test)).length;
  return {
    roas,
    lift,
    spend: { observed, expected: observed - group.size * total.spend },
    pValue: (asExtreme + 1) / (placebos.length + 1),
    fitError: noiseOf(test),
    weights: controls
      .map(({ name }, j) => ({ region: name, weight: test.weights[j] }))
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight),
    counterfactual: Array.from(group.kpi, (kpi, t) => group.size * (kpi - test.gaps.kpi[t])),
    placebos: placebos.map((placebo) => ({
      region: placebo.region.name,
      path: cumulative(placebo.gaps.kpi.subarray(start), (group.size * noiseOf(test)) / noiseOf(placebo)),
    })),
    checks: checksOf(test, placebos, phases),
  };
}
