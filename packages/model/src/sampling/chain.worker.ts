import { parentPort } from "node:worker_threads";
import { type Job, workOn } from "./job.ts";

parentPort?.on("message", (job: Job) => {
  // The draws are copied, not transferred. V8 assumes that no buffer is ever detached: the first transfer would discard
  // all of this thread's compiled loops, and their replacements would check for it at every access.
  parentPort?.postMessage(workOn(job));
});
