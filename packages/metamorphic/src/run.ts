import fc from "fast-check";
import { seeds } from "./generators.ts";
import { deriveSeed } from "./random.ts";
import type { Cost, Relation } from "./relation.ts";
import { type CaseResult, runCase, type Verdict } from "./run-case.ts";
import type { Subject } from "./subject.ts";
import { readToken, writeToken } from "./token.ts";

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

export interface Counterexample extends CaseResult {
  /** How many times a smaller case that still fails was found. */
  readonly shrinks: number;
  readonly token: string;
}

export interface Result {
  readonly id: string;
  readonly claim: string;
  readonly conditions?: string;
  readonly verdict: Verdict;
  /** Generated cases by verdict, not counting those tried while shrinking. */
  readonly cases: Readonly<Record<Verdict, number>>;
  /** Statistical failures that did not recur on fresh seeds. They count as inconclusive cases. */
  readonly unconfirmed: number;
  readonly reason?: string;
  readonly counterexample?: Counterexample;
  readonly milliseconds: number;
}

const SHRINKS: Record<Cost, number> = { cheap: 3000, slow: 200, refit: 20 };
const TIMEOUT_MS = 120_000;

const casesOf = (relation: Relation) => fc.tuple(relation.source, seeds());
const noCases = () => ({ held: 0, violated: 0, inconclusive: 0, unsupported: 0, errored: 0 });

function whyUnsupported(relation: Relation, { operations, conventions = {} }: Subject): string | undefined {
  const missing = relation.operations.filter((name) => operations && !operations.includes(name));
  if (missing.length > 0) return `The subject does not offer ${missing.join(" or ")}.`;
  for (const [name, value] of Object.entries(relation.assumes ?? {})) {
    if (Object.hasOwn(conventions, name) && conventions[name] !== value) {
      return `It assumes that ${name} is ${value}, and the subject declares ${conventions[name]}.`;
    }
  }
  return undefined;
}

/** Runs a relation as a fast-check property on independent cases, and shrinks the first that fails. */
export async function runRelation(
  relation: Relation,
  subject: Subject,
  options: RunOptions = {},
): Promise<Result> {
  const { id, claim, conditions } = relation;
  const {
    seed = 1,
    runs = relation.runs,
    timeoutMs = TIMEOUT_MS,
    shrinks = SHRINKS[relation.cost],
  } = options;
  const falseAlarm = twoDigitsBelow((options.falseAlarm ?? 1e-6) / runs);
  const start = performance.now();
  const cases = noCases();
  let [unconfirmed, compared, tried] = [0, 0, 0];
  const finish = (verdict: Verdict, reason?: string, counterexample?: Counterexample): Result => {
    const milliseconds = performance.now() - start;
    return { id, claim, conditions, verdict, cases, unconfirmed, reason, counterexample, milliseconds };
  };
  const unsupported = whyUnsupported(relation, subject);
  if (unsupported) return finish("unsupported", unsupported);

  let smallest: CaseResult | undefined;
  const reasons: Partial<Record<Verdict, string>> = {};
  const holds = async ([source, caseSeed]: [unknown, number]) => {
    if (smallest && ++tried > shrinks) return true;
    const result = await runCase(relation, subject, source, caseSeed, { falseAlarm, timeoutMs });
    if (smallest) {
      if (result.timedOut) tried = shrinks;
      // A smaller case that fails in another way is another story.
      if (result.verdict !== smallest.verdict) return true;
    } else {
      cases[result.verdict]++;
      compared += result.compared ?? 0;
      if (result.unconfirmed) unconfirmed++;
      reasons[result.verdict] ??= result.reason;
      const failed = result.verdict === "violated" || result.verdict === "errored";
      if (result.timedOut) tried = shrinks;
      else if (!failed || options.measure) return true;
    }
    smallest = result;
    return false;
  };
  const parameters = { seed: deriveSeed(seed, id), numRuns: runs, unbiased: true };
  const details = await fc.check(fc.asyncProperty(casesOf(relation), holds), parameters);

  if (smallest) {
    const token = writeToken({ relation: id, seed, path: details.counterexamplePath ?? "0", falseAlarm });
    return finish(smallest.verdict, smallest.reason, { ...smallest, shrinks: details.numShrinks, token });
  }
  if (cases.violated > 0) return finish("violated");
  if (cases.errored > 0) return finish("errored", reasons.errored);
  if (cases.unsupported === runs) return finish("unsupported", reasons.unsupported);
  if (cases.held < cases.inconclusive)
    return finish("inconclusive", `Most cases decided nothing. ${reasons.inconclusive}`);
  return compared > 0 ? finish("held") : finish("inconclusive", "No case compared anything.");
}

/** Keeps a token short without spending more than the budget. */
function twoDigitsBelow(chance: number): number {
  return Number(chance.toExponential(12).replace(/(\.\d)\d+/, "$1"));
}

/** Runs the one case that a token stands for. */
export async function replay(
  relation: Relation,
  subject: Subject,
  token: string,
  { timeoutMs = TIMEOUT_MS }: Pick<RunOptions, "timeoutMs"> = {},
): Promise<Result> {
  const { id, claim, conditions } = relation;
  const { relation: named, seed, path, falseAlarm } = readToken(token);
  if (named !== id) throw new RangeError(`The token is for ${named}, not for ${id}.`);
  const start = performance.now();
  const about = { id, claim, conditions, cases: noCases(), unconfirmed: 0, milliseconds: 0 };
  const unsupported = whyUnsupported(relation, subject);
  if (unsupported) return { ...about, verdict: "unsupported", reason: unsupported };

  const [source, caseSeed] = caseAt(relation, seed, path);
  const result = await runCase(relation, subject, source, caseSeed, { falseAlarm, timeoutMs });
  const { verdict, reason } = result;
  about.cases[verdict]++;
  const counterexample =
    verdict === "held" ? undefined : { ...result, shrinks: path.split(":").length - 1, token };
  return { ...about, verdict, reason, counterexample, milliseconds: performance.now() - start };
}

function caseAt(relation: Relation, seed: number, path: string): [unknown, number] {
  const stale = `The token names no case of ${relation.id}: its generator has changed. Run the relation again.`;
  const parameters = { seed: deriveSeed(seed, relation.id), path, numRuns: 1, unbiased: true };
  try {
    const [found] = fc.sample(casesOf(relation), parameters);
    if (found) return found;
  } catch (cause) {
    throw new RangeError(stale, { cause });
  }
  throw new RangeError(stale);
}

/** Each statistical relation's equal share of one false-alarm budget. The others spend none. */
export function falseAlarmShare(relations: readonly Relation[], budget: number): number {
  return budget / Math.max(1, relations.filter(({ basis }) => basis !== "theorem").length);
}
