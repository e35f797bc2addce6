import { setMaxListeners } from "node:events";
import { type ChainResult, type ChainTask, runChain } from "./chain.ts";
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
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

const PROGRESS_MS = 80;

/** Runs one task for each chain. If one fails or the caller aborts, the others are stopped. */
export async function runRound(tasks: readonly ChainTask[], options: RunOptions): Promise<ChainResult[]> {
  const { threads = tasks.length, signal, onProgress } = options;
  const { warmup, draws } = tasks[0];
  const counter = new Int32Array(new SharedArrayBuffer(4));
  const report = () => {
    const done = Atomics.load(counter, 0);
    onProgress?.({
      stage: done < warmup ? "warmup" : "sampling",
      done,
      total: tasks.length * (warmup + draws),
    });
  };
  signal?.throwIfAborted();
  if (threads === 0) {
    return tasks.map((task) => {
      const result = runChain(task, () => counter[0]++);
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
  const results: ChainResult[] = [];
  const waiting = tasks.entries();
  const lane = async () => {
    for (const [i, task] of waiting) results[i] = await runOnWorker({ task, counter }, stop.signal);
  };
  try {
    await Promise.all(Array.from({ length: Math.min(threads, tasks.length) }, lane));
    report();
    return results;
  } finally {
    clearInterval(timer);
    signal?.removeEventListener("abort", abort);
    stop.abort();
  }
}
