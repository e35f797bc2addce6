import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { type ChainResult, type ChainTask, runChain } from "./chain.ts";
import { ITERATIONS, workOn } from "./job.ts";
import { runOnWorker } from "./pool.ts";

/** Iterations over all chains, in the current round. A fit that has not converged starts another. */
export interface Progress {
  readonly stage: "warmup" | "sampling";
  readonly done: number;
  readonly total: number;
}

export interface RunOptions {
  /** The most worker threads to use; 0 runs the chains on this thread. Default: one a core. */
  readonly threads?: number;
  /** Makes this thread one of them, which saves starting a worker. It then does nothing else until the chains end. */
  readonly blocking?: boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

const PROGRESS_MS = 80;

/** Runs one task for each chain. If one fails or the caller aborts, the others are stopped. */
export async function runRound(tasks: readonly ChainTask[], options: RunOptions): Promise<ChainResult[]> {
  const { threads = tasks.length, blocking, signal, onProgress } = options;
  const { warmup, draws } = tasks[0];
  const counters = new Int32Array(new SharedArrayBuffer(8));
  const report = () => {
    const done = Atomics.load(counters, ITERATIONS);
    onProgress?.({
      stage: done < warmup ? "warmup" : "sampling",
      done,
      total: tasks.length * (warmup + draws),
    });
  };
  signal?.throwIfAborted();
  if (threads === 0) {
    return tasks.map((task) => {
      const result = runChain(task, () => counters[ITERATIONS]++);
      report();
      signal?.throwIfAborted();
      return result;
    });
  }

  const stop = new AbortController();
  setMaxListeners(tasks.length, stop.signal);
  const abort = () => stop.abort(signal?.reason);
  signal?.addEventListener("abort", abort);
  const timer = onProgress && setInterval(report, PROGRESS_MS);
  const job = { tasks, counters };
  async function here() {
    let due = 0;
    return workOn(job, () => {
      if (performance.now() < due) return;
      due = performance.now() + PROGRESS_MS;
      report();
      signal?.throwIfAborted();
    });
  }
  const lanes = Math.min(threads, tasks.length, availableParallelism());
  try {
    // This thread goes last, once the workers have their job.
    const done = await Promise.all(
      Array.from({ length: lanes }, (_, lane) =>
        blocking && lane === lanes - 1 ? here() : runOnWorker(job, stop.signal),
      ),
    );
    report();
    return done
      .flat()
      .sort(([a], [b]) => a - b)
      .map(([, result]) => result);
  } finally {
    clearInterval(timer);
    signal?.removeEventListener("abort", abort);
    stop.abort();
  }
}
