import { type Check, type Fit, percent } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { designOf } from "../design.ts";
import { attributionOf } from "../results/attribution.ts";
import { regionOf } from "../series.ts";
import { figures, NOTHING_TO_DO } from "./wording.ts";

export function baselineCheck(fit: Fit): Check {
  const { sigma } = fit.posterior;
  const { wild } = designOf(fit);
  const { baselines } = attributionOf(fit);
  const chance = (holds: (baseline: Float64Array) => boolean) =>
    sigma.filter((_, draw) => holds(regionOf(baselines, draw, fit.panel.dates.length))).length / sigma.length;
  const negativeTotal = chance((baseline) => sum(baseline) < 0);
  const negativePeriod = chance((baseline) => baseline.some((value, t) => value < 0 && !wild[t]));
  const signed = fit.panel.kpi.some((units) => units < 0);
  const measuredStatus =
    negativeTotal > 0.5 ? "fail" : negativeTotal > 0.05 || negativePeriod > 0.5 ? "warn" : "pass";
  // A KPI that is itself negative at times, such as a net count, may well have a negative baseline.
  const status = signed ? "pass" : measuredStatus;
  const measured = `The chance that the KPI would be negative without marketing is ${percent(negativeTotal)} in total, and ${percent(negativePeriod)} in some period`;
  return {
    id: "baseline",
    title: "Negative baseline",
    status,
    finding:
      status === "pass"
        ? `${measured}.${signed ? " The KPI itself is negative at times, so that is no fault." : ""}`
        : `${measured}, so the channels are given more credit than they can have earned.`,
    advice:
      status === "pass"
        ? NOTHING_TO_DO
        : "Check the unit of the KPI, state lower `roi` ranges, or add a control for the demand that spend follows.",
    channels: [],
    figures: figures({ negativeTotal, negativePeriod }),
  };
}
