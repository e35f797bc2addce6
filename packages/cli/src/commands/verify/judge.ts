import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker, type WorkerOptions } from "node:worker_threads";
import { InputError } from "@mmm/core";
import { type Relation, type Result, resultOf } from "@mmm/metamorphic";
import { checkoutRoot } from "../../frame/checkout.ts";
import type { Coverage } from "./coverage.ts";
import type { Job } from "./job.ts";
import type { Answer, Request, Setup } from "./judge.worker.ts";

export type Judged = Result & { readonly coverage?: Coverage };

/** A thread that runs relations against our packages, one at a time. One that hangs or dies is replaced. */
export interface Judge {
  run(relation: Relation, job: Job): Promise<Judged>;
  close(): Promise<void>;
}

export interface JudgeOptions {
  /** Run the checkout's source with exactly these flags on. Default: the code that this thread runs. */
  readonly defects?: readonly string[];
  /** Report which functions each relation ran. */
  readonly traced?: boolean;
}

export function sourceRoot(): string {
  const root = checkoutRoot();
  if (root) return root;
  throw new InputError(
    "Defect flags edit the source, and an installed package has none. Run this in a checkout.",
  );
}

/** A worker of the checkout's source, with these flags on. `file` is relative to the checkout. */
export function sourceWorker(file: string, defects: readonly string[], options: WorkerOptions): Worker {
  const execArgv = ["--import", pathToFileURL(join(sourceRoot(), "tools/register.js")).href];
  const env = { ...process.env, MMM_DEFECTS: "", MMM_SILENT_DEFECTS: defects.join(",") };
  return new Worker(join(sourceRoot(), file), { ...options, execArgv, env });
}

const SOURCE = "packages/cli/src/commands/verify/judge.worker.ts";

export function startJudge({ defects, traced = false }: JudgeOptions = {}): Judge {
  const pulse = new Int32Array(new SharedArrayBuffer(4));
  const options = {
    workerData: { pulse, traced } satisfies Setup,
    resourceLimits: { maxOldGenerationSizeMb: 2048 },
  };
  let worker: Worker | undefined;
  const close = async () => {
    const last = worker;
    worker = undefined;
    await last?.terminate();
  };

  async function run(relation: Relation, job: Job): Promise<Judged> {
    worker ??= defects
      ? sourceWorker(SOURCE, defects, options)
      : new Worker(new URL("./judge.worker.ts", import.meta.url), options);
    const thread = worker;
    const { timeoutMs = 120_000 } = job;
    Atomics.store(pulse, 0, 0);
    let watch: NodeJS.Timeout | undefined;
    const answer = await new Promise<Answer | Result>((resolve) => {
      let [beats, since] = [0, performance.now()];
      watch = setInterval(() => {
        const now = Atomics.load(pulse, 0);
        if (now !== beats || now === 0) [beats, since] = [now, performance.now()];
        // The margin lets the runner inside report a late call itself, with the case that caused it.
        else if (performance.now() - since > timeoutMs + 1000) {
          resolve(resultOf(relation, "inconclusive", `No answer came within ${timeoutMs / 1000} s.`));
        }
      }, 250);
      thread.removeAllListeners("error").removeAllListeners("exit").removeAllListeners("message");
      thread.on("message", resolve);
      thread.on("error", (error: Error) =>
        resolve(resultOf(relation, "errored", `The thread died: ${error.message}`)),
      );
      thread.on("exit", (code) => {
        if (worker === thread) worker = undefined;
        resolve(resultOf(relation, "errored", `The thread left with code ${code}.`));
      });
      thread.postMessage({ id: relation.id, job } satisfies Request);
    });
    clearInterval(watch);
    if ("refused" in answer) throw new InputError(answer.refused);
    if ("result" in answer) return { ...answer.result, coverage: answer.coverage };
    await close();
    return answer;
  }
  return { run, close };
}

/** Maps over items on as many lanes as there are cores. `lane` numbers the one that an item fell to. */
export async function inLanes<T, R>(
  items: readonly T[],
  work: (item: T, lane: number) => Promise<R>,
  lanes = availableParallelism(),
): Promise<R[]> {
  const results: R[] = [];
  let next = 0;
  const drain = async (_: unknown, lane: number) => {
    try {
      for (let i = next++; i < items.length; i = next++) results[i] = await work(items[i], lane);
    } finally {
      next = items.length;
    }
  };
  for (const lane of await Promise.allSettled(Array.from({ length: lanes }, drain))) {
    if (lane.status === "rejected") throw lane.reason;
  }
  return results;
}

/** Runs each job on the first free core. */
export async function judgeAll(
  jobs: readonly (readonly [Relation, Job])[],
  {
    onResult,
    lanes,
    ...options
  }: JudgeOptions & { onResult?(result: Judged, job: Job): void; lanes?: number } = {},
): Promise<Judged[]> {
  const judges: Judge[] = [];
  const work = async ([relation, job]: readonly [Relation, Job], lane: number) => {
    judges[lane] ??= startJudge(options);
    const result = await judges[lane].run(relation, job);
    onResult?.(result, job);
    return result;
  };
  try {
    return await inLanes(jobs, work, lanes);
  } finally {
    await Promise.all(judges.map((judge) => judge.close()));
  }
}
