import type { Decision } from "./decision/decision.ts";
import type { ChannelProfile, ChannelResult, Timeline } from "./effects.ts";
import type { PlanRequest } from "./plan.ts";
import type { Diagnostics } from "./posterior.ts";
import type { ResponseDraws } from "./response.ts";
import type { EvidenceTerm } from "./study.ts";
import type { Estimate } from "./summary.ts";

/** Rows, and the config that reads them. The config has the keys of a config file, without `data`. */
export interface ConfiguredRows {
  readonly rows: readonly Readonly<Record<string, string | number>>[];
  readonly config: Readonly<Record<string, unknown>>;
}

/** One fit that an audit asks for. */
export interface Refit {
  readonly table: ConfiguredRows;
  /**
   * The table to draw the response curves on, where it is not the one that is fitted. It may have more periods and
   * regions, and fewer channels. A region that was not fitted responds as the others do.
   */
  readonly market?: ConfiguredRows;
  readonly evidence: readonly EvidenceTerm[];
  /** What the curves must be able to answer. */
  readonly request: PlanRequest;
  readonly sampling: {
    readonly seed: number;
    readonly chains: number;
    readonly warmup: number;
    readonly draws: number;
  };
  /** Whether to give `detail`. */
  readonly detailed?: boolean;
}

export interface RefitResult {
  readonly diagnostics: Diagnostics;
  readonly channels: readonly ChannelResult[];
  /** Each control's coefficient, in sds of the KPI per sd of the control. A constant control has none. */
  readonly controls: readonly { readonly name: string; readonly mean: number; readonly sd: number }[];
  /** The sd of a row's noise, in KPI units per head. */
  readonly noise: number;
  readonly response: ResponseDraws;
  readonly detail?: Pick<Timeline, "actual" | "fitted"> & {
    /** In the order of `channels`. */
    readonly priors: readonly ChannelProfile["prior"][];
    /** What `noise` is multiplied by in each region, where the model lets them differ. */
    readonly regionNoise?: readonly number[];
  };
}

/** A plan, as money for each response curve in turn. */
export interface CurvePlan {
  readonly current: readonly number[];
  readonly planned: readonly number[];
  /** What a unit of spend has to return under the request's goal. */
  readonly price: number;
  readonly optimalityGap: number;
}

/** All that an audit sees of the system that it judges. To throw an `InputError` is to refuse. */
export interface Auditee {
  fit(refit: Refit): Promise<RefitResult>;
  plan(response: ResponseDraws, request: PlanRequest): CurvePlan | Promise<CurvePlan>;
}

/** What a refit would change about the plan. */
export interface Stake {
  /** The money that the two plans put in different places. */
  readonly moved: number;
  /** What following the first plan loses if the refit is right, with its Monte Carlo error. */
  readonly cost: Estimate;
  /** The refit's probability that its own plan is the better one. */
  readonly confidence: number;
  readonly planned: readonly { readonly channel: string; readonly spend: number }[];
}

export interface AuditFinding {
  readonly check: string;
  /** A must-hold that fails is a bug in the software. A should-hold that fails is a weakness of the data. */
  readonly kind: "must" | "should";
  readonly claim: string;
  /** What was done to the data. */
  readonly change: string;
  /** `skipped`: the changed data cannot be fitted. `inconclusive`: its fit did not settle. */
  readonly status: "held" | "violated" | "inconclusive" | "skipped";
  /** The channels that a violation concerns. */
  readonly channels: readonly string[];
  readonly detail: string;
  /** Only for a violation. */
  readonly advice?: string;
  /** Only for a violation: what it means for a channel that it names. */
  readonly meaning?: string;
  /** Absent where nothing was refitted. */
  readonly stake?: Stake & { readonly beyondNoise: boolean };
  /** The numbers that the status rests on. */
  readonly figures: readonly { readonly name: string; readonly channel?: string; readonly value: number }[];
}

export interface AuditedRecommendation {
  readonly channel: string;
  readonly action: "raise" | "cut" | "keep";
  readonly current: number;
  readonly planned: number;
  /** The least and the most that any refit plans, with every violated one that names the channel. */
  readonly low: number;
  readonly high: number;
  /**
   * `fragile`: a violation names it and changes its plan. `close`: a violation leaves its plan as it is, or a refit
   * with no violation prefers another action. `untested`: neither, but the audit was incomplete or the fit had not converged.
   */
  readonly verdict: "survived" | "close" | "fragile" | "untested";
  /** The checks behind a verdict other than `survived`. */
  readonly checks: readonly string[];
  /** The same, in sentences. An audit that release 0.1.0 saved has none. */
  readonly reasons?: readonly string[];
}

/** The content of audit.json. Costs are in KPI units where the KPI has no money value. */
export interface Audit {
  readonly format: 1;
  /** Only where the code ran with defect flags on. */
  readonly defects?: readonly string[];
  /** Only from `mmm audit`: the verdict on the plan, with this audit taken into account. */
  readonly decision?: Decision;
  readonly seed: number;
  readonly refits: number;
  readonly budget: number;
  /** The most that another seed alone moves, and costs. */
  readonly noise: { readonly moved: number; readonly cost: number };
  readonly recommendations: readonly AuditedRecommendation[];
  readonly findings: readonly AuditFinding[];
}
