import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../pipeline/process.ts";
import type { Job } from "./job.ts";
import type { Run } from "./measure.ts";

/** Nothing, if it has not finished within `limit` seconds. */
export function runNumpyro(prefix: string, job: Job, cwd: string, limit: number): Run | undefined {
  // NumPyro's windows cannot be set, and in a short warm-up they are too small for a dense metric.
  const own = job.tuned && { warmup: 300, tuned: { ...job.tuned, dense: false, depth: 6 } };
  writeFileSync(join(cwd, "job.json"), JSON.stringify({ ...job, ...own }));
  const { status, error, stdout, stderr } = spawnSync(
    join(prefix, "bin/python"),
    [fromRoot("bench/fit/models.py"), "job.json"],
    { cwd, encoding: "utf8", timeout: 1000 * limit, maxBuffer: Infinity },
  );
  if (error && "code" in error && error.code === "ETIMEDOUT") return undefined;
  if (status !== 0) throw error ?? new Error(`NumPyro exited with ${status}:\n${stderr}`);
  const run: Omit<Run, "draws"> & { draws: number[][] } = JSON.parse(stdout);
  return { ...run, draws: run.draws.map((own) => Float64Array.from(own)) };
}
