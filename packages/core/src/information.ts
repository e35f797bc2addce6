import type { Estimate } from "./summary.ts";

/** A change to one channel's spend, in part of the market, for a time. */
export interface Design {
  /** The fraction by which spend changes: −1 is a hold-out, and 0.5 an uplift of half. */
  readonly change: number;
  /** The share of the market that is treated, strictly between 0 and 1. The rest is the control. */
  readonly share: number;
  readonly periods: number;
}

/** The experiments to price: the config's `experiments` section. */
export interface ExperimentRequest {
  /** Money that any experiment costs beyond the profit that it gives up. The default is 0. */
  readonly fee?: number;
  /** Every combination is tried on every channel. A list that is left out takes its default. */
  readonly designs?: {
    readonly changes?: readonly number[];
    readonly shares?: readonly number[];
    readonly periods?: readonly number[];
  };
  readonly channels?: readonly {
    readonly name: string;
    /** The standard error of the default design, in return per unit of spend. Other designs are scaled from it. */
    readonly se?: number;
    /** Replaces the general fee. */
    readonly fee?: number;
  }[];
}

/**
 * An experiment on one channel. `evsi`, `cost` and `net` are money over the planning window, or KPI units where
 * the KPI has no money value.
 */
export interface Experiment {
  readonly channel: string;
  readonly design: Design;
  /** What the plan is expected to gain from knowing the result. */
  readonly evsi: Estimate;
  /**
   * The expected profit given up against the recommended plan, floored at 0, plus the fee. It counts the control, which
   * keeps the channel's observed spend while the test runs.
   */
  readonly cost: number;
  /**
   * The expected loss: `cost`, with the floor applied in each draw, so that a chance of profit offsets no chance of
   * loss. Absent if the test changes no spend, and in analyses from release 0.1.0.
   */
  readonly risk?: number;
  /** `evsi` less `cost`. */
  readonly net: Estimate;
  /** The money added to the channel's spend in the treated part: negative for a hold-out. */
  readonly spendChange: number;
  /** What the model expects the experiment to measure, in return per unit of spend. */
  readonly expected: { readonly mean: number; readonly sd: number };
  /** The standard error of the experiment's result, in return per unit of spend. Absent if it changes no spend. */
  readonly se?: number;
  /** The chance of a result that differs from 0 at the two-sided 5% level, averaged over the posterior. */
  readonly power: number;
  /** The smallest return per unit of spend that such a test detects with 80% power. Absent with `se`. */
  readonly detectableEffect?: number;
}

/** What is left to learn before committing to a plan, and which experiment is worth its cost. */
export interface Information {
  /** What the plan would be expected to gain if nothing were uncertain: the most that any experiment is worth. */
  readonly evpi: Estimate;
  /** One for each channel, in the plan's order, under the default design: a hold-out in 20% of the market for 8 weeks. */
  readonly experiments: readonly Experiment[];
  /**
   * Each channel's best design. Those that could be recommended come first, by `net`, and then the channels by the most
   * that any test of them is worth. A channel with no spend to change is left out.
   */
  readonly ranked: readonly Experiment[];
  /** Every design that was tried, by falling `net`. */
  readonly searched: readonly Experiment[];
  /**
   * The best design whose `evsi` exceeds its `risk` by two standard errors, and by 0.01% of the plan's return, and that
   * has a power of 50% or an `se` within `expected.sd`. Under the default model it must do so by 0.1%.
   * Absent when there is none.
   */
  readonly recommended?: Experiment;
  /** The advice in words, without amounts: the experiment to run and its power, or why there is none. */
  readonly advice: string;
  /** The assumptions behind the figures, for the reader of a report. */
  readonly notes: readonly string[];
}
