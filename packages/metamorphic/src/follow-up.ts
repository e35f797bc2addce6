import fc from "fast-check";
import { allOf, type Expectation } from "./comparison.ts";
import { deriveSeed } from "./random.ts";
import { type Description, define, inputOf, type OneOperation, type Relation } from "./relation.ts";

/** A change to an input, and what it must do to the output. */
export interface Step<Input, Output, Change> {
  readonly change?: fc.Arbitrary<Change>;
  followUp(input: Input, change: Change, seed: number): Input;
  expect(before: Output, after: Output, made: { input: Input; followUp: Input; change: Change }): Expectation;
}

export interface Metamorphic<Source, Input, Output> extends Relation {
  readonly start: OneOperation<Source, Input>;
  readonly steps: readonly (Step<Input, Output, unknown> & { readonly id: string })[];
}

function chain<Source, Input, Output>(
  description: Description,
  start: OneOperation<Source, Input>,
  steps: Metamorphic<Source, Input, Output>["steps"],
): Metamorphic<Source, Input, Output> {
  const changes = fc.tuple(...steps.map((step) => step.change ?? fc.constant(undefined)));
  const cases = fc.tuple(start.source, changes).map(([source, changes]) => ({ source, changes }));
  const made = define("metamorphic", description, [start.operation], cases, async (drawn, { call, seed }) => {
    const found: Expectation[] = [];
    let input = inputOf(start, drawn.source, seed);
    let before = await call<Output>(start.operation, input);
    for (const [i, step] of steps.entries()) {
      const change = drawn.changes[i];
      const followUp = step.followUp(input, change, deriveSeed(seed, i));
      const after = await call<Output>(start.operation, followUp);
      const expectation = step.expect(before, after, { input, followUp, change });
      found.push(steps.length > 1 ? allOf({ [step.id]: expectation }) : expectation);
      [input, before] = [followUp, after];
    }
    return found;
  });
  return { ...made, start, steps };
}

/** Two calls: one on a source, one on a follow-up made from it, and what must hold between their outputs. */
export function relation<Source, Output, Change = undefined, Input = Source>(
  spec: OneOperation<Source, Input> & Step<Input, Output, Change>,
): Metamorphic<Source, Input, Output> {
  return chain(spec, spec, [spec]);
}

/**
 * Relations on one operation, one after another: each takes the last one's follow-up as its source, and so meets
 * inputs that no generator was written to make. Each follow-up must satisfy the next relation's conditions.
 */
export function compose<Source, Input, Output>(
  description: Description,
  first: Metamorphic<Source, Input, Output>,
  ...rest: readonly Metamorphic<unknown, Input, Output>[]
): Metamorphic<Source, Input, Output> {
  const stranger = rest.find(({ start }) => start.operation !== first.start.operation);
  if (stranger) throw new RangeError(`${stranger.id} and ${first.id} call different operations.`);
  const all = [first, ...rest];
  const assumes = Object.assign({}, ...all.map((part) => part.assumes), description.assumes);
  const steps = all.flatMap((part) => part.steps);
  return chain({ ...description, assumes }, first.start, steps);
}
