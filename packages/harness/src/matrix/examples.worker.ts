import { parentPort, workerData } from "node:worker_threads";
import { type Coverage, startCoverage } from "../judging/coverage.ts";
import { type TestOutcome, tool } from "./tools.ts";

export interface ExampleTest extends TestOutcome {
  readonly file: string;
  readonly coverage?: Coverage;
}

/** Survey whole files, or run some tests of each until one fails. */
export type Task =
  | { readonly survey: readonly string[] }
  | { readonly tests: readonly (readonly [file: string, ids: string[]])[] };

const { runTestFile } = await tool("example-tests.js");

function merged(a: Coverage, b: Coverage): Coverage {
  const both = { ...a };
  for (const file in b) both[file] = [...(a[file] ?? []), ...b[file].filter(([, , called]) => called)];
  return both;
}

/** What a file runs outside its tests counts for every test that follows. */
async function survey(files: readonly string[]): Promise<ExampleTest[]> {
  const take = await startCoverage();
  const tests: ExampleTest[] = [];
  for (const file of files) {
    let common: Coverage = {};
    const own = new Map<string, Coverage>();
    const outcomes = await runTestFile(file, {
      async before() {
        common = merged(common, await take());
      },
      after: async (id) => own.set(id, merged(common, await take())),
    });
    tests.push(...outcomes.map((outcome) => ({ ...outcome, file, coverage: own.get(outcome.id) })));
  }
  return tests;
}

async function firstFailure(tests: readonly (readonly [string, string[]])[]): Promise<ExampleTest[]> {
  for (const [file, only] of tests) {
    const failure = (await runTestFile(file, { only, bail: true })).find(({ state }) => state === "fail");
    if (failure) return [{ ...failure, file }];
  }
  return [];
}

const task = workerData as Task;
parentPort?.postMessage(await ("survey" in task ? survey(task.survey) : firstFailure(task.tests)));
