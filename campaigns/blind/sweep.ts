import type { Relation, Result } from "@mmm/metamorphic";
import type { Coverage } from "../../packages/harness/src/judging/coverage.ts";
import type { Job } from "../../packages/harness/src/judging/job.ts";
import { isFailure } from "../../packages/harness/src/judging/job.ts";
import { startFlagJudges, startJudge } from "../../packages/harness/src/judging/judge.ts";
import { spanOf } from "../../packages/harness/src/matrix/reach.ts";
import { isAtLarge, type Mistake, planted, type Round } from "./round.ts";

/** Each set of mistakes is a copy of the source, which only the end of its thread frees. */
const MOST_COPIES = 16;

function fitTogether(mistakes: readonly Mistake[]): boolean {
  try {
    return planted(mistakes).size > 0;
  } catch {
    return false;
  }
}

/** The length of the shortest function that ran and holds an edit. A worker's code or a constant has none. */
async function distanceOf({ edits }: Mistake, coverage: Coverage): Promise<number> {
  const lengths = [Number.MAX_SAFE_INTEGER];
  for (const edit of edits) {
    // An edit of text that an earlier edit wrote has no place in the correct source, and so ranks last.
    const [start, end] = await spanOf(edit).catch(() => [-1, -1]);
    for (const [from, to, called] of coverage[edit.file] ?? [])
      if (called) lengths.push(from <= start && end <= to ? to - from : Number.MAX_SAFE_INTEGER / 2);
  }
  return Math.min(...lengths);
}

/**
 * Gives each relation its default run with all the uncaught mistakes planted at once, since most relations hold
 * under most mistakes. Where it fails, the failing case is replayed under each mistake alone, those whose code it ran
 * first. Only a default run with one mistake planted gives a catch. No relation is skipped, so code that runs only
 * in a worker or a child process is judged like any other.
 */
export function startSweep(round: Round, onCatch: (mistake: Mistake) => void) {
  const judgeOf = startFlagJudges();
  const tracer = startJudge({ defects: [], traced: true });
  const copies = new Set<string>();

  async function run(relation: Relation, mistakes: readonly Mistake[], job: Job): Promise<Result> {
    const flags = mistakes.map((mistake) => `blind-${round.mistakes.indexOf(mistake)}`).join(",");
    if (!copies.has(flags) && copies.size >= MOST_COPIES) {
      copies.clear();
      await judgeOf(flags).close();
    }
    copies.add(flags);
    return judgeOf(flags).run(relation, job);
  }

  /** The mistake under which one case fails alone. */
  async function culpritOf(relation: Relation, suspects: readonly Mistake[], token: string) {
    const correct = await tracer.run(relation, { token });
    if (correct.verdict === "violated" || correct.verdict === "errored") return "broken";
    const distances = await Promise.all(suspects.map((one) => distanceOf(one, correct.coverage ?? {})));
    for (const i of [...suspects.keys()].sort((a, b) => distances[a] - distances[b])) {
      const { verdict } = await run(relation, [suspects[i]], { token });
      if (verdict !== correct.verdict) return suspects[i];
    }
    return undefined;
  }

  async function judge(relation: Relation, among: readonly Mistake[]): Promise<void> {
    const suspects = among.filter(isAtLarge);
    if (suspects.length === 0 || round.broken.includes(relation.id)) return;
    const result = fitTogether(suspects) && (await run(relation, suspects, { seed: round.seed, shrinks: 0 }));
    if (result && !isFailure(result)) return;
    const failing = result ? result.counterexample : undefined;

    if (result && suspects.length === 1) {
      const [mistake] = suspects;
      if (result.verdict !== "violated" || !failing) {
        mistake.disturbed = [...(mistake.disturbed ?? []), relation.id];
      } else if ((await tracer.run(relation, { token: failing.token })).verdict === "violated") {
        round.broken.push(relation.id);
      } else if (isAtLarge(mistake)) {
        mistake.caughtBy = relation.id;
        if (failing.comparison?.what === "valid input succeeds") mistake.byFailure = true;
        onCatch(mistake);
      }
      return;
    }

    const culprit = failing && (await culpritOf(relation, suspects, failing.token));
    if (culprit === "broken") return void round.broken.push(relation.id);
    const part = culprit ? [culprit] : suspects.slice(0, suspects.length >> 1);
    await judge(relation, part);
    await judge(
      relation,
      suspects.filter((mistake) => !part.includes(mistake)),
    );
  }

  return {
    judge: (relation: Relation) => judge(relation, round.mistakes),
    close: () => Promise.all([judgeOf("").close(), tracer.close()]),
  };
}
