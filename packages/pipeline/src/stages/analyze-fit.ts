import { type Analysis, decide, type ResponseDraws } from "@mmm/core";
import { experimentRequest } from "@mmm/dataset";
import {
  channelProfiles,
  decompose,
  expectDecomposition,
  forecastKpi,
  periodReturns,
  startChecks,
} from "@mmm/model";
import { supportOf } from "../decision/support.ts";
import { valueInformation } from "../information.ts";
import { planFit } from "../planning.ts";
import { scheduleFit } from "../schedule/schedule-fit.ts";
import { compareStudies } from "./compare-studies.ts";
import { describeFit } from "./describe-fit.ts";
import { allFinite } from "./finite.ts";
import type { Fitted } from "./fit-dataset.ts";
import type { RunOptions } from "./options.ts";

export interface Analyzed {
  readonly analysis: Analysis;
  /** The curves that the plan was made from, which a report draws. */
  readonly response: ResponseDraws;
}

/** All that follows a fit. */
export async function analyzeFit(fitted: Fitted, options: RunOptions = {}): Promise<Analyzed> {
  const { fit, warnings } = fitted;
  const { threads, signal, onStage } = options;
  onStage?.("plan");
  // The workers refit for the hold-out check while this thread goes through the other stages.
  const checking = startChecks(fit, { threads, signal });
  try {
    const planned = planFit(fit, fitted.plan);
    const { plan, response } = planned;
    onStage?.("effects");
    expectDecomposition(fit);
    const returns = periodReturns(fit, { by: "quarter" });
    const description = describeFit(fit);
    const decomposition = decompose(fit);
    const profiles = channelProfiles(fit);
    const forecast = forecastKpi(fit);
    onStage?.("information");
    const information = valueInformation(fit, {
      ...planned,
      residualSd: decomposition.residualSd,
      profiles,
      request: experimentRequest(fitted.config),
    });
    onStage?.("checks");
    const checks = await checking.finish();
    const results = {
      ...description,
      warnings,
      plan,
      support: supportOf(fit, planned, fitted.plan),
      ...(fitted.plan.schedule && { schedule: scheduleFit(fit, fitted.plan) }),
      information,
      checks,
      ...(await compareStudies(fitted, options)),
      ...decomposition,
      profiles,
      drivers: returns.drivers,
      returns,
      forecast,
    };
    const analysis: Analysis = { format: 1, decision: decide(results), ...results };
    return { analysis: allFinite("analysis", analysis), response };
  } finally {
    checking.stop();
  }
}
