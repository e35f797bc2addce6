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

/** Returns, a forecast or both, as one HTML file that needs no network. The first call loads the charting library. */
export async function renderReview(input: ReviewInput): Promise<string> {
  const { reviewPage } = await import("./page.ts");
  return reviewPage(input);
}
