// Worker threads that stay warm between fits, and never keep the process alive while idle.
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Done, Job } from "./job.ts";

const idle = new Set<Worker>();
const queue: (() => void)[] = [];
let running = 0;

function spawn(): Worker {
  // A worker inherits the process's flags, and refuses this one, which `node --eval` programs use.
  const at = process.execArgv.findIndex((flag) => flag.startsWith("--input-type"));
  const execArgv =
    at < 0 ? undefined : process.execArgv.toSpliced(at, process.execArgv[at].includes("=") ? 1 : 2);
  const worker = new Worker(new URL("./chain.worker.ts", import.meta.url), { execArgv });
  // An idle worker that fails is dropped. The next one meets the same fault, and reports it to its caller.
  worker.on("error", () => idle.delete(worker));
  worker.unref();
  return worker;
}

/** Boots the threads for a fit ahead of time, so that they start while the caller reads its files. */
export function startWorkers(chains = 4): void {
  while (idle.size + running < Math.min(chains, availableParallelism())) idle.add(spawn());
}

function ask(worker: Worker, job: Job, signal: AbortSignal): Promise<Done> {
  return new Promise((resolve, reject) => {
    const release = () => {
      worker.off("message", succeed).off("error", fail);
      signal.removeEventListener("abort", abort);
    };
    const succeed = (result: Done) => {
      release();
      worker.unref();
      idle.add(worker);
      resolve(result);
    };
    const fail = (error: unknown) => {
      release();
      void worker.terminate();
      reject(error);
    };
    const abort = () => fail(signal.reason);
    signal.addEventListener("abort", abort);
    worker.on("message", succeed).on("error", fail).ref();
    worker.postMessage(job);
  });
}

/** Runs a job on the next free thread. However many fits run at once, they share one thread a core. */
export async function runOnWorker(job: Job, signal: AbortSignal): Promise<Done> {
  if (running < availableParallelism()) running++;
  else await new Promise<void>((resolve) => queue.push(resolve));
  try {
    signal.throwIfAborted();
    const [worker = spawn()] = idle;
    idle.delete(worker);
    return await ask(worker, job, signal);
  } finally {
    // The place passes straight to the next job in the queue.
    const next = queue.shift();
    if (next) next();
    else running--;
  }
}
