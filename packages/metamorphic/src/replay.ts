import fc from "fast-check";
import type { Relation } from "./relation.ts";
import { noCases, type Result, resultOf, unsupportedBy } from "./result.ts";
import { casesOf, drawing, type RunOptions, TIMEOUT_MS } from "./run.ts";
import { runCase } from "./run-case.ts";
import type { Subject } from "./subject.ts";
import { type Replay, readToken } from "./token.ts";

export function caseAt(relation: Relation, { seed, path }: Pick<Replay, "seed" | "path">): [unknown, number] {
  const stale = `The token names no case of ${relation.id}: its generator has changed. Run the relation again.`;
  try {
    const [found] = fc.sample(casesOf(relation), { ...drawing(relation, seed), path, numRuns: 1 });
    if (found) return found;
  } catch (cause) {
    throw new RangeError(stale, { cause });
  }
  throw new RangeError(stale);
}

/** Runs one case, and judges it by the false-alarm budget in its token. */
export async function judgeCase(
  relation: Relation,
  subject: Subject,
  [source, seed]: [unknown, number],
  token: string,
  timeoutMs = TIMEOUT_MS,
): Promise<Result> {
  const unsupported = unsupportedBy(relation, subject);
  if (unsupported) return unsupported;
  const { path, falseAlarm } = readToken(token);
  const start = performance.now();
  const result = await runCase(relation, subject, source, seed, { falseAlarm, timeoutMs });
  const shrinks = path.split(":").length - 1;
  return {
    ...resultOf(relation, result.verdict, result.reason),
    cases: { ...noCases(), [result.verdict]: 1 },
    counterexample: result.verdict === "held" ? undefined : { ...result, shrinks, token },
    milliseconds: performance.now() - start,
  };
}

/** Runs the one case that a token stands for. */
export async function replay(
  relation: Relation,
  subject: Subject,
  token: string,
  { timeoutMs }: Pick<RunOptions, "timeoutMs"> = {},
): Promise<Result> {
  const read = readToken(token);
  if (read.relation !== relation.id)
    throw new RangeError(`The token is for ${read.relation}, not for ${relation.id}.`);
  return (
    unsupportedBy(relation, subject) ?? judgeCase(relation, subject, caseAt(relation, read), token, timeoutMs)
  );
}
