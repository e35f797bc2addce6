import type { ExperimentRequest, Fit, Information, Plan, ResponseDraws } from "@mmm/core";
import { priceExperiments } from "@mmm/evpi";
import type { ResponseOptions } from "@mmm/model";
import { searchSecants } from "./information-secants.ts";

/** What `planFit` returns, with the noise that an experiment must overcome and the designs to try. */
export interface InformationInput {
  readonly plan: Plan;
  readonly response: ResponseDraws;
  /** The options that `response` was made with, so that experiments refer to the same draws and window. */
  readonly options?: ResponseOptions;
  /** The sd of the whole market's residual per period. */
  readonly residualSd: number;
  readonly request?: ExperimentRequest;
}

/** The value of knowing more before committing to a plan, and the experiments that would buy it. */
export function valueInformation(fit: Fit, input: InformationInput): Information {
  const { plan, response, options, residualSd, request } = input;
  const { maxLag, kpiUnit } = fit.spec;
  return priceExperiments(
    {
      response,
      plan,
      secants: searchSecants(fit, { ...options, draws: response.draws }),
      residualSd,
      maxLag,
      kpiUnit,
      cadence: fit.panel.cadence,
    },
    request,
  );
}
