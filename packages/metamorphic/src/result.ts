import type { Relation } from "./relation.ts";
import type { CaseResult, Verdict } from "./run-case.ts";
import type { Subject } from "./subject.ts";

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
  /** How many cases it took to meet the first violation. */
  readonly firstViolation?: number;
  readonly reason?: string;
  readonly counterexample?: Counterexample;
  readonly milliseconds: number;
}

export const noCases = () => ({ held: 0, violated: 0, inconclusive: 0, unsupported: 0, errored: 0 });

export const casesIn = ({ cases }: Pick<Result, "cases">): number =>
  Object.values(cases).reduce((sum, count) => sum + count);

/** Whether a run met a violation, a crash or a hang. One that merely decided too little did not. */
export function foundFailure(result: Result): boolean {
  if (result.verdict !== "inconclusive") return result.verdict === "violated" || result.verdict === "errored";
  return result.counterexample?.timedOut === true || casesIn(result) === 0;
}

/** A verdict that was reached without running a case. */
export function resultOf(
  { id, claim, conditions }: Pick<Relation, "id" | "claim" | "conditions">,
  verdict: Verdict,
  reason?: string,
): Result {
  return { id, claim, conditions, verdict, cases: noCases(), unconfirmed: 0, reason, milliseconds: 0 };
}

/** The result for a relation that cannot judge this subject, if it cannot. */
export function unsupportedBy(
  relation: Relation,
  { operations, conventions = {} }: Subject,
): Result | undefined {
  const missing = relation.operations.filter((name) => operations && !operations.includes(name));
  if (missing.length > 0)
    return resultOf(relation, "unsupported", `The subject does not offer ${missing.join(" or ")}.`);
  for (const [name, value] of Object.entries(relation.assumes ?? {})) {
    if (Object.hasOwn(conventions, name) && conventions[name] !== value) {
      const reason = `It assumes that ${name} is ${value}, and the subject declares ${conventions[name]}.`;
      return resultOf(relation, "unsupported", reason);
    }
  }
  return undefined;
}
