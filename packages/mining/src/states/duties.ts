import { type Automaton, arrivals } from "./automaton.ts";
import type { TemporalRule } from "./rules.ts";

/**
 * All that the rules remember of a trace so far is a set of duties, three bits for each label: it must yet come,
 * it must not come, and it has not come although another label needs it first.
 */
export interface Duties {
  readonly atStart: bigint;
  /** Those that a trace breaks by ending. */
  readonly brokenByEnd: bigint;
  readonly of: ReadonlyMap<string, Effect>;
}

interface Effect {
  breaks: bigint;
  settles: bigint;
  incurs: bigint;
}

const [OWED, BARRED, AWAITED] = [1n, 2n, 4n];

export function dutiesOf(labels: readonly string[], rules: readonly TemporalRule[]): Duties {
  const places = new Map(labels.map((label, i) => [label, BigInt(3 * i)]));
  const duty = (kind: bigint, label: string) => kind << (places.get(label) as bigint);
  const all = (kind: bigint) => labels.reduce((set, label) => set | duty(kind, label), 0n);
  const of = new Map(
    labels.map((label) => [
      label,
      { breaks: duty(BARRED, label), settles: duty(OWED | AWAITED, label), incurs: 0n },
    ]),
  );
  for (const { event, kind, other } of rules) {
    const effect = of.get(event) as Effect;
    if (kind === "always preceded by") effect.breaks |= duty(AWAITED, other);
    else effect.incurs |= duty(kind === "always followed by" ? OWED : BARRED, other);
  }
  return { atStart: all(AWAITED), brokenByEnd: all(OWED), of };
}

export function dutiesAfter(held: bigint, label: string, { of }: Duties): bigint {
  const { settles, incurs } = of.get(label) as Effect;
  return (held & ~settles) | incurs;
}

/** For each state, the duties that some path from it would break. It is a compiler's liveness analysis. */
export function dutiesAtRisk(states: Automaton, { brokenByEnd, of }: Duties): bigint[] {
  const atRisk = states.map(({ final }) => (final ? brokenByEnd : 0n));
  const into = arrivals(states);
  // A set is walked in order of insertion, so this is a queue that holds no state twice.
  const waiting = new Set([...states.keys()].reverse());
  for (const to of waiting) {
    waiting.delete(to);
    for (const [from, label] of into[to]) {
      const { breaks, settles } = of.get(label) as Effect;
      const more = atRisk[from] | breaks | (atRisk[to] & ~settles);
      if (more !== atRisk[from]) waiting.add(from);
      atRisk[from] = more;
    }
  }
  return atRisk;
}
