import fc from "fast-check";
import type { Relation } from "./relation.ts";
import { noCases, type Result, resultOf, unsupportedBy } from "./result.ts";
import { casesOf, drawing, type RunOptions, TIMEOUT_MS } from "./run.ts";
import { runCase } from "./run-case.ts";
import type { Subject } from "./subject.ts";
import { readToken } from "./token.ts";

function caseAt(relation: Relation, seed: number, path: string): [unknown, number] {
  const stale = `The token names no case of ${relation.id}: its generator has changed. Run the relation again.`;
  try {
    const [found] = fc.sample(casesOf(relation), { ...drawing(relation, seed), path, numRuns: 1 });
    if (found) return found;
  } catch (cause) {
    throw new RangeError(stale, { cause });
  }
  throw new RangeError(stale);
}

/** Runs the one case that a token stands for. */
export async function replay(
  relation: Relation,
  subject: Subject,
  token: string,
  { timeoutMs = TIMEOUT_MS }: Pick<RunOptions, "timeoutMs"> = {},
): Promise<Result> {
  const { relation: named, seed, path, falseAlarm } = readToken(token);
  if (named !== relation.id) throw new RangeError(`The token is for ${named}, not for ${relation.id}.`);
  const unsupported = unsupportedBy(relation, subject);
  if (unsupported) return unsupported;

  const start = performance.now();
  const [source, caseSeed] = caseAt(relation, seed, path);
  const result = await runCase(relation, subject, source, caseSeed, { falseAlarm, timeoutMs });
  const shrinks = path.split(":").length - 1;
  return {
    ...resultOf(relation, result.verdict, result.reason),
    cases: { ...noCases(), [result.verdict]: 1 },
    counterexample: result.verdict === "held" ? undefined : { ...result, shrinks, token },
    milliseconds: performance.now() - start,
  };
}
