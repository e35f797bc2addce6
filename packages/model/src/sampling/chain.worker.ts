import { parentPort } from "node:worker_threads";
import { runChain } from "./chain.ts";
import type { Job } from "./pool.ts";
import { columnsOf } from "./record.ts";

parentPort?.on("message", ({ task, counter }: Job) => {
  const result = runChain(task, () => Atomics.add(counter, 0, 1));
  parentPort?.postMessage(
    result,
    columnsOf(result.draws).map(({ buffer }) => buffer as ArrayBuffer),
  );
});
