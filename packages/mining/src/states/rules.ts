import { labelsOf, spansOf, type Trace } from "./traces.ts";

const KINDS = ["always followed by", "never followed by", "always preceded by"] as const;

/** Reads "`event` is `kind` `other`": at any distance, within one trace. */
export interface TemporalRule {
  readonly event: string;
  readonly kind: (typeof KINDS)[number];
  readonly other: string;
  /** How many traces hold `event`, and so could have broken the rule. */
  readonly support: number;
}

export interface RuleOptions {
  /** Leave out the rules that fewer traces than this could have broken. Default 1. */
  readonly minSupport?: number;
}

/**
 * Every rule of the three kinds that all the traces obey. Only the first and last place of each label matter, so
 * a trace costs its length plus the square of its distinct labels.
 */
export function mineRules(traces: readonly Trace[], { minSupport = 1 }: RuleOptions = {}): TemporalRule[] {
  if (!(Number.isInteger(minSupport) && minSupport >= 1))
    throw new RangeError(`minSupport is ${minSupport}. Give a whole number, 1 or more.`);
  const labels = labelsOf(traces);
  const size = labels.length;
  const indexOf = new Map(labels.map((label, i) => [label, i]));
  const holding = new Uint32Array(size);
  // For each pair (a, b), the traces with a b after every a, after some a, and before every a.
  const [afterEvery, afterSome, beforeEvery] = KINDS.map(() => new Uint32Array(size * size));
  for (const trace of traces) {
    const spans = [...spansOf(trace)].map(([label, { first, last }]) => ({
      index: indexOf.get(label) as number,
      first,
      last,
    }));
    for (const a of spans) {
      holding[a.index]++;
      for (const b of spans) {
        const pair = a.index * size + b.index;
        if (b.last > a.last) afterEvery[pair]++;
        if (b.last > a.first) afterSome[pair]++;
        if (b.first < a.first) beforeEvery[pair]++;
      }
    }
  }
  return labels.flatMap((event, a) => {
    const support = holding[a];
    if (support < minSupport) return [];
    const holds = [
      (pair: number) => afterEvery[pair] === support,
      (pair: number) => afterSome[pair] === 0,
      (pair: number) => beforeEvery[pair] === support,
    ];
    return KINDS.flatMap((kind, k) =>
      labels.filter((_, b) => holds[k](a * size + b)).map((other) => ({ event, kind, other, support })),
    );
  });
}
