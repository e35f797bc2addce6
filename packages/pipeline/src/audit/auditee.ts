import {
  type Auditee,
  type ConfiguredRows,
  type CurvePlan,
  type Fit,
  type PlanRequest,
  type RefitResult,
  type ResponseDraws,
  summarise,
} from "@mmm/core";
import { buildDataset, parseConfig } from "@mmm/dataset";
import { channelProfiles, channelResults, decompose, type FitOptions, fitModel, scalesOf } from "@mmm/model";
import { planBudget } from "@mmm/optimizer";
import { curveRows, planningCurves, priceOf } from "../planning.ts";
import { carryTo } from "./carry-to.ts";

const read = ({ rows, config }: ConfiguredRows) => buildDataset(rows, parseConfig(config));

/** The controls are the last of the baseline's terms. */
function controlsOf({ panel, posterior: { terms, gamma, sigma } }: Fit): RefitResult["controls"] {
  const first = terms.length - panel.controls.length;
  return panel.controls.map(({ name }, j) => {
    const { mean, sd } = summarise(sigma.map((_, draw) => gamma[draw * terms.length + first + j]));
    return { name, mean, sd };
  });
}

function detailOf(fit: Fit): RefitResult["detail"] {
  const { actual, fitted } = decompose(fit).timeline;
  const regionNoise = scalesOf(fit).regions?.map(({ size, noise }) => size * noise);
  return {
    actual,
    fitted,
    priors: channelProfiles(fit).map(({ prior }) => prior),
    ...(regionNoise && { regionNoise }),
  };
}

/** A fit and its curves, as an audit reads them. */
export function refitResult(fit: Fit, response: ResponseDraws, detailed = true): RefitResult {
  return {
    diagnostics: fit.diagnostics,
    channels: channelResults(fit),
    controls: controlsOf(fit),
    noise: summarise(fit.posterior.sigma).mean * scalesOf(fit).kpi.sd,
    response,
    ...(detailed && { detail: detailOf(fit) }),
  };
}

function planCurves(response: ResponseDraws, request: PlanRequest): CurvePlan {
  const plan = planBudget(response, request, { frontier: false });
  const rows = curveRows(response, plan);
  return {
    current: rows.map(({ current }) => current),
    planned: rows.map(({ planned }) => planned),
    price: priceOf(plan, request),
    optimalityGap: plan.optimalityGap,
  };
}

/** This implementation, as the functions that an audit is handed: reader, fit and planner. */
export function auditee(options: Pick<FitOptions, "threads" | "signal"> = {}): Auditee {
  return {
    async fit({ table, market, evidence, request, sampling, detailed = false }) {
      const { panel, spec } = read(table);
      const fit = await fitModel(panel, spec, { ...options, ...sampling, evidence });
      const { response } = planningCurves(market ? carryTo(fit, read(market).panel) : fit, request);
      return refitResult(fit, response, detailed);
    },
    plan: planCurves,
  };
}
