import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { sum } from "@mmm/numerics";
import { compiledStan } from "./compile.ts";
import type { Job, Tuned } from "./job.ts";
import { CHAINS, DRAWS, type Run } from "./measure.ts";

function settingsOf({ dense, depth, windows: [first, window, last] }: Tuned): string {
  const adapt = `adapt init_buffer=${first} window=${window} term_buffer=${last}`;
  return `${adapt} algorithm=hmc engine=nuts max_depth=${depth} metric=${dense ? "dense" : "diag"}_e stepsize=0.05 init=start.json`;
}

function readChain(path: string) {
  const text = readFileSync(path, "utf8");
  const [names, ...rows] = text.match(/^[^#\n].*/gm)?.map((line) => line.split(",")) ?? [];
  const elapsed = (phase: string) => Number(new RegExp(`(\\S+) seconds \\(${phase}\\)`).exec(text)?.[1]);
  const column = (name: string) => rows.map((row) => Number(row[names.indexOf(name)]));
  return { column, sampling: elapsed("Sampling"), total: elapsed("Total") };
}

/** One process a chain, on every core. The time is CmdStan's own, which leaves out the reading of the data. */
export async function runStan(prefix: string, job: Job, cwd: string): Promise<Run> {
  const { model, data, tuned, seed, warmup, draws } = job;
  const binary = compiledStan(prefix, model === "robust" ? "robust" : "mmm");
  writeFileSync(join(cwd, "data.json"), JSON.stringify(data));
  if (tuned) writeFileSync(join(cwd, "start.json"), JSON.stringify(tuned.start));
  const cores = Math.min(availableParallelism(), CHAINS);
  const ids = Array.from({ length: CHAINS }, (_, i) => i + 1);
  const waiting = ids.values();
  async function lane(): Promise<void> {
    for (const id of waiting) {
      const files = `data file=data.json output file=${id}.csv refresh=0`;
      const command = `sample num_warmup=${warmup} num_samples=${draws} ${tuned ? settingsOf(tuned) : ""} ${files} random seed=${seed} id=${id}`;
      await promisify(execFile)(binary, command.split(/ +/), { cwd });
    }
  }
  await Promise.all(Array.from({ length: cores }, lane));

  const chains = ids.map((id) => readChain(join(cwd, `${id}.csv`)));
  const joined = (name: string) => Float64Array.from(chains.flatMap(({ column }) => column(name)));
  // Each chain, at its full length, goes to the core that is free first.
  const busy = Array<number>(cores).fill(0);
  for (const { sampling, total } of chains)
    busy[busy.indexOf(Math.min(...busy))] += total + sampling * (DRAWS / draws - 1);
  return {
    seconds: Math.max(...busy),
    divergences: sum(joined("divergent__")),
    draws: ["roi", "decay", "half"].flatMap((name) =>
      Array.from({ length: data.C }, (_, c) => joined(`${name}.${c + 1}`)),
    ),
  };
}
