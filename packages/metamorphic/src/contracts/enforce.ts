import { inspect } from "node:util";
import type { Comparison } from "../comparison.ts";
import { judge } from "../judge.ts";
import {
  type Clause,
  type Contract,
  expectationOf,
  invariants,
  type Loop,
  type Obligation,
  postconditions,
  preconditions,
  progress,
  titleOf,
} from "./contract.ts";
import { copyOf } from "./old-state.ts";

/** What one statistical clause may spend, each time that it is checked. */
const FALSE_ALARM = 1e-9;

const shown = (value: unknown) =>
  inspect(value, {
    depth: 4,
    maxArrayLength: 20,
    maxStringLength: 200,
    breakLength: Infinity,
    compact: true,
  });

/** A clause failed. */
export class ContractError extends Error {
  override readonly name = "ContractError";
  readonly kind: Obligation["kind"];
  readonly clause: string;
  readonly blame: Obligation["blame"];
  /** What the clause was checked on. */
  readonly values: Obligation["values"];

  constructor(obligation: Obligation, { what, actual, expected }: Comparison) {
    const found = actual === undefined && expected === undefined ? "" : `got ${shown(actual)}`;
    const detail = [what, found, expected === undefined ? "" : `against ${shown(expected)}`].filter(Boolean);
    const values = Object.entries(obligation.values).filter(([, value]) => value !== undefined);
    super(
      [
        `Broken: ${titleOf(obligation)}`,
        ...(detail.length > 0 ? [detail.join(", ")] : []),
        ...values.map(([name, value]) => `${name}: ${shown(value)}`),
      ].join("\n  "),
    );
    this.kind = obligation.kind;
    this.clause = obligation.clause;
    this.blame = obligation.blame;
    this.values = obligation.values;
  }
}

/** Runs each check until one fails. One that decides nothing has not failed. */
export function firstBreach(obligations: readonly Obligation[]): [Obligation, Comparison] | undefined {
  for (const obligation of obligations) {
    const judgement = judge(expectationOf(obligation), FALSE_ALARM);
    if (judgement.verdict === "violated") return [obligation, judgement.comparison];
  }
  return undefined;
}

function demand(obligations: readonly Obligation[]): void {
  const breach = firstBreach(obligations);
  if (breach) throw new ContractError(...breach);
}

/** Checks a result now, or if it is a promise, once it has come. */
function checked<Answer>(answer: Answer, check: (result: Awaited<Answer>) => void): Answer {
  const pass = (result: unknown) => {
    check(result as Awaited<Answer>);
    return result;
  };
  const isPromise = typeof (answer as PromiseLike<unknown> | undefined)?.then === "function";
  return (isPromise ? Promise.resolve(answer).then(pass) : pass(answer)) as Answer;
}

/** A function that is declared `async` never throws: it rejects. */
function like<Run extends (...args: never) => unknown>(original: Run, wrapper: Run): Run {
  if (original.constructor.name !== "AsyncFunction") return wrapper;
  return async function (this: unknown, ...args: unknown[]) {
    return Reflect.apply(wrapper, this, args);
  } as unknown as Run;
}

/** The function, with its contract checked on every call. The original is untouched, and is the one to ship. */
export function enforce<Args extends readonly unknown[], Answer>(
  contract: Contract<NoInfer<Args>, NoInfer<Awaited<Answer>>>,
  run: (...args: Args) => Answer,
): (...args: Args) => Answer {
  return like(run, function (this: unknown, ...args: Args) {
    demand(preconditions(contract, args));
    const old = copyOf(args);
    const answer: Answer = Reflect.apply(run, this, args);
    return checked(answer, (result) => demand(postconditions(contract, result, old, args)));
  });
}

/** A loop's body, from one state to the next, with the invariants checked on both and the measure between them. */
export function enforceLoop<State, Answer extends State | PromiseLike<State>>(
  loop: Pick<Loop<State>, "name" | "measure"> & {
    readonly invariants: Readonly<
      Record<string, (state: State, pass: { readonly previous?: State }) => Clause>
    >;
  },
  step: (state: State) => Answer,
): (state: State) => Answer {
  return like(step, (state) => {
    demand([...invariants(loop, state, { count: 0, args: undefined }), progress(loop, state)]);
    const previous = copyOf(state);
    return checked(step(state), (result) => {
      const next = result as State;
      demand([
        ...invariants(loop, next, { count: 1, previous, args: undefined }),
        progress(loop, previous, next),
      ]);
    });
  });
}
