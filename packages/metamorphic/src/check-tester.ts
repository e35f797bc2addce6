import { type Answers, type Predicate, type SearchLimits, searchPredicates } from "./predicates.ts";

/** Nothing if it found no failure. Otherwise its counterexample, and the inputs that it shrank through to reach it. */
export type TesterReport = { readonly counterexample: number; readonly steps: readonly number[] } | undefined;

/** A property tester with its seed and its generator fixed. */
export type Tester = (predicate: Predicate) => TesterReport | Promise<TesterReport>;

export interface TesterVerdict {
  readonly branches: number;
  /** Absent if the tester is honest about every predicate. */
  readonly refutation?: {
    readonly fault: "misses a failure" | "shrinks to a passing input" | "reports a passing input";
    /** The input that it missed, or wrongly took for a failure. */
    readonly input: number;
    /** The predicate that exposes it is false for these numbers, and true for all others. */
    readonly falseFor: readonly number[];
  };
}

type Fault = Omit<NonNullable<TesterVerdict["refutation"]>, "falseFor">;

async function faultOf(tester: Tester, predicate: Predicate): Promise<Fault | undefined> {
  let seen: number | undefined;
  const report = await tester((n) => {
    if (!predicate(n)) seen ??= n;
    return predicate(n);
  });
  if (!report) return seen === undefined ? undefined : { fault: "misses a failure", input: seen };
  // These may be new questions, so an input that the tester never tried is caught as well.
  const step = report.steps.find(predicate);
  if (step !== undefined) return { fault: "shrinks to a passing input", input: step };
  const { counterexample: input } = report;
  return predicate(input) ? { fault: "reports a passing input", input } : undefined;
}

const falseIn = (answers: Answers) =>
  answers.flatMap(([n, answer]) => (answer ? [] : [n])).sort((a, b) => a - b);

/**
 * Decides, for all predicates, that a tester never reports success after it has seen a failure, never shrinks to a
 * passing input, and never reports one. This proves nothing about the same tester on another seed.
 */
export async function checkTester(tester: Tester, limits?: SearchLimits): Promise<TesterVerdict> {
  let last: Fault | undefined;
  const { found, branches } = await searchPredicates(async (predicate) => {
    last = await faultOf(tester, predicate);
    return last !== undefined;
  }, limits);
  return found && last ? { branches, refutation: { ...last, falseFor: falseIn(found) } } : { branches };
}
