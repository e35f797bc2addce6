import fc from "fast-check";
import { allOf, type Expectation, isTrue } from "../comparison.ts";
import { type Description, define, type Relation } from "../relation.ts";
import { casesOf, drawing, type RunOptions } from "../run.ts";
import { type Model, type Move, movesOf, type Step } from "./model.ts";
import { type Reach, reachOf, visitedBy } from "./reach.ts";
import { scripts } from "./scripts.ts";

interface Spec<State, Choice, Outcome> extends Description {
  /** Plays a script on a new system, and gives a list with one outcome for each step. */
  readonly operation: string;
  readonly model: Model<State, Choice>;
  /** The length of a run, up to 10,000. */
  readonly steps: number;
  /** Each run uses only this many of the commands, drawn afresh: swarm testing. Default: it mixes them all. */
  readonly focus?: number;
  /** Builds the operation's input. Default: the list of steps. */
  input?(steps: readonly Step<Choice>[]): unknown;
  expect(outcome: Outcome, move: Move<State, Choice>): Expectation;
}

type Cases = Pick<RunOptions, "seed" | "runs">;

/** Both reports are on the very cases that `runRelation` draws with the same seed and number of runs. */
export interface Stateful extends Relation {
  /** What the runs visit. */
  visited(cases?: Cases): Reach;
  /** Every state and transition that a run of this length could visit. Those that were missed have 0 visits. */
  reach(cases?: Cases): Reach;
}

const MOST_STEPS = 10_000;

/** A model-based test: random scripts of commands are played on the subject, and each outcome is held to a model. */
export function stateful<State, Choice, Outcome>(spec: Spec<State, Choice, Outcome>): Stateful {
  const { id, model, operation, steps } = spec;
  const count = Object.keys(model.commands).length;
  const { focus = count } = spec;
  const demand = (name: string, value: number, least: number, most: number) => {
    if (Number.isInteger(value) && value >= least && value <= most) return;
    throw new RangeError(`${id}: ${name} is ${value}. Give a whole number from ${least} to ${most}.`);
  };
  if (!Object.values(model.commands).some((command) => command.choices(model.initial).length > 0))
    throw new RangeError(`${id}: no command can run in the initial state. Give one of them a choice there.`);
  demand("steps", steps, 1, MOST_STEPS);
  demand("focus", focus, 1, count);

  const relation = define(
    "property",
    spec,
    [operation],
    scripts(model, steps, focus),
    async (script, { call }) => {
      const outcomes = await call<Outcome[]>(operation, spec.input ? spec.input(script) : script);
      if (!Array.isArray(outcomes) || outcomes.length !== script.length)
        return isTrue(false, `there is a list of ${script.length} outcomes, one for each step`, outcomes);
      return movesOf(model, script).map((move, i) =>
        allOf({ [`step ${i + 1} (${move.command})`]: spec.expect(outcomes[i], move) }),
      );
    },
  );
  function drawn({ seed = 1, runs = relation.runs }: Cases = {}): Step<Choice>[][] {
    demand("the seed", seed, 0, Number.MAX_SAFE_INTEGER);
    demand("runs", runs, 1, Number.MAX_SAFE_INTEGER);
    const cases = fc.sample(casesOf(relation), { ...drawing(relation, seed), numRuns: runs });
    return cases.map(([script]) => script as Step<Choice>[]);
  }
  return {
    ...relation,
    visited: (cases) => visitedBy(model, drawn(cases)),
    reach: (cases) => reachOf(model, steps, drawn(cases)),
  };
}
