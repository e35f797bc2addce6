import { toJson } from "@mmm/metamorphic";
import type { Invariant } from "@mmm/mining";
import { loadRelations } from "@mmm/mt-suite";
import { referenceSubject } from "@mmm/reference/operations";
import type { Coverage } from "../../packages/harness/src/judging/coverage.ts";
import {
  mine,
  type Recorded,
  type Recording,
  record,
  recordingOf,
} from "../../packages/mt-suite/src/mined/recording.ts";
import { sought } from "../../packages/mt-suite/src/mined/theorems.ts";
import { startSubject } from "./subject.ts";

export const MINED = { calls: 400, seed: 1 };
export const CHECKED = { calls: 200, seed: 2 };
/** A longer look for false alarms than the flags can be given. */
export const LONGER = { calls: 2000, seed: 3 };

/** A function as correct code has it. */
export interface Studied {
  readonly recording: Recording;
  readonly invariants: readonly Invariant[];
  /** On the inputs that the flags will meet, which the miner has not seen. */
  readonly calls: readonly Recorded[];
  /** The invariants that one of those calls breaks. */
  readonly falseAlarms: readonly Invariant[];
  /** In the longer look, the invariants that each answered call breaks. */
  readonly later: readonly (readonly Invariant[])[];
  readonly coverage: Coverage;
}

/** Each operation that a cheap relation calls alone, on such relations' inputs, and the exhibit's other functions. */
async function recordings(): Promise<Recording[]> {
  const relations = (await loadRelations()).filter(
    // The contracts' operations are other operations over again.
    ({ id, cost, form, operations }) =>
      cost === "cheap" && form !== "refusal" && operations.length === 1 && !id.startsWith("contract."),
  );
  const names = new Set(relations.map(({ operations }) => operations[0]));
  return [
    ...[...names].map((name) =>
      recordingOf(
        name,
        relations.filter(({ operations }) => operations[0] === name),
      ),
    ),
    ...sought.map(({ recording }) => recording).filter(({ name }) => !names.has(name)),
  ];
}

export const brokenBy = (calls: readonly Recorded[], invariants: readonly Invariant[]) =>
  invariants.filter(({ holds }) => calls.some((call) => "input" in call && !holds(call)));

/** Only answers are compared: the words of a crash depend on the thread that it came from. */
export const answersOf = (calls: readonly Recorded[]) =>
  toJson(calls.map((call) => ("input" in call ? call : call.missing)));

/** Mines each function on correct code, and notes which code its calls run. */
export async function studyFunctions(): Promise<{ studied: Studied[]; leftOut: string[] }> {
  const traced = startSubject([], { traced: true });
  const [studied, leftOut]: [Studied[], string[]] = [[], []];
  for (const recording of await recordings()) {
    try {
      const { invariants } = await mine(recording, referenceSubject, MINED.calls, MINED.seed);
      const calls = await record(recording, traced, CHECKED.calls, CHECKED.seed);
      const again = await record(recording, referenceSubject, CHECKED.calls, CHECKED.seed);
      const coverage = await traced.coverage();
      if (answersOf(calls) !== answersOf(again)) throw new Error("Its answers differ from run to run.");
      const falseAlarms = brokenBy(calls, invariants);
      const later = (await record(recording, referenceSubject, LONGER.calls, LONGER.seed))
        .filter((call) => "input" in call)
        .map((call) => brokenBy([call], invariants));
      studied.push({ recording, invariants, calls, falseAlarms, later, coverage });
      console.log(`${recording.name}: ${invariants.length} invariants`);
      for (const { text } of new Set([...falseAlarms, ...later.flat()]))
        console.log(`  false alarm: ${text}`);
    } catch (error) {
      // A TypeError is the miner's own fault.
      if (error instanceof TypeError) throw error;
      leftOut.push(recording.name);
      console.log(`${recording.name} is left out. ${(error as Error).message}`);
    }
  }
  await traced.close();
  return { studied, leftOut };
}
