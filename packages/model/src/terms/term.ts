import type { ModelSpec, Panel, Scales } from "@mmm/core";

/** The sd of every baseline coefficient's Normal prior, and of each region's level. */
export const BASELINE_SD = 5;

/** The rows that a term is asked about. They may have any dates, in the fit's data or not. */
export interface TermInput {
  readonly panel: Panel;
  readonly spec: ModelSpec;
  readonly scales: Scales;
  /** Each period's first day, counted from the first day of the fit's data. */
  readonly days: Float64Array;
}

export interface Column {
  readonly name: string;
  /** One value a period, which every region shares, or one a row if the term is `byRegion`. */
  readonly values: Float64Array;
}

/** A part of the baseline: a weighted sum of known columns. Whatever it takes from the data comes from `scales`. */
export interface BaselineTerm {
  /** The prior sd of each column's effect on the standardised KPI. Default `BASELINE_SD`. */
  readonly sd?: number;
  readonly byRegion?: boolean;
  /** None, where the spec does not ask for the term. */
  columns(input: TermInput): Column[];
}
