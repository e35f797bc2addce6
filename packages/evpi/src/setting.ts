import type { Cadence, Design, Plan, ResponseDraws } from "@mmm/core";

/** What experiments are priced against. */
export interface Setting {
  /** The curves that `plan` was made from. */
  readonly response: ResponseDraws;
  readonly plan: Plan;
  /** What such an experiment measures, in return per unit of spend, for each of the draws of `response`. */
  secants(experiment: { channel: string } & Omit<Design, "share">): ArrayLike<number>;
  /** The sd of the whole market's residual per period, in the unit of the curves. */
  readonly residualSd: number;
  /** Periods of carry-over, which an experiment must wait out. */
  readonly maxLag: number;
  /** The sd of the noise in the whole market's total over some periods, where errors persist. Default: `residualSd · √periods`. */
  noiseOver?(periods: number): number;
  /** The periods to wait for a channel's carry-over, where `maxLag` is only a bound on them. */
  waitFor?(channel: string): number;
  /** Whether the posterior keeps some doubt about unseen demand even where there is none. Advice then asks more of a test. */
  readonly hedged?: boolean;
  /** How many regions the data has. With several, the advice says how to choose among them. The default is 1. */
  readonly regions?: number;
  readonly cadence: Cadence;
  /** `count` where the curves are in KPI units with no money value. The default is `money`. */
  readonly kpiUnit?: "money" | "count";
}
