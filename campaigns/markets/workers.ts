import { fork } from "node:child_process";
import { startProgram } from "@mmm/metamorphic";
import type { Job, Result } from "./results.ts";

export interface Worker {
  run(job: Job): Promise<Result>;
  close(): unknown;
}

export function ownWorker(): Worker {
  const child = fork(new URL("./job.worker.ts", import.meta.url));
  return {
    run: (job) =>
      new Promise((resolve, reject) => {
        const died = () => reject(new Error(`A worker died on ${JSON.stringify(job.recipe)}.`));
        child.once("exit", died).once("message", (result: Result) => {
          child.off("exit", died);
          resolve(result);
        });
        child.send(job);
      }),
    close: () => child.kill(),
  };
}

export async function programWorker(command: string, timeoutMs: number): Promise<Worker> {
  const { runJob } = await import("./run-job.ts");
  const program = await startProgram(command, { timeoutMs });
  const offers = (name: string) => program.operations.includes(`pipeline.${name}`);
  if (offers("analyze") || (offers("fit") && offers("reload"))) {
    return { run: (job) => runJob(job, program), close: program.close };
  }
  await program.close();
  throw new RangeError(`${program.name} must offer pipeline.analyze, or pipeline.fit and pipeline.reload.`);
}
