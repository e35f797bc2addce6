import type fc from "fast-check";
import { type Expectation, isTrue } from "./comparison.ts";
import type { Conventions } from "./subject.ts";

/** Proved; true within sampling error; or usual, but not guaranteed. */
export type Basis = "theorem" | "statistical" | "expectation";

/** What one case costs: under half a millisecond, some milliseconds, or a whole fit. */
export type Cost = "cheap" | "slow" | "refit";

export interface Description {
  readonly id: string;
  readonly claim: string;
  /** When the claim is true. The generator makes only such inputs. */
  readonly conditions?: string;
  readonly basis: Basis;
  /** Default "cheap". */
  readonly cost?: Cost;
  /** Cases in a default run. Default: 200, 20 or 4, by cost. */
  readonly runs?: number;
  /** The claim includes that valid input succeeds, so a crash or a refusal violates it. Otherwise it is an error. */
  readonly mustSucceed?: boolean;
  /** A subject that declares another value for any of these is not judged by this relation. */
  readonly assumes?: Conventions;
}

export type Attempt<Output> =
  | { readonly output: Output; readonly refused?: undefined }
  | { readonly output?: undefined; readonly refused: string };

/** A case's way to the subject. */
export interface Trial {
  call<Output>(operation: string, input: unknown): Promise<Output>;
  /** As `call`, where a refusal is an answer. */
  attempt<Output>(operation: string, input: unknown): Promise<Attempt<Output>>;
  /** For all sampling noise. A statistical failure is confirmed by running the same source on fresh seeds. */
  readonly seed: number;
}

export interface Relation extends Description {
  readonly cost: Cost;
  readonly runs: number;
  readonly form: "metamorphic" | "anchor" | "refusal" | "property";
  readonly operations: readonly string[];
  readonly source: fc.Arbitrary<unknown>;
  check(source: unknown, trial: Trial): Expectation | Promise<Expectation>;
}

const RUNS: Record<Cost, number> = { cheap: 200, slow: 20, refit: 4 };

export function define<Source>(
  form: Relation["form"],
  { id, claim, conditions, basis, cost = "cheap", runs = RUNS[cost], mustSucceed, assumes }: Description,
  operations: readonly string[],
  source: fc.Arbitrary<Source>,
  check: (source: Source, trial: Trial) => Expectation | Promise<Expectation>,
): Relation {
  if (!/^[\w.-]+$/.test(id)) throw new RangeError(`The id "${id}" may hold only letters, digits and . _ -`);
  if (!(Number.isInteger(runs) && runs > 0)) throw new RangeError(`${id}: runs must be a positive integer.`);
  return { id, claim, conditions, basis, cost, runs, mustSucceed, assumes, form, operations, source, check };
}

/** The free form: any number of calls, to the operations listed. */
export function property<Source>(
  spec: Description & {
    readonly operations: readonly string[];
    readonly source: fc.Arbitrary<Source>;
    check(source: Source, trial: Trial): Expectation | Promise<Expectation>;
  },
): Relation {
  return define("property", spec, spec.operations, spec.source, spec.check);
}

export interface OneOperation<Source, Input> extends Description {
  readonly operation: string;
  readonly source: fc.Arbitrary<Source>;
  /** Builds the operation's input from a generated recipe. Default: the source is the input. */
  input?(source: Source, seed: number): Input;
}

export function inputOf<Source, Input>(
  spec: OneOperation<Source, Input>,
  source: Source,
  seed: number,
): Input {
  return spec.input ? spec.input(source, seed) : (source as unknown as Input);
}

/** One call against a known answer. Invariances alone are passed by a function that returns a constant. */
export function anchor<Source, Output, Input = Source>(
  spec: OneOperation<Source, Input> & { expect(output: Output, source: Source, input: Input): Expectation },
): Relation {
  return define("anchor", spec, [spec.operation], spec.source, async (source, { call, seed }) => {
    const input = inputOf(spec, source, seed);
    return spec.expect(await call<Output>(spec.operation, input), source, input);
  });
}

/** Bad input is refused, with a message that holds each of the texts that `mentions` gives. */
export function refusal<Source, Input = Source>(
  spec: OneOperation<Source, Input> & { mentions?(source: Source): readonly (string | RegExp)[] },
): Relation {
  return define("refusal", spec, [spec.operation], spec.source, async (source, { attempt, seed }) => {
    const { refused } = await attempt(spec.operation, inputOf(spec, source, seed));
    if (refused === undefined) return isTrue(false, "the input is refused");
    const holds = (text: string | RegExp) =>
      typeof text === "string" ? refused.includes(text) : refused.search(text) >= 0;
    return [
      isTrue(refused.trim() !== "", "the refusal gives a reason"),
      (spec.mentions?.(source) ?? []).map((text) =>
        isTrue(holds(text), `the refusal mentions ${text}`, refused),
      ),
    ];
  });
}
