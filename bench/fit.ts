// Effective draws per second of the whole `mmm fit` process, beside Stan and NumPyro on the same data and cores.
// Usage: [MMM_PEERS=CONDA_PREFIX] pnpm bench fit [SET|CONFIG.json...] [--model robust|basic] [--peer stan|numpyro]
//   --seeds N        runs of each sampler, of which the one with the median rate counts (default 3)
//   --first-seed N   the first of those seeds (default 1)
//   --stan-draws N   fewer draws a chain for Stan. Its sampling time and its ESS are scaled up to 1,000
//   --limit SECONDS  how long to wait for NumPyro (default 300)
//   --out FILE       each run is added to this file as it ends, as a line of JSON
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { CACHE } from "./fit/compile.ts";
import { jobOf } from "./fit/job.ts";
import { CHAINS, DRAWS, measure, type Run, shortfall, widestGap } from "./fit/measure.ts";
import { runNumpyro } from "./fit/numpyro.ts";
import { runOurs } from "./fit/ours.ts";
import { runStan } from "./fit/stan.ts";
import { fromRoot, runNode } from "./pipeline/process.ts";

/** The least multiple of Stan's rate, on each public data set. */
const TARGETS: Record<string, Record<string, number>> = {
  "meridian-national": { robust: 10, basic: 20 },
  "robyn-weekly": { robust: 10, basic: 20 },
  "meridian-geo": { robust: 20, basic: 60 },
};
/** Of 15 gaps between two samples of one posterior, the widest passes this once in 100,000 times. */
const WIDEST_GAP = 5;

const prefix = process.env.MMM_PEERS;
const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  options: {
    model: text,
    peer: text,
    seeds: text,
    "first-seed": text,
    "stan-draws": text,
    limit: text,
    out: text,
  },
  allowPositionals: true,
});
function chosen(all: readonly string[], one: string | undefined): readonly string[] {
  if (one && !all.includes(one)) throw new Error(`There is no "${one}". Choose ${all.join(" or ")}.`);
  return one ? [one] : all;
}
const models = chosen(["robust", "basic"], values.model);
const peers = prefix ? chosen(["stan", "numpyro"], values.peer) : [];
const seeds = Array.from(
  { length: Number(values.seeds ?? 3) },
  (_, i) => Number(values["first-seed"] ?? 1) + i,
);
const stanDraws = Math.min(Number(values["stan-draws"] ?? DRAWS), DRAWS);
const limit = Number(values.limit ?? 300);
const out = values.out ?? join(CACHE, "results.jsonl");

type Result = ReturnType<typeof measure> & { gap?: number };

/** Shows the run with the median rate, and returns that rate. */
function show(sampler: string, results: readonly Result[], ours?: number, target?: number): number {
  const { seconds, ess, rate, rhat, divergences, gap } = results.toSorted((a, b) => a.rate - b.rate)[
    results.length >> 1
  ];
  const cells = [
    `${seconds.toFixed(2)} s`,
    `ESS ${Math.round(ess)}`,
    `${rate.toFixed(1)}/s`,
    `R̂ ${rhat.toFixed(3)}`,
  ];
  const notes = [
    `${divergences} divergent`,
    gap !== undefined && `means within ${gap.toFixed(1)} standard errors of mmm's`,
    ours && `mmm is ${(ours / rate).toFixed(1)} times as fast${target ? ` (target: ${target})` : ""}`,
  ];
  console.log(
    `  ${sampler.padEnd(8)}${cells.map((cell) => cell.padStart(11)).join("")}  ${notes.filter(Boolean).join("; ")}`,
  );
  if ((ours && target && ours / rate < target) || (gap ?? 0) > WIDEST_GAP) process.exitCode = 1;
  return rate;
}

async function runPeer(
  prefix: string,
  peer: string,
  ours: Awaited<ReturnType<typeof runOurs>>,
  seed: number,
) {
  const draws = peer === "stan" ? stanDraws : DRAWS;
  const job = jobOf(ours.fit, seed, draws);
  const folder = mkdtempSync(join(tmpdir(), "mmm-bench-"));
  const run: Run | undefined =
    peer === "stan" ? await runStan(prefix, job, folder) : runNumpyro(prefix, job, folder, limit);
  rmSync(folder, { recursive: true });
  if (!run) return undefined;
  // The correction for a short run is made only where it favours the peer.
  const credit = Math.max(shortfall(ours, draws), 1);
  const result = measure(run);
  return {
    ...result,
    ess: credit * result.ess,
    rate: credit * result.rate,
    draws,
    credit,
    gap: widestGap(ours, run),
  };
}

async function compare(set: string, config: string, model: string): Promise<void> {
  console.log(`${set}, ${model} model`);
  function saved(sampler: string, seed: number, result: Result): Result {
    appendFileSync(out, `${JSON.stringify({ at: new Date(), set, model, sampler, seed, ...result })}\n`);
    return result;
  }
  const runs = [];
  const ours: Result[] = [];
  for (const [i, seed] of seeds.entries()) {
    runs.push(await runOurs(config, model, seed));
    ours.push(saved("mmm", seed, measure(runs[i])));
  }
  const rate = show("mmm", ours);
  for (const peer of peers) {
    const theirs: Result[] = [];
    for (const [i, seed] of seeds.entries()) {
      const result = prefix && (await runPeer(prefix, peer, runs[i], seed));
      if (!result) break;
      theirs.push(saved(peer, seed, result));
    }
    if (theirs.length < seeds.length) console.log(`  ${peer.padEnd(8)}had not finished after ${limit} s`);
    else show(peer, theirs, rate, peer === "stan" ? TARGETS[set]?.[model] : undefined);
  }
}

runNode(fromRoot("tools/build.js"));
mkdirSync(dirname(out), { recursive: true });
console.log(
  `${CHAINS} chains of 1,000 draws on ${availableParallelism()} cores. Each run is added to ${out}.`,
);
if (!prefix)
  console.log(
    "MMM_PEERS is not set, so this measures mmm alone. docs/reference/speed.md says how to install the peers.",
  );
for (const name of positionals.length > 0 ? positionals : Object.keys(TARGETS)) {
  const config = name in TARGETS ? fromRoot(`../shared/data/${name}.json`) : name;
  if (!existsSync(config)) console.log(`${name} is skipped: there is no ${config}.`);
  else for (const model of models) await compare(basename(config, ".json"), config, model);
}
