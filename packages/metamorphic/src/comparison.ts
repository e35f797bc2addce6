/** One measured difference and what is allowed of it. It holds when `gap ≤ allowed + z · standardError`. */
export interface Comparison {
  /** Which part of the output it concerns. */
  readonly what?: string;
  readonly gap: number;
  readonly allowed: number;
  /** Makes the comparison statistical. The runner chooses `z` from the run's false-alarm budget. */
  readonly standardError?: number;
  /** Degrees of freedom, when the standard error was itself estimated from few values. */
  readonly degrees?: number;
  readonly actual?: unknown;
  readonly expected?: unknown;
}

/** A case that decides nothing, such as one whose fit did not converge. */
export interface Undecided {
  readonly undecided: string;
}

/** What a relation returns for one case. A list holds when all of it does. */
export type Expectation = Comparison | Undecided | readonly Expectation[];

export function inconclusive(reason: string): Undecided {
  return { undecided: reason };
}

/** A yes-or-no claim. `what` says what should be so, and `actual` is shown when it is not. */
export function isTrue(condition: boolean, what: string, actual?: unknown): Comparison {
  return { what, gap: condition ? 0 : 1, allowed: 0, actual };
}

export function partsOf(
  expectation: Expectation,
  into: (Comparison | Undecided)[] = [],
): (Comparison | Undecided)[] {
  if ("gap" in expectation || "undecided" in expectation) into.push(expectation);
  else for (const part of expectation) partsOf(part, into);
  return into;
}

/** Several expectations, each under the name that a failure will show. */
export function allOf(named: Readonly<Record<string, Expectation>>): Expectation {
  const parts: Expectation[] = [];
  for (const name in named) {
    for (const part of partsOf(named[name])) {
      // Only what can fail needs its name, and copying is most of the cost of a cheap case.
      const settled = "undecided" in part || part.gap <= part.allowed;
      parts.push(settled ? part : { ...part, what: part.what ? `${name}: ${part.what}` : name });
    }
  }
  return parts;
}
