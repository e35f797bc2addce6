import type fc from "fast-check";
import { allOf, type Expectation, inconclusive, partsOf } from "../comparison.ts";
import { type Description, define, type Relation, type Trial } from "../relation.ts";
import {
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
import { firstBreach } from "./enforce.ts";
import { copyOf } from "./old-state.ts";

/** What a function returned, and the very arguments that it was given, as it left them. */
export interface Observation<Args, Result> {
  readonly result: Result;
  readonly args: Args;
}

/** One run of a loop: its state before each pass, and after the last if it got that far. */
export interface LoopRun<State> {
  readonly passes: readonly State[];
  readonly exit?: State;
}

/** A function as the operation that `contractRelation` calls. */
export function observed<Args extends readonly unknown[], Result>(
  run: (...args: Args) => Result,
): (args: Args) => Promise<Observation<Args, Awaited<Result>>> {
  return async (given) => {
    // Shrinking and replay need the generated case as it was.
    const args = copyOf(given);
    return { result: await run(...args), args };
  };
}

interface Checking<Args extends readonly unknown[], Result> extends Partial<Description> {
  readonly id: string;
  readonly contract: Contract<Args, Result>;
  readonly operation: string;
  /** Lists of arguments. One that misses a precondition decides nothing, and at least half must be decided. */
  readonly source: fc.Arbitrary<Args>;
}

/** Stops at the first clause that fails for certain, since later ones may take it for granted. */
function expectations(obligations: Iterable<Obligation>): Expectation[] {
  const all: Expectation[] = [];
  for (const obligation of obligations) {
    const parts = partsOf(allOf({ [titleOf(obligation)]: expectationOf(obligation) }));
    all.push(parts);
    if (parts.some((part) => "gap" in part && !part.standardError && !(part.gap <= part.allowed))) break;
  }
  return all;
}

function relationOf<Args extends readonly unknown[], Result>(
  spec: Checking<Args, Result>,
  claim: string,
  check: (args: Args, trial: Trial) => Promise<Expectation>,
): Relation {
  const required = Object.keys(spec.contract.requires ?? {});
  const conditions = required.length > 0 ? `Given that ${required.join("; ")}.` : undefined;
  const description = { claim, conditions, basis: "theorem", mustSucceed: true, ...spec } as const;
  return define("anchor", description, [spec.operation], spec.source, (args, trial) => {
    const [missed] = firstBreach(preconditions(spec.contract, args)) ?? [];
    return missed
      ? inconclusive(`The generator missed the precondition "${missed.clause}".`)
      : check(args, trial);
  });
}

/** A contract and a generator as a relation. The operation takes the arguments, and gives an `Observation`. */
export function contractRelation<Args extends readonly unknown[], Result>(
  spec: Checking<Args, Result>,
): Relation {
  const { contract, operation } = spec;
  const promised = [
    ...(contract.changesInput ? [] : ["the input is not changed"]),
    ...Object.keys(contract.ensures ?? {}),
  ];
  return relationOf(spec, `After ${contract.name}: ${promised.join("; ")}.`, async (old, { call }) => {
    // A copy is sent, so that an operation which hands it straight to the function cannot change `old` as well.
    const { result, args } = await call<Observation<Args, Result>>(operation, copyOf(old));
    return expectations(postconditions(contract, result, old, args));
  });
}

function* owedBy<State, Args>(loop: Loop<State, Args>, { passes, exit }: LoopRun<State>, args: Args) {
  for (const [count, state] of [...passes, ...(exit === undefined ? [] : [exit])].entries()) {
    yield* invariants(loop, state, { count, previous: passes[count - 1], args });
    if (count < passes.length) yield progress(loop, state, passes[count + 1]);
  }
}

/** A loop inside a function, as a relation. The operation takes the arguments, and gives each `LoopRun`. */
export function loopRelation<Args extends readonly unknown[], Result, State>(
  spec: Checking<Args, Result> & { readonly loop: Loop<State, Args> },
): Relation {
  const { loop, operation } = spec;
  const claim = `Throughout ${loop.name}: ${Object.keys(loop.invariants).join("; ")}. Its measure falls with each pass.`;
  return relationOf(spec, claim, async (args, { call }) => {
    const runs = await call<readonly LoopRun<State>[]>(operation, copyOf(args));
    return [
      runs.map((run) => expectations(owedBy(loop, run, args))),
      runs.some(({ passes }) => passes.length > 0) ? [] : inconclusive("The loop made no pass."),
      runs.every(({ exit }) => exit !== undefined) ? [] : inconclusive("The loop was not seen to end."),
    ];
  });
}
