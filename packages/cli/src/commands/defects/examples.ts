import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Defect } from "@mmm/reference/defects";
import { inLanes, sourceRoot, sourceWorker } from "../verify/judge.ts";
import type { ExampleTest, Task } from "./examples.worker.ts";
import { reachedBy } from "./reach.ts";
import { tool } from "./tools.ts";

export interface ExampleCatch {
  /** How many example tests could reach the flag. */
  readonly reached: number;
  /** The first that failed. Absent: the example tests alone miss the flag. */
  readonly caughtBy?: string;
}

const WORKER = "packages/cli/src/commands/defects/examples.worker.ts";

/** The tests that run relations or flags are no example tests. */
const OF_THE_SUITE = /^packages\/(mt-suite|metamorphic)\/|\/(verify|defects)[\w-]*\.test\.ts$/;

async function run(task: Task, defects: readonly string[], timeoutMs: number): Promise<ExampleTest[]> {
  const worker = sourceWorker(WORKER, defects, { workerData: task, stdout: true, stderr: true });
  worker.stdout.resume();
  worker.stderr.resume();
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("they hung")), timeoutMs);
      worker.on("message", resolve).on("error", reject);
      worker.on("exit", () => reject(new Error("they ended the thread")));
    });
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}

/** Runs every package's example tests on correct code, to learn what each reaches. */
export async function surveyExamples(): Promise<ExampleTest[]> {
  const { testFilesOf } = await tool("example-tests.js");
  const groups = readdirSync(join(sourceRoot(), "packages"))
    .map((name) => testFilesOf(name).filter((file) => !OF_THE_SUITE.test(file)))
    .filter((files) => files.length > 0);
  return (await inLanes(groups, (survey) => run({ survey }, [], 1_800_000))).flat();
}

/** Runs the passing tests that could reach a flag, the quickest files first, until one fails. */
export async function exampleCatch(flag: Defect, surveyed: readonly ExampleTest[]): Promise<ExampleCatch> {
  const tests = await reachedBy(
    flag,
    surveyed.filter(({ state }) => state === "pass"),
  );
  if (tests.length === 0) return { reached: 0 };
  const timeOf = (some: readonly ExampleTest[]) => some.reduce((sum, test) => sum + test.milliseconds, 0);
  const files = [...new Set(tests.map(({ file }) => file))]
    .map((file) => tests.filter((test) => test.file === file))
    .sort((a, b) => timeOf(a) - timeOf(b));
  const task: Task = { tests: files.map((some) => [some[0].file, some.map(({ id }) => id)]) };
  const caughtBy = await run(task, [flag.id], 60_000 + 10 * timeOf(tests)).then(
    ([failure]) => failure && `${failure.file.replace("packages/", "")}: ${failure.name}`,
    (error: Error) => `No one test: ${error.message}`,
  );
  return { reached: tests.length, caughtBy };
}
