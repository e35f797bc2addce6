import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Defect } from "@mmm/reference/defects";
import { inLanes, sourceRoot, sourceWorker } from "../judging/judge.ts";
import type { ExampleTest, Task } from "./examples.worker.ts";
import { reachedBy } from "./reach.ts";
import { tool } from "./tools.ts";

export interface ExampleCatch {
  /** How many example tests could reach the flag. */
  readonly reached: number;
  /** The first that failed. Absent: the example tests alone miss the flag. */
  readonly caughtBy?: string;
}

/** Every package's tests, or only those of the package that a flag edits. */
export type Scope = "all" | "own";

const WORKER = "packages/harness/src/matrix/examples.worker.ts";

/** The tests that run relations or flags are no example tests. */
const OF_THE_SUITE =
  /^packages\/(mt-suite|metamorphic|harness)\/|\/(verify|defects|harm|soak|corpus)[\w-]*\.test\.ts$/;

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

/** Whether a package is one of these, or depends on one. */
function uses(name: string, edited: ReadonlySet<string>): boolean {
  const { dependencies = {} } = JSON.parse(
    readFileSync(join(sourceRoot(), "packages", name, "package.json"), "utf8"),
  );
  return (
    edited.has(name) ||
    Object.keys(dependencies).some(
      (other) => other.startsWith("@mmm/") && uses(other.slice("@mmm/".length), edited),
    )
  );
}

/** Runs, on correct code, the example tests of each package that the flags could affect, to learn what each reaches. */
export async function surveyExamples(flags: readonly Defect[], scope: Scope): Promise<ExampleTest[]> {
  const { testFilesOf } = await tool("example-tests.js");
  const edited = new Set(flags.flatMap(({ edits }) => edits.map(({ file }) => file.split("/")[0])));
  const groups = readdirSync(join(sourceRoot(), "packages"))
    .filter((name) => (scope === "own" ? edited.has(name) : uses(name, edited)))
    .map((name) => testFilesOf(name).filter((file) => !OF_THE_SUITE.test(file)))
    .filter((files) => files.length > 0);
  return (await inLanes(groups, (survey) => run({ survey }, [], 1_800_000))).flat();
}

/** Runs the passing tests that could reach a flag, the quickest files first, until one fails. */
export async function exampleCatch(
  flag: Defect,
  surveyed: readonly ExampleTest[],
  ownOnly = false,
): Promise<ExampleCatch> {
  const isOwn = ({ file }: ExampleTest) =>
    flag.edits.some((edit) => edit.file.split("/")[0] === file.split("/")[1]);
  const tests = await reachedBy(
    flag,
    surveyed.filter((test) => test.state === "pass" && (!ownOnly || isOwn(test))),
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
