import { parentPort } from "node:worker_threads";
import { columnsOf } from "../parameters.ts";
import { runChain } from "./chain.ts";
import type { Job } from "./pool.ts";

parentPort?.on("message", ({ task, counter }: Job) => {
  const result = runChain(task, () => Atomics.add(counter, 0, 1));
  parentPort?.postMessage(
    result,
    columnsOf(result.draws).map(({ buffer }) => buffer as ArrayBuffer),
  );
});
