import type { DataSummary, Provenance } from "./analysis.ts";
import type { Decision } from "./decision/decision.ts";
import type { BacktestFold } from "./forecast.ts";
import type { Plan } from "./plan.ts";
import type { Diagnostics } from "./posterior.ts";
import type { Summary } from "./summary.ts";

/** What can move a fit's results, in the order in which an explanation applies them. */
export type Cause = "restated-rows" | "dropped-rows" | "settings" | "new-rows" | "studies";

/** One way in which a run's input differs from the first run's. `plan` and `sampling` leave the posterior as it is. */
export interface Difference {
  readonly kind: Cause | "plan" | "sampling" | "defects";
  readonly what: string;
}

/** A difference between two posterior means. */
export interface Movement {
  readonly change: number;
  /** Its Monte Carlo standard error. */
  readonly mcse: number;
  /** Whether it is more than Monte Carlo error, allowing for the number of comparisons. */
  readonly beyondError: boolean;
}

export interface ReturnChange {
  readonly name: string;
  /** The mean of `roi`, less the first run's. */
  readonly mean: Movement;
  /** The same for its mean distance from its median: a study may narrow a return without moving it. */
  readonly spread: Movement;
  /** The change in the mean, in the first run's posterior sds. */
  readonly sds: number;
  /** One of the two is beyond Monte Carlo error, and the runs' data, settings or studies differ. */
  readonly changed: boolean;
}

/** Two runs' plans for one window, budget and set of limits, each valued under both posteriors. */
export interface AdviceChange {
  readonly window: Plan["window"];
  /** Each pair is the first run's, then the other's. */
  readonly channels: readonly {
    readonly name: string;
    readonly current: number;
    readonly planned: readonly [number, number];
  }[];
  /** The money that one plan puts in other places than the other does. */
  readonly moved: number;
  /** What each run expects to gain from its plan, over the current mix. */
  readonly gain: readonly [number, number];
  /** What each run expects to lose by following the other's plan in place of its own. */
  readonly regret: readonly [number, number];
  /** The sum of the two regrets, which is how far the runs disagree about the switch. */
  readonly disagreement: Movement;
  /** The disagreement is beyond Monte Carlo error and worth 1% of the larger gain, and the inputs differ. */
  readonly changed: boolean;
  readonly finding: string;
}

/** Leave-one-out cross-validation on the rows that two runs share. */
export interface AccuracyChange {
  readonly rows: number;
  /** The expected log predictive density of the first run, then of the other. Higher is better. */
  readonly elpd: readonly [number, number];
  readonly difference: number;
  /** The standard error of the difference, row against row. */
  readonly se: number;
  /** The rows whose Pareto k is above 0.7 in either run. */
  readonly unreliable: number;
  /** The run that predicts clearly better, if one does. */
  readonly better?: string;
  readonly finding: string;
}

/** The forecast of the run that ends earlier, beside the KPI that the other run saw. */
export interface ForecastCheck extends Omit<BacktestFold, "start" | "end" | "converged"> {
  /** The run that made it. */
  readonly run: string;
  readonly assumptions: readonly string[];
  readonly finding: string;
}

/** The change in each return, split among its causes by refitting. */
export interface Explanation {
  readonly refits: number;
  /** A channel's parts add up to its change. */
  readonly channels: readonly {
    readonly name: string;
    readonly parts: readonly (Movement & { readonly cause: Cause })[];
  }[];
  readonly finding: string;
}

/** A run beside the first. What could not be worked out is absent, and `notes` says why. */
export interface RunPair {
  readonly run: string;
  readonly differences: readonly Difference[];
  /** For the channels that both have. */
  readonly returns: readonly ReturnChange[];
  /** What the returns did, in a sentence. */
  readonly finding: string;
  readonly advice?: AdviceChange;
  /** Only for runs that end on the same date. */
  readonly accuracy?: AccuracyChange;
  /** Only for runs that do not. */
  readonly forecast?: ForecastCheck;
  /** Only on request. */
  readonly explanation?: Explanation;
  readonly notes: readonly string[];
}

export interface ComparedRun {
  readonly name: string;
  readonly provenance: Provenance;
  readonly data: DataSummary;
  readonly diagnostics: Diagnostics;
  /** The run's own plan, for its own window and request. Absent if its limits cannot be met. */
  readonly plan?: Pick<Plan, "window" | "budget" | "gain" | "probabilityOfGain" | "channels">;
  /** The verdict on that plan. Its chance of a gain can be taken as it stands only under `act`. */
  readonly decision?: Pick<Decision, "status" | "reasons">;
}

/** Two or more runs side by side. Each is compared with the first. */
export interface Comparison {
  readonly format: 1;
  readonly runs: readonly ComparedRun[];
  /** `roi` has an entry for each run, which is null where the run lacks the channel. That too is a change. */
  readonly channels: readonly {
    readonly name: string;
    readonly roi: readonly (Summary | null)[];
    readonly changed: boolean;
  }[];
  /** One for each run after the first. */
  readonly pairs: readonly RunPair[];
  /** Runs that did not converge, or that defect flags shaped. */
  readonly warnings: readonly string[];
}
