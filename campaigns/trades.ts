// Scores the default and the basic model on twelve simulated trades with known returns.
// Usage: pnpm campaign trades [--count N] [--seed N] [--trades PATTERN] [--out FILE]
// It runs `count` seeds from `seed` up, for each trade whose name matches the regular expression.
import { parseArgs } from "node:util";
import { z } from "zod";
import { type Job, jobKey, type Result, readResults, resultWriter } from "./markets/results.ts";
import { tables } from "./markets/tables.ts";
import { trades } from "./trades/index.ts";
import { runJob } from "./trades/run-job.ts";

const OPTIONS = z.object({
  count: z.coerce.number().int().positive().default(5),
  seed: z.coerce.number().int().default(1),
  trades: z.string().default(""),
  out: z.string().optional(),
});
const CONFIGS = [
  { label: "default", overlay: {} },
  { label: "basic", overlay: { model: "basic" } },
];
const SAMPLING = { chains: 1, draws: 500 };

/** Seed by seed, so that a run that is stopped early has met every trade. */
function jobsOf({ count, seed: first, trades: pattern }: z.infer<typeof OPTIONS>): Job[] {
  const chosen = trades.filter((trade) => new RegExp(pattern).test(trade));
  if (chosen.length === 0) throw new RangeError(`--trades ${pattern} matches none of ${trades.join(", ")}.`);
  return Array.from({ length: count }, (_, i) => first + i).flatMap((seed) =>
    chosen.flatMap((kind) =>
      CONFIGS.map((config) => ({ ...config, recipe: { kind, seed }, sampling: SAMPLING, full: false })),
    ),
  );
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: Object.fromEntries(Object.keys(OPTIONS.shape).map((key) => [key, { type: "string" } as const])),
  });
  const { data: options, error } = OPTIONS.safeParse(values);
  if (!options) throw new RangeError(`--${String(error.issues[0].path[0])}: ${error.issues[0].message}`);
  const { out } = options;
  const jobs = jobsOf(options);
  const saved = new Map((out ? readResults(out) : []).map((result) => [jobKey(result), result]));
  const save = out ? resultWriter(out) : undefined;
  const results: Result[] = [];
  for (const job of jobs) {
    const earlier = saved.get(jobKey(job));
    const result = earlier?.judged ? earlier : await runJob(job);
    if (result !== earlier) save?.(result);
    results.push(result);
    if (process.stderr.isTTY) process.stderr.write(`${results.length} of ${jobs.length}\r`);
  }
  console.log(tables(results, "kind", { heading: "Trade", withPlans: false }));
  if (results.some(({ failure }) => failure)) process.exitCode = 1;
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
