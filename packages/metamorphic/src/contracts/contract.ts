import { type Expectation, isTrue } from "../comparison.ts";
import { messageOf } from "../subject.ts";
import { firstChange } from "./old-state.ts";

/** Yes or no, or comparisons, which also say by how much they missed. */
export type Clause = boolean | Expectation;

/** What a function asks of its caller, and promises in return. Clauses are checked in order, each under its name. */
export interface Contract<Args extends readonly unknown[], Result> {
  readonly name: string;
  readonly requires?: Readonly<Record<string, (...args: Args) => Clause>>;
  /** `old` is a copy of the arguments from before the call, and `args` are the arguments as it left them. */
  readonly ensures?: Readonly<Record<string, (result: Result, old: Args, args: Args) => Clause>>;
  /** Unless this is set, the first promise is that the input is not changed. */
  readonly changesInput?: boolean;
}

export interface Pass<State, Args> {
  /** How many passes have been made. */
  readonly count: number;
  /** The state before the last of them. */
  readonly previous?: State;
  /** The arguments of the function that holds the loop. */
  readonly args: Args;
}

export interface Loop<State, Args = undefined> {
  readonly name: string;
  /** True before every pass, and after the last. */
  readonly invariants: Readonly<Record<string, (state: State, pass: Pass<State, Args>) => Clause>>;
  /** A whole number, 0 or more before every pass, that every pass lowers. So the loop ends. */
  measure(state: State): number;
}

/** One clause, at one moment. */
export interface Obligation {
  readonly owner: string;
  readonly kind: "precondition" | "postcondition" | "invariant" | "measure";
  readonly clause: string;
  readonly blame: "the caller" | "the function" | "the code before the loop" | "the loop's body";
  readonly values: Readonly<Record<string, unknown>>;
  check(): Clause;
}

export const titleOf = ({ owner, kind, clause, blame }: Obligation) =>
  `${owner}, ${kind} "${clause}" (blame ${blame})`;

export function expectationOf(obligation: Obligation): Expectation {
  const { owner, kind, clause } = obligation;
  try {
    const answer = obligation.check();
    if (typeof answer === "boolean") return { gap: Number(!answer), allowed: 0 };
    if (Array.isArray(answer) || "gap" in Object(answer) || "undecided" in Object(answer)) return answer;
    throw new TypeError(`It gave ${answer}, and must give true, false or comparisons, without waiting.`);
  } catch (cause) {
    throw new Error(`${owner}: the ${kind} "${clause}" could not be checked. ${messageOf(cause)}`, { cause });
  }
}

export function preconditions<Args extends readonly unknown[]>(
  { name, requires = {} }: Pick<Contract<Args, never>, "name" | "requires">,
  args: Args,
): Obligation[] {
  const common = { owner: name, kind: "precondition", blame: "the caller", values: { args } } as const;
  return Object.entries(requires).map(([clause, test]) => ({
    ...common,
    clause,
    check: () => test(...args),
  }));
}

function unchanged(old: unknown, args: unknown): Clause {
  const change = firstChange(old, args);
  if (!change) return true;
  return { what: `args${change.path}`, gap: 1, allowed: 0, actual: change.now, expected: change.was };
}

export function postconditions<Args extends readonly unknown[], Result>(
  { name, ensures = {}, changesInput }: Contract<Args, Result>,
  result: Result,
  old: Args,
  args: Args,
): Obligation[] {
  const common = {
    owner: name,
    kind: "postcondition",
    blame: "the function",
    values: { old, result },
  } as const;
  return [
    ...(changesInput
      ? []
      : [{ ...common, clause: "the input is not changed", check: () => unchanged(old, args) }]),
    ...Object.entries(ensures).map(([clause, test]) => ({
      ...common,
      clause,
      check: () => test(result, old, args),
    })),
  ];
}

export function invariants<State, Args>(
  loop: Loop<State, Args>,
  state: State,
  pass: Pass<State, Args>,
): Obligation[] {
  const { count, previous } = pass;
  return Object.entries(loop.invariants).map(([clause, test]) => ({
    owner: loop.name,
    kind: "invariant",
    clause,
    blame: count === 0 ? "the code before the loop" : "the loop's body",
    values: count === 0 ? { state } : { previous, state },
    check: () => test(state, pass),
  }));
}

/** What the measure owes for a pass that starts at `state`, and that leads to `next` where that is known. */
export function progress<State, Args>(loop: Loop<State, Args>, state: State, next?: State): Obligation {
  const common = { owner: loop.name, kind: "measure", blame: "the loop's body" } as const;
  const check = () => {
    const from = loop.measure(state);
    if (!(Number.isSafeInteger(from) && from >= 0)) return isTrue(false, "before the pass", from);
    if (next === undefined) return true;
    const to = loop.measure(next);
    return isTrue(to <= from - 1, `it went from ${from}`, to);
  };
  return {
    ...common,
    clause: "a whole number, 0 or more, falls with each pass",
    values: { state, next },
    check,
  };
}
