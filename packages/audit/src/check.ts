import type { AuditFinding, RefitResult, Stake } from "@mmm/core";
import { type Answer, type Asking, isSettled, patientAnswerOf, type Session } from "./answer.ts";
import type { Problem } from "./problem.ts";
import { stakeOf } from "./stake.ts";

/** The user's own problem and answer, which every check starts from. */
export interface Baseline extends Session, NonNullable<RefitResult["detail"]> {
  readonly problem: Problem;
  /** Its channels are in the order of the panel's. */
  readonly answer: Answer;
}

export interface Outcome extends Pick<AuditFinding, "status" | "detail"> {
  readonly channels?: readonly string[];
  readonly figures?: AuditFinding["figures"];
  readonly stake?: Stake;
}

/** One change to the data, and the judgement of what it does. */
export interface Probe {
  readonly change: string;
  run(): Promise<Outcome>;
}

export interface Check extends Pick<AuditFinding, "kind" | "claim"> {
  readonly id: string;
  /** What to do about a violation. It never asks for a setting that the problem already has. */
  readonly advice: string | ((problem: Problem) => string);
  /** What a violation means for a channel that it names. A must-hold has none. */
  readonly meaning?: string;
  /** Set where the change alters the true returns, so that the refit's plan says nothing of the real one. */
  readonly altersTruth?: boolean;
  /** None where the check does not apply, such as dropping a region of national data. */
  probes(baseline: Baseline): Probe[];
}

export const UNSETTLED: Outcome = {
  status: "inconclusive",
  detail: "The chains did not agree, even in a longer run, so nothing can be said.",
};

/** A judgement that is a violation if it names a channel. The stake defaults to that of the refit's own plan. */
export interface Judgement extends Omit<Outcome, "status"> {
  readonly channels: readonly string[];
}

/** Refits a changed problem, and judges the answer. */
export function refitProbe(
  baseline: Baseline,
  change: string,
  changed: () => Asking & { readonly problem: Problem },
  judge: (answer: Answer, stake: Stake) => Judgement | Promise<Judgement>,
): Probe {
  return {
    change,
    async run() {
      const { problem, ...asking } = changed();
      const answer = await patientAnswerOf(baseline, problem, change, asking);
      if (!isSettled(answer)) return UNSETTLED;
      const stake = stakeOf(baseline.answer, answer);
      const judgement = await judge(answer, stake);
      return { status: judgement.channels.length > 0 ? "violated" : "held", stake, ...judgement };
    },
  };
}

/** A fit's result for one channel. */
export function resultOf({ channels }: RefitResult, name: string): RefitResult["channels"][number] {
  const found = channels.find((channel) => channel.name === name);
  if (!found) throw new Error(`The refit has no result for "${name}".`);
  return found;
}
