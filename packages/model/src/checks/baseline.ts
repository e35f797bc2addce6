import { type Check, type Fit, percent } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { attributionOf } from "../results/attribution.ts";
import { regionOf } from "../series.ts";
import { figures, NOTHING_TO_DO } from "./wording.ts";

export function baselineCheck(fit: Fit): Check {
  const { sigma } = fit.posterior;
  const { baselines } = attributionOf(fit);
  const chance = (holds: (baseline: Float64Array) => boolean) =>
    sigma.filter((_, draw) => holds(regionOf(baselines, draw, fit.panel.dates.length))).length / sigma.length;
  const negativeTotal = chance((baseline) => sum(baseline) < 0);
  const negativePeriod = chance((baseline) => baseline.some((value) => value < 0));
  const status =
    negativeTotal > 0.5 ? "fail" : negativeTotal > 0.05 || negativePeriod > 0.5 ? "warn" : "pass";
  const measured = `The chance that the KPI would be negative without marketing is ${percent(negativeTotal)} in total, and ${percent(negativePeriod)} in some period`;
  return {
    id: "baseline",
    title: "Negative baseline",
    status,
    finding:
      status === "pass"
        ? `${measured}.`
        : `${measured}, so the channels are given more credit than they can have earned.`,
    advice:
      status === "pass"
        ? NOTHING_TO_DO
        : "Check the unit of the KPI, state lower `roi` ranges, or add a control for the demand that spend follows.",
    channels: [],
    figures: figures({ negativeTotal, negativePeriod }),
  };
}
