export type Predicate = (n: number) => boolean;

/** A predicate by the answers that matter, in the order asked. Any answer will do for every other number. */
export type Answers = readonly (readonly [n: number, answer: boolean])[];

export interface Search {
  /** A predicate for which the claim is true. If there is none here, there is none at all. */
  readonly found?: Answers;
  /** How many times the claim was run. Each run stands for all predicates that give its answers. */
  readonly branches: number;
}

export interface SearchLimits {
  /** Default 1,000,000. */
  readonly branches?: number;
  /** Distinct questions in one run. Default 10,000. */
  readonly questions?: number;
}

const UNSTEADY =
  "The claim asked other questions after the same answers. Fix its seed, and let it keep no state.";

/**
 * Decides whether some predicate on the natural numbers makes `claim` true. There are uncountably many, but a claim
 * that always ends asks finitely many questions of each, so the tree of its questions is finite (König's lemma).
 * This walks that tree depth first, and keeps only the current branch.
 */
export async function searchPredicates(
  claim: (predicate: Predicate) => boolean | Promise<boolean>,
  { branches: mostBranches = 1e6, questions = 1e4 }: SearchLimits = {},
): Promise<Search> {
  const branch: [number, boolean][] = [];
  for (let branches = 1; branches <= mostBranches; branches++) {
    const known = new Map<number, boolean>();
    let refusal: RangeError | undefined;
    const refuse = (message: string): never => {
      refusal ??= new RangeError(message);
      throw refusal;
    };
    const isTrue = await claim((n) => {
      const earlier = known.get(n);
      if (earlier !== undefined) return earlier;
      if (!(Number.isSafeInteger(n) && n >= 0))
        refuse(`The claim asked about ${n}, which is no natural number.`);
      if (known.size >= questions)
        refuse(`The claim asked over ${questions} questions of one predicate. Bound it, or raise the limit.`);
      branch[known.size] ??= [n, true];
      const [expected, answer] = branch[known.size];
      if (expected !== n) refuse(UNSTEADY);
      known.set(n, answer);
      return answer;
    });
    // A tester takes whatever its predicate throws for a failing case, and goes on.
    if (refusal) throw refusal;
    if (known.size < branch.length) refuse(UNSTEADY);
    if (isTrue) return { found: branch, branches };
    while (branch.at(-1)?.[1] === false) branch.pop();
    if (branch.length === 0) return { branches };
    branch[branch.length - 1][1] = false;
  }
  throw new RangeError(
    `The search is undecided after ${mostBranches} branches. Narrow the range, ask less, or raise the limit.`,
  );
}
