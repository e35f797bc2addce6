// A story plants one kind of fault or oddity in generated files, says what must follow, and often follows the remedy.
import {
  allOf,
  deriveSeed,
  type Expectation,
  identical,
  isTrue,
  property,
  type Random,
  type Relation,
  randomFrom,
  seeds,
  type Trial,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { type Says, saysAll } from "./messages.ts";

export interface Dice extends Random {
  readonly seed: number;
  /** A whole number, with both ends included. */
  int(least: number, most: number): number;
  pick<T>(items: readonly T[]): T;
}

export type Step = (trial: Trial) => Promise<Expectation>;
export type Story = (dice: Dice) => Iterable<Step>;

function diceOf(seed: number): Dice {
  const random = randomFrom(seed);
  const int = (least: number, most: number) => least + random.below(most - least + 1);
  return { ...random, seed, int, pick: (items) => items[random.below(items.length)] };
}

/** Gives every name, so that no run leaves a kind out, and shrinks to the one that fails. */
class AllOf extends fc.Arbitrary<readonly string[]> {
  readonly names: readonly string[];
  constructor(names: readonly string[]) {
    super();
    this.names = names;
  }
  generate(): fc.Value<readonly string[]> {
    return new fc.Value(this.names, undefined);
  }
  canShrinkWithoutContext(_: unknown): _ is readonly string[] {
    return false;
  }
  shrink(names: readonly string[]): fc.Stream<fc.Value<readonly string[]>> {
    return fc.Stream.of(...(names.length > 1 ? names : []).map((name) => new fc.Value([name], undefined)));
  }
}

interface About {
  readonly id: string;
  readonly claim: string;
  readonly operations: readonly string[];
}

/** Each case tells every one of the stories, on files of its own. */
export function stories(about: About, kinds: Readonly<Record<string, Story>>): Relation {
  return property({
    basis: "theorem",
    cost: "slow",
    runs: 4,
    mustSucceed: true,
    ...about,
    source: fc.record({ seed: seeds(), kinds: new AllOf(Object.keys(kinds)) }),
    async check(source, trial) {
      const found: Record<string, Expectation> = {};
      for (const kind of source.kinds) {
        let count = 0;
        for (const step of kinds[kind](diceOf(deriveSeed(source.seed, kind))))
          found[`${kind}, step ${++count}`] = await step(trial);
      }
      return allOf(found);
    },
  });
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function partOf(actual: unknown, expected: unknown): unknown {
  if (Array.isArray(actual) && Array.isArray(expected))
    return actual.map((own, i) => partOf(own, expected[i]));
  if (!isRecord(actual) || !isRecord(expected)) return actual;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, partOf(actual[key], expected[key])]));
}

/** Identical in the fields that `expected` has, at any depth. */
export const like = (actual: unknown, expected: unknown): Expectation =>
  identical(partOf(actual, expected), expected);

/** The input is accepted, and the answer judged. The input is copied, since a story goes on to change it. */
export function answers<T>(
  operation: string,
  input: unknown,
  judge: (output: T, trial: Trial) => Expectation | Promise<Expectation>,
): Step {
  const copy = structuredClone(input);
  return async (trial) => {
    const { output, refused } = await trial.attempt<T>(operation, copy);
    return refused === undefined ? judge(output, trial) : isTrue(false, "the input is accepted", refused);
  };
}

/** The answer has these fields, and just these notes. */
export const gives = (operation: string, input: unknown, expected: unknown, ...notes: Says[]): Step =>
  answers(operation, input, (output: { notes?: string[] }) => [
    like(output, expected),
    saysAll(output.notes ?? [], notes),
  ]);

/** The input is refused for just these problems, each with a remedy. */
export function refuses(operation: string, input: unknown, ...problems: Says[]): Step {
  const copy = structuredClone(input);
  return async ({ attempt }) => {
    const { refused } = await attempt(operation, copy);
    if (refused === undefined) return isTrue(false, "the input is refused");
    return saysAll(refused.split("\n"), problems, true);
  };
}

export const times = <T>(length: number, make: (i: number) => T): T[] =>
  Array.from({ length }, (_, i) => make(i));
