import type { Summary } from "./summary.ts";

/** One channel's part of a plan. Every amount is money over the planning window. */
export interface PlannedChannel {
  readonly name: string;
  readonly current: number;
  readonly planned: number;
  readonly min: number;
  readonly max: number;
}

export interface Plan {
  readonly budget: number;
  readonly channels: readonly PlannedChannel[];
  /** The plan's money less the current mix's, draw by draw. */
  readonly gain: Summary;
  readonly probabilityOfGain: number;
}
