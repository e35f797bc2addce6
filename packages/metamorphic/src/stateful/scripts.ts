import fc from "fast-check";
import { type Model, movesOf, type Step } from "./model.ts";

function draw<State, Choice>(
  { initial, commands }: Model<State, Choice>,
  length: number,
  focus: number,
  random: fc.Random,
): Step<Choice>[] {
  const takeFrom = (names: string[]) => names.splice(random.nextInt(0, names.length - 1), 1)[0];
  const unused = Object.keys(commands);
  const allowed = focus === unused.length ? unused : Array.from({ length: focus }, () => takeFrom(unused));
  const steps: Step<Choice>[] = [];
  let [state, untried] = [initial, [...allowed]];
  while (steps.length < length && untried.length > 0) {
    const command = takeFrom(untried);
    const choices = commands[command].choices(state);
    if (choices.length === 0) continue;
    const choice = choices[random.nextInt(0, choices.length - 1)];
    steps.push({ command, choice });
    [state, untried] = [commands[command].next(state, choice), [...allowed]];
  }
  return steps;
}

/** Where a choice stands among those offered, or −1. */
function rankOf<Choice>(choice: Choice, choices: readonly Choice[]): number {
  const wanted = JSON.stringify(choice);
  return choices.findIndex((offered) => JSON.stringify(offered) === wanted);
}

/** A step as it was drawn. Its choice may depend on steps that shrinking has since removed. */
type Drawn<Choice> = Step<Choice> & { readonly rank: number };

/**
 * A valid script from what is left of one. A step keeps its choice if that is still offered, and otherwise takes
 * the one of the same rank. It is dropped only if its command cannot run.
 */
function mended<State, Choice>(
  { initial, commands }: Model<State, Choice>,
  steps: readonly Drawn<Choice>[],
): Step<Choice>[] {
  let state = initial;
  return steps.flatMap(({ command, choice: old, rank }) => {
    const choices = commands[command].choices(state);
    if (choices.length === 0) return [];
    const choice = rankOf(old, choices) >= 0 ? old : choices[Math.min(rank, choices.length - 1)];
    state = commands[command].next(state, choice);
    return { command, choice };
  });
}

/** Each is shorter, or has an earlier choice at the first step that differs, so shrinking ends. */
function* smaller<State, Choice>(model: Model<State, Choice>, script: readonly Step<Choice>[]) {
  const moves = movesOf(model, script);
  const offered = moves.map(({ command, before }) => model.commands[command].choices(before));
  const steps = script.map((step, i) => ({ ...step, rank: rankOf(step.choice, offered[i]) }));
  for (let size = 2 ** Math.floor(Math.log2(steps.length - 1)); size >= 1; size /= 2) {
    // From the end, since what follows the failing step never matters. Pairs may cancel, so all are tried.
    for (let at = steps.length - size; at >= 0; at -= size > 2 ? size : 1)
      yield mended(model, steps.toSpliced(at, size));
  }
  for (const [i, step] of steps.entries()) {
    for (let drop = step.rank; drop >= 1; drop >>= 1) {
      const rank = step.rank - drop;
      yield mended(model, steps.with(i, { ...step, choice: offered[i][rank], rank }));
    }
  }
}

/**
 * Scripts that the model allows. Each draws `focus` of the commands, and then at each step one of those that can
 * run and one of its choices, all uniformly. A script ends early only when none of its commands can run.
 */
export function scripts<State, Choice>(
  model: Model<State, Choice>,
  length: number,
  focus: number,
): fc.Arbitrary<Step<Choice>[]> {
  type Script = Step<Choice>[];
  const drawnAs = (script: Script) => new fc.Value(script, undefined);
  return new (class extends fc.Arbitrary<Script> {
    generate = (random: fc.Random) => drawnAs(draw(model, length, focus, random));
    shrink = (script: Script) => new fc.Stream(smaller(model, script)).map(drawnAs);
    canShrinkWithoutContext = (_: unknown): _ is Script => false;
  })();
}
