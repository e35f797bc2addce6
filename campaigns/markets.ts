// Scores configs, or another program, on simulated markets with known returns. docs/testing/markets.md has the options.
// Usage: pnpm campaign markets [--config YAML]… [--kinds KIND,…] [--count N] [--seed N] [--out FILE]
//        pnpm campaign markets --report FILE…
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { marketKinds, simulateMarket } from "@mmm/mt-suite/markets";
import { parse } from "yaml";
import { z } from "zod";
import { type Job, jobKey, type Result, readResults, resultWriter } from "./markets/results.ts";
import { SIZES } from "./markets/sizes.ts";
import { tables } from "./markets/tables.ts";
import { ownWorker, programWorker } from "./markets/workers.ts";

const count = z.coerce.number().int().positive();
const OPTIONS = z.object({
  config: z.array(z.string()).default(["{}"]),
  kinds: z.string().optional(),
  count: count.default(25),
  seed: z.coerce.number().int().default(1),
  sizes: z.enum(["standard", "varied"]).default("standard"),
  chains: count.optional(),
  draws: z.union([z.literal("default"), count]).default(500),
  full: z.boolean().default(false),
  workers: count.default(1),
  against: z.string().optional(),
  timeout: count.default(600),
  name: z.string().optional(),
  out: z.string().optional(),
  report: z.boolean().default(false),
  by: z.enum(["kind", "cadence", "channels", "periods"]).default("kind"),
});
type Options = z.infer<typeof OPTIONS>;

/** Seed by seed, so that a run that is stopped early has met every kind. */
function jobsOf(options: Options): Job[] {
  const { chains, draws, full, name = options.against } = options;
  const sampling = draws === "default" ? { chains } : { chains: chains ?? 2, draws };
  const kinds = options.kinds?.split(",") ?? marketKinds;
  for (const kind of kinds) simulateMarket({ kind, periods: 52, channels: 1 });
  const configs = options.config.map((text) => {
    const overlay: Job["overlay"] = parse(text, { logLevel: "silent" });
    if (overlay?.constructor !== Object) throw new RangeError(`--config takes keys and values, not ${text}.`);
    const shown = JSON.stringify(overlay).replaceAll('"', "");
    return { overlay, label: shown === "{}" ? (name ?? "default") : `${name ?? ""} ${shown}`.trim() };
  });
  return Array.from({ length: options.count }, (_, i) => options.seed + i).flatMap((seed) =>
    kinds.flatMap((kind) =>
      configs.map((config) => ({ ...config, recipe: SIZES[options.sizes](kind, seed), sampling, full })),
    ),
  );
}

/** The results of the run's jobs: those that were saved, and the rest, with those that failed, afresh. */
async function run(options: Options): Promise<Result[]> {
  const { out, against } = options;
  const jobs = jobsOf(options);
  const done = new Map((out ? readResults(out) : []).map((result) => [jobKey(result), result]));
  const save = out ? resultWriter(out) : undefined;
  const left = jobs.filter((job) => !done.get(jobKey(job))?.judged);
  const queue = left.values();
  let finished = jobs.length - left.length;
  async function work(): Promise<void> {
    const worker = against ? await programWorker(against, 1000 * options.timeout) : ownWorker();
    try {
      for (const job of queue) {
        const result = await worker.run(job);
        done.set(jobKey(job), result);
        save?.(result);
        finished++;
        if (process.stderr.isTTY) process.stderr.write(`${finished} of ${jobs.length}\r`);
      }
    } finally {
      await worker.close();
    }
  }
  await Promise.all(left.slice(0, options.workers).map(work));
  return jobs.flatMap((job) => done.get(jobKey(job)) ?? []);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...Object.fromEntries(Object.keys(OPTIONS.shape).map((key) => [key, { type: "string" } as const])),
      config: { type: "string", multiple: true },
      full: { type: "boolean" },
      report: { type: "boolean" },
    },
  });
  const { data: options, error } = OPTIONS.safeParse(values);
  if (!options) throw new RangeError(`--${String(error.issues[0].path[0])}: ${error.issues[0].message}`);
  if (options.report && positionals.length === 0)
    throw new RangeError("Give --report one or more files of results.");
  const missing = positionals.find((path) => !existsSync(path));
  if (missing) throw new RangeError(`There is no file of results at ${missing}.`);
  const kinds = options.kinds?.split(",");
  const saved = positionals.flatMap(readResults).filter(({ recipe }) => kinds?.includes(recipe.kind) ?? true);
  const results = [...saved, ...(options.report ? [] : await run(options))];
  console.log(tables([...new Map(results.map((it) => [jobKey(it), it])).values()], options.by));
  if (results.some(({ failure }) => failure)) process.exitCode = 1;
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
