import type { Estimate } from "./summary.ts";

/** An experiment on one channel, priced in money over the planning window. */
export interface Experiment {
  readonly channel: string;
  readonly evsi: Estimate;
  readonly cost: number;
}

export interface Information {
  readonly evpi: Estimate;
  readonly experiments: readonly Experiment[];
}
