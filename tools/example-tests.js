// Runs vitest files in this thread, on vitest's own collector and runner. Starting vitest itself costs a second,
// which thousands of mutants and flags cannot each afford.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const RUNNER = createRequire(import.meta.resolve("vitest")).resolve("@vitest/runner");

/**
 * @typedef {{ id: string, name: string, state: "pass" | "fail" | "skip", milliseconds: number, message?: string }} TestOutcome
 * @typedef {object} TestRun
 * @property {readonly string[]} [only] ids from an earlier run; default: all
 * @property {string} [query] added to the file's URL, for a loader hook to read
 * @property {boolean} [bail] stop at the first failure
 * @property {(id: string) => unknown} [before] called as each test starts
 * @property {(id: string) => unknown} [after]
 */

/**
 * A package's test files, relative to the checkout.
 * @param {string} name
 */
export function testFilesOf(name) {
  return readdirSync(join(ROOT, "packages", name)).includes("test")
    ? readdirSync(join(ROOT, "packages", name, "test"), { recursive: true, encoding: "utf8" })
        .filter((file) => file.endsWith(".test.ts"))
        .map((file) => `packages/${name}/test/${file}`)
        .sort()
    : [];
}

/**
 * @param {import("vitest").RunnerTask} task
 * @returns {TestOutcome[]}
 */
function outcomesOf(task) {
  const { state, duration = 0, errors } = task.result ?? {};
  const own = { id: task.id, name: task.name, milliseconds: duration, message: errors?.[0]?.message };
  if (task.type === "test") return [{ ...own, state: state === "pass" || state === "fail" ? state : "skip" }];
  // A file that does not load, or a hook that throws, fails with no test to its name.
  return [
    ...(errors?.length ? [{ ...own, state: /** @type {const} */ ("fail") }] : []),
    ...task.tasks.flatMap(outcomesOf),
  ];
}

let imports = 0;

/**
 * Evaluates one test file afresh and runs its tests. What it imports stays loaded.
 * @param {string} file
 * @param {TestRun} run
 */
export async function runTestFile(file, { only, bail = false, before, after, query = "" } = {}) {
  const { startTests } = await import(pathToFileURL(RUNNER).href);
  const sequence = { hooks: "stack", seed: 1 };
  const config = {
    root: ROOT,
    setupFiles: [],
    tags: [],
    sequence,
    maxConcurrency: 5,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  };
  Object.assign(globalThis, {
    __vitest_worker__: { config, filepath: join(ROOT, file), environment: { name: "node" } },
  });
  let failed = false;
  const runner = {
    config,
    importFile: (/** @type {string} */ path) => import(`${pathToFileURL(path).href}?${imports++}&${query}`),
    async onBeforeRunTask(/** @type {import("vitest").RunnerTestCase} */ test) {
      if (failed && bail) test.mode = "skip";
      if (test.mode === "run") await before?.(test.id);
    },
    async onAfterRunTask(/** @type {import("vitest").RunnerTestCase} */ test) {
      failed ||= test.result?.state === "fail";
      await after?.(test.id);
    },
  };
  const [task] = await startTests([{ filepath: join(ROOT, file), testIds: only }], runner);
  return outcomesOf(task);
}
