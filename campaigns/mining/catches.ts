import type { Defect } from "@mmm/reference/defects";
import type { Coverage } from "../../packages/harness/src/judging/coverage.ts";
import { reachedBy } from "../../packages/harness/src/matrix/reach.ts";
import { record, TimedOut } from "../../packages/mt-suite/src/mined/recording.ts";
import { answersOf, brokenBy, CHECKED, type Studied } from "./functions.ts";
import { startSubject } from "./subject.ts";

/** From the least that a flag can do to the most. */
export const OUTCOMES = ["out of reach", "same answers", "missed", "caught"] as const;

export interface Trial {
  readonly flag: string;
  readonly outcome: (typeof OUTCOMES)[number];
  /** The first invariant that it broke. */
  readonly by?: string;
}

/** The functions whose calls run the code that a flag edits. An edit to a file of constants counts once it is loaded. */
function withinReach(flag: Defect, studied: readonly Studied[]): Promise<Studied[]> {
  const ran = (functions?: Coverage[string]) =>
    functions?.length === 0 || functions?.some(([, , called]) => called);
  const edits = flag.edits.filter(({ file }) => studied.some(({ coverage }) => ran(coverage[file])));
  return reachedBy({ ...flag, edits }, studied);
}

/** Gives the flagged code the inputs that correct code had. A crash, a refusal or a hang is no catch. */
export async function tryFlag(flag: Defect, studied: readonly Studied[]): Promise<Trial> {
  const reached = await withinReach(flag, studied);
  if (reached.length === 0) return { flag: flag.id, outcome: "out of reach" };
  const subject = startSubject([flag.id]);
  let differs = false;
  try {
    for (const { recording, invariants, falseAlarms, calls: correct } of reached) {
      const calls = await record(recording, subject, CHECKED.calls, CHECKED.seed);
      differs ||= answersOf(calls) !== answersOf(correct);
      // Where correct code gave no answer, nothing shows that an invariant would have held.
      const comparable = calls.filter((_, i) => "input" in correct[i]);
      const broken = brokenBy(comparable, invariants).find((one) => !falseAlarms.includes(one));
      if (broken) return { flag: flag.id, outcome: "caught", by: `${recording.name}: ${broken.text}` };
    }
  } catch (error) {
    if (!(error instanceof TimedOut)) throw error;
    console.log(`${flag.id}: ${error.message}`);
    differs = true;
  } finally {
    await subject.close();
  }
  return { flag: flag.id, outcome: differs ? "missed" : "same answers" };
}
