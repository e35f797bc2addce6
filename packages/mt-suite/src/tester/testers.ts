import { anchor, isTrue, readToken, replay, runRelation, type Subject, type Tester } from "@mmm/metamorphic";
import fc from "fast-check";

export interface Setting {
  readonly seed: number;
  readonly runs: number;
  /** Inputs lie in 0 … max and are shrunk. Without it they are any of fast-check's naturals, and are not. */
  readonly max?: number;
}

export function fastCheck({ seed, runs, max }: Setting): Tester {
  return (predicate) => {
    const { failed, counterexample, failures } = fc.check(fc.property(fc.nat({ max }), predicate), {
      seed,
      numRuns: runs,
      endOnFailure: max === undefined,
      verbose: fc.VerbosityLevel.Verbose,
    });
    return failed
      ? { counterexample: Number(counterexample?.[0]), steps: failures.map(([n]) => n) }
      : undefined;
  };
}

const answering = (answer: (n: number) => boolean): Subject => ({
  call: (_, n) => ({ output: answer(n as number) }),
});

/** Our runner, on a theorem that says "the subject answers true". Its steps are those that its token would replay. */
export function relationRunner({ seed, runs, max }: Setting, run = runRelation): Tester {
  const relation = anchor({
    id: "tester.predicate",
    claim: "The predicate is true.",
    basis: "theorem",
    operation: "predicate",
    source: fc.nat({ max }),
    expect: (answer: boolean) => isTrue(answer, "the predicate is true"),
  });
  const inputs = new Map<string, number>();
  async function inputAt(path: string): Promise<number> {
    if (!inputs.has(path)) {
      const token = `1/${relation.id}/${seed}/${path}/1e-6`;
      const { counterexample } = await replay(
        relation,
        answering(() => false),
        token,
      );
      inputs.set(path, Number(counterexample?.source));
    }
    return Number(inputs.get(path));
  }
  return async (predicate) => {
    const shrinks = max === undefined ? 0 : undefined;
    const { verdict, counterexample } = await run(relation, answering(predicate), { seed, runs, shrinks });
    if (verdict === "held") return undefined;
    if (verdict !== "violated" || !counterexample) throw new Error(`The runner's verdict was ${verdict}.`);
    const path = readToken(counterexample.token).path.split(":");
    const steps = await Promise.all(path.map((_, i) => inputAt(path.slice(0, i + 1).join(":"))));
    return { counterexample: Number(counterexample.source), steps };
  };
}
