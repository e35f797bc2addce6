import type { Analysis, Backtest, Forecast, Returns } from "@mmm/core";

/** What `mmm returns` or `mmm forecast` found, with the fit that it came from. */
export interface ReviewInput extends Pick<Analysis, "data" | "diagnostics" | "defects"> {
  readonly title: string;
  /** The name of a KPI that has no money value. */
  readonly kpi?: string;
  readonly returns?: Returns;
  readonly forecast?: Forecast;
  readonly backtest?: Backtest;
  /** What was observed, which is drawn before a forecast. */
  readonly history?: { readonly dates: readonly string[]; readonly actual: readonly number[] };
}
