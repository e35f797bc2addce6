import { type Automaton, automatonOf, equivalents } from "./automaton.ts";
import { dutiesAfter, dutiesAtRisk, dutiesOf } from "./duties.ts";
import { mineRules, type RuleOptions, type TemporalRule } from "./rules.ts";
import { labelsOf, type Trace } from "./traces.ts";

export interface Machine {
  readonly initial: string;
  /** The states in which a trace may end. */
  readonly finals: readonly string[];
  readonly transitions: readonly { readonly from: string; readonly label: string; readonly to: string }[];
}

export const FORMAT = 1;

/** Plain JSON. Every trace that the machine accepts obeys every rule. */
export interface StateModel extends Machine {
  readonly format: typeof FORMAT;
  readonly rules: readonly TemporalRule[];
}

export interface ModelOptions extends RuleOptions {
  /** How many of the latest events decide what may come next, from 0 to 10. More generalises less. Default 1. */
  readonly history?: number;
}

const MOST_HISTORY = 10;

/** Merges equivalent states, and names them breadth first by label, so that one language has one machine. */
function smallest(states: Automaton): Machine {
  const blockOf = equivalents(states);
  const named = new Map([[blockOf[0], { name: "s0", state: states[0] }]]);
  const transitions: Machine["transitions"][number][] = [];
  for (const { name, state } of named.values()) {
    for (const label of [...state.next.keys()].sort()) {
      const to = state.next.get(label) as number;
      const target = named.get(blockOf[to]) ?? { name: `s${named.size}`, state: states[to] };
      named.set(blockOf[to], target);
      transitions.push({ from: name, label, to: target.name });
    }
  }
  const finals = [...named.values()].filter(({ state }) => state.final).map(({ name }) => name);
  return { initial: "s0", finals, transitions };
}

/**
 * A deterministic machine that accepts every trace given, and only traces that obey their rules. Like Synoptic,
 * it starts from the machine that remembers only the latest events, and splits states until the rules hold. It
 * needs no search for counterexamples: a state is split by just those duties that a path from it could break.
 */
export function inferStateModel(traces: readonly Trace[], options: ModelOptions = {}): StateModel {
  const { history = 1 } = options;
  if (!(Number.isInteger(history) && history >= 0 && history <= MOST_HISTORY))
    throw new RangeError(`history is ${history}. Give a whole number from 0 to ${MOST_HISTORY}.`);
  const rules = mineRules(traces, options);
  const duties = dutiesOf(labelsOf(traces), rules);
  const coarse = automatonOf<Trace>(
    traces,
    [],
    (latest, label) => [...latest, label].slice(latest.length < history ? 0 : 1),
    JSON.stringify,
  );
  const atRisk = dutiesAtRisk(coarse, duties);
  const refined = automatonOf(
    traces,
    { state: 0, held: duties.atStart & atRisk[0] },
    ({ state, held }, label) => {
      const next = coarse[state].next.get(label) as number;
      return { state: next, held: dutiesAfter(held, label, duties) & atRisk[next] };
    },
    ({ state, held }) => `${state} ${held.toString(32)}`,
  );
  return { format: FORMAT, ...smallest(refined), rules };
}
