import { type Comparison, isTrue } from "./comparison.ts";
import { judge } from "./judge.ts";
import { deriveSeed } from "./random.ts";
import type { Attempt, Relation, Trial } from "./relation.ts";
import { messageOf, type Reply, type Subject } from "./subject.ts";

export type Verdict = "held" | "violated" | "inconclusive" | "unsupported" | "errored";

export interface Call {
  readonly operation: string;
  readonly input: unknown;
  reply?: Reply;
}

export interface CaseResult {
  readonly verdict: Verdict;
  readonly source: unknown;
  readonly seed: number;
  readonly calls: readonly Call[];
  readonly comparison?: Comparison;
  readonly reason?: string;
  /** How many comparisons a case that held made. */
  readonly compared?: number;
  readonly timedOut?: boolean;
  /** It failed once, and then held on every fresh seed. */
  readonly unconfirmed?: boolean;
}

export interface CaseSettings {
  /** The chance of a false alarm that this one case may spend. */
  readonly falseAlarm: number;
  readonly timeoutMs: number;
}

/** Unwinds a relation's `check` when the subject gives no answer to go on with. */
class Stop {
  readonly outcome: Pick<CaseResult, "verdict" | "reason" | "comparison" | "timedOut">;
  constructor(outcome: Stop["outcome"]) {
    this.outcome = outcome;
  }
}

const late = (timeoutMs: number) => `No answer came within ${timeoutMs / 1000} s.`;

/** A timer cannot interrupt a subject that blocks this thread, so a late answer counts as none. */
async function replyWithin(timeoutMs: number, subject: Subject, { operation, input }: Call): Promise<Reply> {
  if (subject.selfTimed) return subject.call(operation, input);
  const start = performance.now();
  let reply = subject.call(operation, input);
  if (reply instanceof Promise) {
    const pending = reply;
    let timer: NodeJS.Timeout | undefined;
    reply = await new Promise<Reply>((resolve, reject) => {
      timer = setTimeout(() => resolve({ timedOut: late(timeoutMs) }), timeoutMs);
      pending.then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }
  return performance.now() - start > timeoutMs && !("timedOut" in reply)
    ? { timedOut: late(timeoutMs) }
    : reply;
}

function trialOf(
  relation: Relation,
  subject: Subject,
  seed: number,
  timeoutMs: number,
  calls: Call[],
): Trial {
  const failed = (reason: string) =>
    new Stop(
      relation.mustSucceed
        ? { verdict: "violated", comparison: isTrue(false, "valid input succeeds", reason) }
        : { verdict: "errored", reason },
    );
  async function attempt<Output>(operation: string, input: unknown): Promise<Attempt<Output>> {
    if (!relation.operations.includes(operation))
      throw new Error(`It calls ${operation} without listing it.`);
    const made: Call = { operation, input };
    calls.push(made);
    try {
      made.reply = await replyWithin(timeoutMs, subject, made);
    } catch (error) {
      throw failed(`${operation} crashed: ${messageOf(error)}`);
    }
    const { reply } = made;
    if ("unsupported" in reply) throw new Stop({ verdict: "unsupported", reason: reply.unsupported });
    if ("timedOut" in reply)
      throw new Stop({ verdict: "inconclusive", reason: reply.timedOut, timedOut: true });
    return reply as Attempt<Output>;
  }
  async function call<Output>(operation: string, input: unknown): Promise<Output> {
    const { output, refused } = await attempt<Output>(operation, input);
    if (refused !== undefined) throw failed(`${operation} refused valid input: ${refused}`);
    return output;
  }
  return { call, attempt, seed };
}

async function runOnce(
  relation: Relation,
  subject: Subject,
  source: unknown,
  seed: number,
  { falseAlarm, timeoutMs }: CaseSettings,
): Promise<CaseResult> {
  const calls: Call[] = [];
  try {
    const expectation = await relation.check(source, trialOf(relation, subject, seed, timeoutMs, calls));
    return { source, seed, calls, ...judge(expectation, falseAlarm) };
  } catch (error) {
    if (error instanceof Stop) return { source, seed, calls, ...error.outcome };
    return { source, seed, calls, verdict: "errored", reason: `The relation threw: ${messageOf(error)}` };
  }
}

const FRESH_SEEDS = 3;

/** Runs one case. A statistical failure stands only if the same source fails again on a fresh seed. */
export async function runCase(
  relation: Relation,
  subject: Subject,
  source: unknown,
  seed: number,
  settings: CaseSettings,
): Promise<CaseResult> {
  const first = await runOnce(relation, subject, source, seed, settings);
  if (first.comparison?.standardError === undefined) return first;
  for (let round = 0; round < FRESH_SEEDS; round++) {
    const again = await runOnce(relation, subject, source, deriveSeed(seed, `confirm ${round}`), settings);
    if (again.verdict === "violated") return first;
    if (again.timedOut || again.verdict === "errored") return again;
  }
  const reason = "A statistical failure did not recur on fresh seeds.";
  return { ...first, verdict: "inconclusive", reason, unconfirmed: true };
}
