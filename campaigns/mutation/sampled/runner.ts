// The process in which cases run. It answers a list of requests in turn, as far as the first failure.
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { falseAlarmOf, loadRelations } from "@mmm/mt-suite";
import { referenceSubject } from "@mmm/reference/operations";
import fc from "fast-check";
import { casesOf, drawing, TIMEOUT_MS } from "../../../packages/metamorphic/src/run.ts";
import { runCase } from "../../../packages/metamorphic/src/run-case.ts";
import { control, cpuMs, passed } from "./preload.js";

export interface Request {
  /** The mutant to switch on, or 0. */
  readonly mutant: number;
  /** The CPU time after which the request has hung. */
  readonly allowedMs: number;
  /** Files to load, or else a case of a relation's default run. */
  readonly task: { readonly files: readonly string[] } | { readonly id: string; readonly index: number };
}

export interface Answer {
  readonly failure?: "violated" | "crashed" | "hung";
  readonly ms: number;
  /** The probes that ran since the last answer. */
  readonly passed: readonly number[];
}

async function prepare(id: string) {
  const [relation] = (await loadRelations([id.split(".")[0]])).filter((known) => known.id === id);
  await referenceSubject.load(relation.operations);
  const cases = fc.sample(casesOf(relation), { ...drawing(relation, 1), numRuns: relation.runs });
  // A default run rounds this budget down, by a tenth at most.
  const settings = {
    falseAlarm: (0.9 * (await falseAlarmOf(relation))) / relation.runs,
    timeoutMs: TIMEOUT_MS,
  };
  return async (index: number) => {
    const { verdict } = await runCase(relation, referenceSubject, ...cases[index], settings);
    return verdict === "violated" ? verdict : verdict === "errored" ? "crashed" : undefined;
  };
}

const prepared = new Map<string, ReturnType<typeof prepare>>();

async function workOf(task: Request["task"]): Promise<() => Promise<Answer["failure"]>> {
  if ("files" in task) {
    // A file that cannot load will fail the cases that need it.
    return () =>
      Promise.allSettled(task.files.map((file) => import(pathToFileURL(file).href))).then(() => undefined);
  }
  prepared.set(task.id, prepared.get(task.id) ?? prepare(task.id));
  const run = await prepared.get(task.id);
  return async () => run?.(task.index);
}

// A probe ends most hangs by throwing. This thread ends the process in the rest.
const WATCHDOG = `const { workerData: control } = require("node:worker_threads");
setInterval(() => process.cpuUsage().user / 1000 > control[1] + 500 && process.kill(process.pid, "SIGKILL"), 500);`;
control[1] = cpuMs() + 10_000;
new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: control }).unref();

/** Settles once the process has stood idle for ten seconds, as it does when a promise is never kept. */
function stall(signal: AbortSignal): Promise<"hung"> {
  return new Promise((resolve) => {
    let last = cpuMs();
    const timer = setInterval(() => {
      if (cpuMs() - last < 50) resolve("hung");
      last = cpuMs();
    }, 10_000);
    signal.addEventListener("abort", () => clearInterval(timer));
  });
}

async function answer({ mutant, allowedMs, task }: Request): Promise<Answer> {
  const done = new AbortController();
  const allow = (ms: number) => control.set([mutant, cpuMs() + ms]);
  let start = cpuMs();
  allow(allowedMs + 10_000);
  const failure = await workOf(task)
    .then((work) => {
      start = cpuMs();
      allow(allowedMs);
      return Promise.race([work(), stall(done.signal)]);
    })
    .catch(() => "crashed" as const);
  done.abort();
  allow(10_000);
  const ms = cpuMs() - start;
  const marks: number[] = [];
  for (let at = passed.indexOf(1); at >= 0; at = passed.indexOf(1, at + 1)) marks.push(at);
  passed.fill(0);
  return { failure: ms > allowedMs ? "hung" : failure, ms, passed: marks };
}

// A mutant may fail in a callback that no case awaits.
process.on("uncaughtException", () => {});
process.on("disconnect", () => process.exit());
process.on("message", async (requests: readonly Request[]) => {
  for (const request of requests) {
    const answered = await answer(request);
    await new Promise((sent) => process.send?.(answered, sent));
    if (answered.failure) break;
  }
});
