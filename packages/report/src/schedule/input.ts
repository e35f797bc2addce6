import type { Cadence, Decision, ScheduledPlan } from "@mmm/core";

export interface SchedulePageInput {
  readonly plan: ScheduledPlan;
  readonly cadence: Cadence;
  readonly kpiUnit?: "money" | "count";
  /** The name of a KPI that has no money value. */
  readonly kpi?: string;
  readonly title?: string;
  /** The verdict on it, which the page leads with. */
  readonly decision: Decision;
}
