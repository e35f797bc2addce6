import { buildDataset, parseConfig } from "@mmm/dataset";
import type { Program } from "@mmm/metamorphic";
import { channelResults } from "@mmm/model";
import { type Answer, judgeAnswer, type Market, simulateMarket } from "@mmm/mt-suite/markets";
import { analyzeDataset, fitDataset, planFit } from "@mmm/pipeline";
import type { Job, Result } from "./results.ts";

type Section = Readonly<Record<string, unknown>>;
type Reply = Answer & { readonly checks?: unknown };

interface Run {
  readonly rows: Market["rows"];
  readonly config: Section;
  readonly options: Job["sampling"] & { readonly seed?: number; readonly threads: number };
}

const isSection = (value: unknown): value is Section =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Sections merge key by key, and the key `*` stands for every key that is there, such as every channel. */
function overlaid(base: unknown, overlay: unknown): unknown {
  if (!isSection(base) || !isSection(overlay)) return overlay;
  const { "*": each, ...named } = overlay;
  const merged = new Map(Object.entries(base).map(([key, old]) => [key, each ? overlaid(old, each) : old]));
  for (const [key, value] of Object.entries(named)) merged.set(key, overlaid(merged.get(key), value));
  return Object.fromEntries(merged);
}

async function ours({ rows, config, options }: Run, full: boolean): Promise<Reply> {
  const checked = parseConfig(config);
  const dataset = buildDataset(rows, checked);
  if (full) return (await analyzeDataset(dataset, checked, options)).analysis;
  const { fit, plan } = await fitDataset(dataset, checked, options);
  return { channels: channelResults(fit), diagnostics: fit.diagnostics, plan: planFit(fit, plan).plan };
}

async function theirs(program: Program, run: Run, full: boolean): Promise<Reply> {
  async function call<Output>(operation: string, input: unknown): Promise<Output> {
    const reply = await program.call(operation, input);
    if ("output" in reply) return reply.output as Output;
    throw new Error(Object.entries(reply)[0].join(": "));
  }
  const inTwo = ["pipeline.fit", "pipeline.reload"].every((name) => program.operations.includes(name));
  if (full || !inTwo) return call("pipeline.analyze", run);
  const { saved } = await call<{ saved: string }>("pipeline.fit", run);
  return call("pipeline.reload", { saved });
}

/** Our own fits run on this thread and are timed by the processor. Another program can only be timed by the clock. */
export async function runJob(job: Job, program?: Program): Promise<Result> {
  const market = simulateMarket(job.recipe);
  const config = overlaid(market.config, job.overlay) as Section;
  const run = { rows: market.rows, config, options: { ...job.sampling, seed: job.recipe.seed, threads: 0 } };
  const now = () => {
    const { user, system } = process.cpuUsage();
    return program ? performance.now() / 1e3 : (user + system) / 1e6;
  };
  const started = now();
  const common = { format: 1, ...job, kinds: market.kinds } as const;
  try {
    const reply = await (program ? theirs(program, run, job.full) : ours(run, job.full));
    return { ...common, seconds: now() - started, judged: judgeAnswer(market, reply), checks: reply.checks };
  } catch (error) {
    return { ...common, seconds: now() - started, failure: String(error) };
  }
}
