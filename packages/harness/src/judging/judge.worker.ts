import { parentPort, workerData } from "node:worker_threads";
import type { Result, Subject } from "@mmm/metamorphic";
import { type Exhibit, type ExhibitName, loadRelations, runExhibit } from "@mmm/mt-suite";
import { referenceSubject } from "@mmm/reference/operations";
import type { Coverage } from "./coverage.ts";
import { cloneable, type Job, perform } from "./job.ts";

export interface Setup {
  /** Counts the calls begun, so that the thread outside can tell long work from a hang. */
  readonly pulse: Int32Array;
  readonly traced: boolean;
}
export type Request =
  { readonly id: string; readonly job: Job } | { readonly exhibit: ExhibitName; readonly seed: number };
export type Answer<Found = Result | Exhibit> =
  { readonly result: Found; readonly coverage?: Coverage } | { readonly refused: string };

const { pulse, traced } = workerData as Setup;
const takeCoverage = traced ? await (await import("./coverage.ts")).startCoverage() : undefined;

const subject: Subject = {
  call(operation, input) {
    Atomics.add(pulse, 0, 1);
    return referenceSubject.call(operation, input);
  },
};

async function answer(request: Request): Promise<Answer> {
  if ("exhibit" in request) return { result: await runExhibit(request.exhibit, subject, request.seed) };
  const { id, job } = request;
  const relation = (await loadRelations([id.split(".")[0]])).find((known) => known.id === id);
  if (!relation) throw new Error(`There is no relation ${id}.`);
  await referenceSubject.load(relation.operations);
  // The first beat: loading is over, and the time allowed begins.
  Atomics.add(pulse, 0, 1);
  try {
    return { result: cloneable(await perform(relation, subject, job)), coverage: await takeCoverage?.() };
  } catch (error) {
    if ((job.token !== undefined || job.saved) && error instanceof RangeError)
      return { refused: error.message };
    throw error;
  }
}

parentPort?.on("message", async (request: Request) => parentPort?.postMessage(await answer(request)));
