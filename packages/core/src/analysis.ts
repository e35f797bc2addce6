import type { Check } from "./check.ts";
import type { Decision, Support } from "./decision/decision.ts";
import type { ChannelProfile, ChannelResult, Decomposition } from "./effects.ts";
import type { Forecast } from "./forecast.ts";
import type { Information } from "./information.ts";
import type { Cadence } from "./panel.ts";
import type { Plan } from "./plan.ts";
import type { Diagnostics } from "./posterior.ts";
import type { Driver, Returns } from "./returns.ts";
import type { ScheduledPlan } from "./schedule.ts";
import type { Study } from "./study.ts";
import type { Summary } from "./summary.ts";

export interface DataSummary {
  readonly rows: number;
  readonly periods: number;
  /** How many regions. */
  readonly geos: number;
  readonly first: string;
  readonly last: string;
  /** In money, or in KPI units where `kpiUnit` is `count`. */
  readonly kpiTotal: number;
  readonly cadence: Cadence;
  readonly kpiUnit: "money" | "count";
}

/** A study beside the model's prediction of it. */
export interface StudyResult {
  readonly study: Study;
  readonly weight: number;
  readonly prediction: Summary;
  readonly conflictsWithData: boolean;
  /** The ids of the studies that disagree with this one. */
  readonly conflictsWith: readonly string[];
  readonly notes: readonly string[];
}

/** How the ledger entered the fit. */
export interface Calibration {
  readonly ledgerVersion: number;
  readonly asOf: string;
  readonly studies: readonly StudyResult[];
  readonly leftOut: readonly { readonly id: string; readonly reason: string }[];
}

/** What it takes to get the same numbers again. */
export interface Provenance {
  /** The SHA-256 of the data as it was read. */
  readonly dataHash: string;
  readonly seed: number;
  readonly chains: number;
  /** Per chain. */
  readonly draws: number;
}

/** The content of analysis.json. No number in it is NaN or infinite. */
export interface Analysis extends Decomposition {
  readonly format: 1;
  /** Only where the code ran with defect flags on, so that the numbers are deliberately wrong. */
  readonly defects?: readonly string[];
  /** Every analysis that is made has it and `support`. One that was saved by release 0.1.0 has neither. */
  readonly decision?: Decision;
  readonly support?: Support;
  readonly provenance: Provenance;
  readonly data: DataSummary;
  readonly diagnostics: Diagnostics;
  readonly channels: readonly ChannelResult[];
  readonly profiles: readonly ChannelProfile[];
  /** The parts of the baseline, which add up to it. Release 0.1.0 wrote neither this nor the next two. */
  readonly drivers?: readonly Driver[];
  /** By quarter. */
  readonly returns?: Returns;
  /** The next quarter of a year, if each channel repeats the last year's spend. */
  readonly forecast?: Forecast;
  readonly plan: Plan;
  /** Only where the config's plan has a `schedule`. */
  readonly schedule?: ScheduledPlan;
  readonly information: Information;
  readonly checks: readonly Check[];
  /** Only with a ledger. */
  readonly calibration?: Calibration;
  readonly warnings: readonly string[];
}
