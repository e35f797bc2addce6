import type { Analysis, DataSummary, Fit } from "@mmm/core";
import { channelResults } from "@mmm/model";
import { dataHash } from "../saved-fit/data-hash.ts";

/** The part of an analysis that needs no plan. */
export type FitDescription = Pick<Analysis, "provenance" | "data" | "diagnostics" | "channels">;

export function describeData({ panel, spec }: Fit): DataSummary {
  const { dates, kpi, kpiValue } = panel;
  return {
    rows: kpi.length,
    periods: dates.length,
    geos: panel.geos.length,
    first: dates[0],
    last: dates[dates.length - 1],
    kpiTotal: kpi.reduce((total, units, row) => total + units * kpiValue[row], 0),
    cadence: panel.cadence,
    kpiUnit: spec.kpiUnit ?? "money",
  };
}

export function describeFit(fit: Fit): FitDescription {
  const { chains, draws } = fit.posterior;
  return {
    provenance: { dataHash: dataHash(fit.panel), seed: fit.seed, chains, draws },
    data: describeData(fit),
    diagnostics: fit.diagnostics,
    channels: channelResults(fit),
  };
}
