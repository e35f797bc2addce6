import { type Model, movesOf, type Step } from "./model.ts";

export interface Transition {
  readonly from: string;
  readonly command: string;
  readonly to: string;
  readonly visits: number;
}

/** Abstract states and transitions, with how often a test's runs came to each. */
export interface Reach {
  readonly states: readonly { readonly name: string; readonly visits: number }[];
  readonly transitions: readonly Transition[];
}

const MOST_STATES = 200_000;
const keyOf = ({ from, command, to }: Omit<Transition, "visits">) => JSON.stringify([from, command, to]);

function tally(initial: string, starts: number) {
  const states = new Map([[initial, { name: initial, visits: starts }]]);
  const transitions = new Map<string, Transition & { visits: number }>();
  return {
    add(from: string, command: string, to: string, visits: number): void {
      const key = keyOf({ from, command, to });
      const [state, transition] = [states.get(to), transitions.get(key)];
      if (state) state.visits += visits;
      else states.set(to, { name: to, visits });
      if (transition) transition.visits += visits;
      else transitions.set(key, { from, command, to, visits });
    },
    total: (): Reach => ({ states: [...states.values()], transitions: [...transitions.values()] }),
  };
}

export function visitedBy<State, Choice>(
  model: Model<State, Choice>,
  scripts: readonly (readonly Step<Choice>[])[],
): Reach {
  const initial = model.abstract(model.initial);
  const { add, total } = tally(initial, scripts.length);
  for (const script of scripts) {
    let from = initial;
    for (const { command, after } of movesOf(model, script)) {
      const to = model.abstract(after);
      add(from, command, to, 1);
      from = to;
    }
  }
  return total();
}

/** All that any script of up to `length` steps could visit, breadth first, with the visits that these made. */
export function reachOf<State, Choice>(
  model: Model<State, Choice>,
  length: number,
  scripts: readonly (readonly Step<Choice>[])[],
): Reach {
  const key = (state: State) => model.key?.(state) ?? JSON.stringify(state);
  const { add, total } = tally(model.abstract(model.initial), scripts.length);
  const found = new Map([[key(model.initial), { state: model.initial, depth: 0 }]]);
  for (const { state, depth } of found.values()) {
    if (depth === length) break;
    const from = model.abstract(state);
    for (const [name, command] of Object.entries(model.commands)) {
      for (const choice of command.choices(state)) {
        const after = command.next(state, choice);
        add(from, name, model.abstract(after), 0);
        const mark = key(after);
        if (!found.has(mark)) found.set(mark, { state: after, depth: depth + 1 });
        if (found.size <= MOST_STATES) continue;
        throw new RangeError(
          `The model has over ${MOST_STATES} states within ${depth + 1} steps. Give it a key that ignores more, or ask only what was visited.`,
        );
      }
    }
  }
  const possible = new Set(total().transitions.map(keyOf));
  for (const transition of visitedBy(model, scripts).transitions) {
    const { from, command, to, visits } = transition;
    if (!possible.has(keyOf(transition))) {
      throw new RangeError(
        `A run went from "${from}" by ${command} to "${to}", and the search found no such step. The model's key ignores something that matters: put it in.`,
      );
    }
    add(from, command, to, visits);
  }
  return total();
}
