import fc from "fast-check";
import { seeds } from "./generators.ts";
import { deriveSeed } from "./random.ts";
import type { Cost, Relation } from "./relation.ts";
import { noCases, type Result, resultOf, unsupportedBy } from "./result.ts";
import { type CaseResult, runCase, type Verdict } from "./run-case.ts";
import type { Subject } from "./subject.ts";
import { writeToken } from "./token.ts";

export interface RunOptions {
  /** Default 1. */
  readonly seed?: number;
  /** Default: the relation's own. */
  readonly runs?: number;
  /** The chance of a false alarm that all of this relation's cases may spend together. Default 10⁻⁶. */
  readonly falseAlarm?: number;
  /** For each call. Default two minutes. */
  readonly timeoutMs?: number;
  /** How many smaller cases to try after a failure. Default: 3,000, 200 or 20, by cost. */
  readonly shrinks?: number;
  /** Go on past failures and shrink none, to measure the failing fraction. */
  readonly measure?: boolean;
}

const SHRINKS: Record<Cost, number> = { cheap: 3000, slow: 200, refit: 20 };
export const TIMEOUT_MS = 120_000;
/** A crash is no verdict on the claim, so the search for a violation goes on past this many. */
const MOST_ERRORS = 20;

export const casesOf = (relation: Relation) => fc.tuple(relation.source, seeds());

/** Independent, identically distributed cases, which `1 − (1 − p)^N` needs and fast-check's default bias breaks. */
export const drawing = (relation: Relation, seed: number) => ({
  seed: deriveSeed(seed, relation.id),
  unbiased: true,
});

/** Keeps a token short without spending more than the budget. */
const twoDigitsBelow = (chance: number) => Number(chance.toExponential(12).replace(/(\.\d)\d+/, "$1"));

/** Runs a relation as a fast-check property, and shrinks the first case that fails. */
export async function runRelation(
  relation: Relation,
  subject: Subject,
  options: RunOptions = {},
): Promise<Result> {
  const { seed = 1, runs = relation.runs, timeoutMs = TIMEOUT_MS, measure = false } = options;
  const budget = options.falseAlarm ?? 1e-6;
  if (!(Number.isSafeInteger(seed) && seed >= 0))
    throw new RangeError("The seed must be a whole number, 0 or more.");
  if (!(Number.isInteger(runs) && runs > 0))
    throw new RangeError("The number of runs must be a positive integer.");
  if (!(budget > 0 && budget < 1)) throw new RangeError("The false-alarm budget must lie between 0 and 1.");
  const unsupported = unsupportedBy(relation, subject);
  if (unsupported) return unsupported;

  const start = performance.now();
  // A measurement must judge each case as a default run would, however many it draws.
  const falseAlarm = twoDigitsBelow(budget / (measure ? relation.runs : runs));
  const run = ([source, caseSeed]: [unknown, number]) =>
    runCase(relation, subject, source, caseSeed, { falseAlarm, timeoutMs });
  const search = (
    holds: (drawn: [unknown, number]) => Promise<boolean>,
    more: fc.Parameters<[[unknown, number]]>,
  ) => fc.check(fc.asyncProperty(casesOf(relation), holds), { ...drawing(relation, seed), ...more });

  const cases = noCases();
  const firsts: Partial<Record<Verdict, { index: number; result: CaseResult }>> = {};
  let [index, unconfirmed, compared] = [0, 0, 0];
  let timedOut: typeof firsts.inconclusive;
  const tally = async (drawn: [unknown, number]) => {
    const result = await run(drawn);
    cases[result.verdict]++;
    compared += result.compared ?? 0;
    if (result.unconfirmed) unconfirmed++;
    firsts[result.verdict] ??= { index, result };
    if (result.timedOut) timedOut = { index, result };
    index++;
    return !timedOut && (measure || (cases.violated === 0 && cases.errored < MOST_ERRORS));
  };
  await search(tally, { numRuns: runs, endOnFailure: true });

  const finish = (verdict: Verdict, reason?: string): Result => ({
    ...resultOf(relation, verdict, reason),
    cases,
    unconfirmed,
    firstViolation: firsts.violated && firsts.violated.index + 1,
    milliseconds: performance.now() - start,
  });
  const failure = firsts.violated ?? firsts.errored ?? timedOut;
  if (!failure) {
    if (cases.unsupported === runs) return finish("unsupported", firsts.unsupported?.result.reason);
    const undecided = `Most cases decided nothing. ${firsts.inconclusive?.result.reason}`;
    if (cases.held < cases.inconclusive) return finish("inconclusive", undecided);
    return compared > 0 ? finish("held") : finish("inconclusive", "No case compared anything.");
  }

  let smallest = failure.result;
  let [path, shrinks] = [String(failure.index), 0];
  let tries = measure || timedOut ? 0 : (options.shrinks ?? SHRINKS[relation.cost]);
  if (tries > 0) {
    let asked = 0;
    const holds = async (drawn: [unknown, number]) => {
      // fast-check starts from the case that is already known to fail.
      if (asked++ === 0) return false;
      if (tries-- <= 0) return true;
      const result = await run(drawn);
      if (result.timedOut) tries = 0;
      // A smaller case that fails in another way is another story.
      if (result.verdict !== smallest.verdict) return true;
      smallest = result;
      return false;
    };
    const details = await search(holds, { numRuns: 1, path });
    [path, shrinks] = [details.counterexamplePath ?? path, details.numShrinks];
  }
  const token = writeToken({ relation: relation.id, seed, path, falseAlarm });
  return { ...finish(smallest.verdict, smallest.reason), counterexample: { ...smallest, shrinks, token } };
}
