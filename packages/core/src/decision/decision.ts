import type { Experiment } from "../information.ts";

/** What the data and the studies say, apart from the prior, of the return on one channel's move. */
export interface ChannelSupport {
  readonly channel: string;
  /** How far the log of that return moves when the centre of the prior on log ROI moves by 1. */
  readonly priorShare: number;
  /** The return as the evidence alone estimates it, in standard errors above 0, or else 0. It is rough where the prior decides. */
  readonly z: number;
}

/** The figures of a fit that a verdict on its plan needs. */
export interface Support {
  /** The chance that the plan beats the current mix, with any change in spend valued at the goal's price. */
  readonly chance: number;
  readonly channels: readonly ChannelSupport[];
}

/** A change to one channel's spend that is large enough to mention. */
export interface Move {
  readonly channel: string;
  /** Planned less current spend. It is 0 where spend only moves between regions. */
  readonly change: number;
  /** `assumption`: the prior decides its return, the data shows no effect to spend more on, or an audit overturned it. */
  readonly basis: "data" | "assumption";
}

/** The one verdict on a plan, which every output leads with. */
export interface Decision {
  /** `act`: the data supports the plan. `test-first`: it rests on assumptions. `withheld`: the fit is not sound. */
  readonly status: "act" | "test-first" | "withheld";
  /** Whole sentences, without amounts of money. The last says what to do next. */
  readonly reasons: readonly string[];
  /** The largest first. Empty where the verdict is withheld, or the plan is to keep the current mix. */
  readonly moves: readonly Move[];
  /** The experiment that the last reason names. */
  readonly test?: Experiment;
}
