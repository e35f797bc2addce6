import type { Backtest, Forecast, FutureRows, PlannedSpend, Returns, ReturnsRequest } from "@mmm/core";
import { buildFuture, type Config } from "@mmm/dataset";
import { backtest, forecastKpi, periodReturns, planRows } from "@mmm/model";
import { asJson, type DrawJson, fitFrom, type ModelJson } from "./model/json.ts";
import type { Operations } from "./operation.ts";

type Given = ModelJson & { draws: DrawJson[] };

/** A row for each date and region, and the config that names their columns. */
interface FutureJson {
  rows: Record<string, string | number>[];
  config: Pick<Config, "date" | "geo" | "kpi" | "kpiValue" | "population" | "controls"> & {
    channels: Record<string, { spend: string; exposure?: string; reach?: string; frequency?: string }>;
    organic?: Record<string, { exposure: string }>;
  };
}

/** Periods to forecast, with any of their columns. Each has one value a row, as the data's have. */
interface RowsJson {
  dates: string[];
  geos?: string[];
  population?: number[];
  kpiValue?: number[];
  channels?: { name: string; spend?: number[]; exposure?: number[]; frequency?: number[] }[];
  organic?: { name: string; exposure: number[] }[];
  controls?: { name: string; values: number[] }[];
  /** What was assumed in making them. */
  notes?: string[];
}

const rowsFrom = (rows: RowsJson): FutureRows =>
  JSON.parse(JSON.stringify(rows), (_, part) =>
    Array.isArray(part) && typeof part[0] === "number" ? new Float64Array(part) : part,
  );

export const operations = {
  /** Returns by period and the drivers of the baseline, under the given draws. */
  "review.returns": (input: Given & { request: ReturnsRequest }): Returns =>
    periodReturns(fitFrom(input), input.request),

  /** The KPI on the dates of some rows, or under a plan, given the draws. */
  "review.forecast": (
    input: Given & ({ future: FutureJson } | { plan: PlannedSpend } | { rows: RowsJson }),
  ): Forecast => {
    const fit = fitFrom(input);
    if ("rows" in input) return forecastKpi(fit, rowsFrom(input.rows));
    const rows: FutureRows =
      "plan" in input
        ? planRows(fit, input.plan)
        : buildFuture(input.future.rows, input.future.config, fit.panel);
    return forecastKpi(fit, rows);
  },

  /** The rows of following a plan. */
  "review.planRows": (input: Given & { plan: PlannedSpend }): RowsJson =>
    asJson(planRows(fitFrom(input), input.plan)),

  /** Forecasts of the last periods, from refits to the earlier ones. The given draws are not used. */
  "review.backtest": (
    input: Given & { options: Partial<Record<"horizon" | "folds" | "chains" | "warmup" | "draws", number>> },
  ): Promise<Backtest> => backtest(fitFrom(input), { ...input.options, threads: 0 }),
} satisfies Operations;
