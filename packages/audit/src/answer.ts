import type { Auditee, ConfiguredRows, CurvePlan, Refit, RefitResult } from "@mmm/core";
import { deriveSeed } from "@mmm/metamorphic";
import type { Problem } from "./problem.ts";
import { tableOf } from "./table.ts";

/** A fit, and the plan that follows from it. */
export interface Answer extends RefitResult {
  readonly plan: CurvePlan;
}

export type Effort = Omit<Refit["sampling"], "seed">;

/** The way to the system under audit. */
export interface Session {
  readonly auditee: Auditee;
  readonly seed: number;
  readonly effort: Effort;
}

export interface Asking extends Pick<Refit, "detailed"> {
  /** Default: the problem's own. */
  readonly table?: ConfiguredRows;
  /** The problem whose periods, regions and channels are planned for. Default: the one that is fitted. */
  readonly market?: Problem;
}

/** Looser than a full fit's 1.01: refits are short, and every comparison allows for their Monte Carlo error. */
const MAX_RHAT = 1.05;

export const isSettled = ({ diagnostics }: RefitResult): boolean => diagnostics.maxRhat <= MAX_RHAT;

/** Twice the chains, each twice as long. */
export function longer(session: Session): Session {
  const { chains, warmup, draws } = session.effort;
  return { ...session, effort: { chains: 2 * chains, warmup: 2 * warmup, draws: 2 * draws } };
}

/** Fits and plans. `purpose` names the random numbers, so the order of the refits changes nothing. */
export async function answerOf(
  { auditee, seed, effort }: Session,
  problem: Problem,
  purpose: string,
  { table = tableOf(problem), market, detailed }: Asking = {},
): Promise<Answer> {
  const { evidence, request } = problem;
  const result = await auditee.fit({
    table,
    ...(market && { market: tableOf(market) }),
    ...(detailed && { detailed }),
    evidence,
    request,
    sampling: { ...effort, seed: deriveSeed(seed, purpose) },
  });
  return { ...result, plan: await auditee.plan(result.response, request) };
}

/** As `answerOf`, with a longer second try where the chains disagree. */
export async function patientAnswerOf(...[session, ...rest]: Parameters<typeof answerOf>): Promise<Answer> {
  const first = await answerOf(session, ...rest);
  return isSettled(first) ? first : answerOf(longer(session), ...rest);
}

/** The reason, if the error is the system's refusal of its input. Any other error is thrown again. */
export function refusalOf(error: unknown): string {
  if (error instanceof Error && error.name === "InputError") return error.message;
  throw error;
}
