// A process and not a thread, since Node counts processor time by the process.
import type { Job } from "./results.ts";
import { runJob } from "./run-job.ts";

process.on("message", async (job: Job) => process.send?.(await runJob(job)));
