import type { Trace } from "./traces.ts";

/** A deterministic automaton that starts in state 0. A label with no transition is rejected. */
export type Automaton = readonly { final: boolean; readonly next: Map<string, number> }[];

const MOST_STATES = 100_000;

/**
 * The automaton whose states are what a reader remembers along the traces, with only the transitions that they
 * take. `read` is called once for each transition, however often it is taken.
 */
export function automatonOf<Memory>(
  traces: readonly Trace[],
  start: Memory,
  read: (memory: Memory, label: string) => Memory,
  keyOf: (memory: Memory) => string,
): Automaton {
  const states = [{ final: false, next: new Map<string, number>(), memory: start }];
  const known = new Map([[keyOf(start), 0]]);
  function stateOf(memory: Memory): number {
    const key = keyOf(memory);
    if (!known.has(key)) known.set(key, states.push({ final: false, next: new Map(), memory }) - 1);
    if (states.length <= MOST_STATES) return known.get(key) as number;
    throw new RangeError(
      `These traces need more than ${MOST_STATES} states. Lower history, raise minSupport, or use fewer labels.`,
    );
  }
  for (const trace of traces) {
    let state = states[0];
    for (const label of trace) {
      if (!state.next.has(label)) state.next.set(label, stateOf(read(state.memory, label)));
      state = states[state.next.get(label) as number];
    }
    state.final = true;
  }
  return states;
}

/** The transitions into each state. */
export function arrivals(states: Automaton): [from: number, label: string][][] {
  const into = states.map((): [number, string][] => []);
  for (const [from, { next }] of states.entries())
    for (const [label, to] of next) into[to].push([from, label]);
  return into;
}

function grouped<Key>(pairs: Iterable<readonly [number, Key]>): Map<Key, number[]> {
  const groups = new Map<Key, number[]>();
  for (const [item, key] of pairs) groups.get(key)?.push(item) ?? groups.set(key, [item]);
  return groups;
}

/** For each state, a number that it shares with those that accept the same traces. Hopcroft's O(m log n). */
export function equivalents(states: Automaton): number[] {
  const into = arrivals(states);
  const blockOf = states.map(({ final }) => Number(final));
  const blocks = [new Set<number>(), new Set<number>()];
  for (const [state, block] of blockOf.entries()) blocks[block].add(state);
  // Transitions may be missing, so neither first block is implied by the other.
  const waiting = new Set([0, 1]);
  for (const splitter of waiting) {
    waiting.delete(splitter);
    for (const sources of grouped([...blocks[splitter]].flatMap((state) => into[state])).values()) {
      for (const [old, moved] of grouped(sources.map((state) => [state, blockOf[state]]))) {
        if (moved.length === blocks[old].size) continue;
        const split = blocks.push(new Set(moved)) - 1;
        for (const state of moved) {
          blocks[old].delete(state);
          blockOf[state] = split;
        }
        waiting.add(waiting.has(old) || moved.length <= blocks[old].size ? split : old);
      }
    }
  }
  return blockOf;
}
