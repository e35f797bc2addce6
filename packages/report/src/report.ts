import type { Analysis, Audit, Decision, PlanRequest, ResponseDraws } from "@mmm/core";
import type { Words } from "./words.ts";

export interface ReportInput {
  readonly analysis: Analysis;
  /** The curves that the plan was made from. */
  readonly response: ResponseDraws;
  /** What the plan was asked for. The sliders plan again under the same limits. */
  readonly request?: PlanRequest;
  /** What was analysed, such as a brand or the data file's name. */
  readonly title?: string;
  /** The name of a KPI that has no money value, such as "sign-ups". */
  readonly kpi?: string;
  /** An audit of the same analysis, which gets a page of its own. */
  readonly audit?: Audit;
}

/** What every section is made from. */
export interface Report extends ReportInput {
  readonly words: Words;
  /** No section may be surer than it. */
  readonly decision: Decision;
}
