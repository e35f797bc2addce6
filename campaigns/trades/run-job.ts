import { buildDataset, parseConfig } from "@mmm/dataset";
import { channelResults, fitModel } from "@mmm/model";
import type { Judged } from "@mmm/mt-suite/markets";
import { sum } from "@mmm/numerics";
import type { Job, Result } from "../markets/results.ts";
import { publish, trueReturns } from "./business.ts";
import { simulateTrade } from "./index.ts";

/** Only returns are judged here, so the plan is the one that changes nothing. */
const NO_PLAN = { promised: 0, claimed: 0, delivered: 0 };

async function judge({ recipe: { kind, seed = 1 }, overlay, sampling }: Job): Promise<Judged> {
  const business = simulateTrade(kind, seed);
  const { rows, channels, controls } = publish(business);
  const config = parseConfig({
    date: "date",
    kpi: "revenue",
    channels: Object.fromEntries(channels.map((name) => [name, { spend: name }])),
    controls,
    ...overlay,
  });
  const { panel, spec } = buildDataset(rows, config);
  const fit = await fitModel(panel, spec, { ...sampling, seed, threads: 0 });
  const truth = trueReturns(business);
  return {
    channels: channelResults(fit).map(({ name, roi }) => ({ name, truth: truth[name], roi })),
    converged: fit.diagnostics.converged,
    revenue: sum(rows.map(({ revenue }) => Number(revenue))),
    ...NO_PLAN,
  };
}

/** Fits one trade's data under one config, timed by the processor. */
export async function runJob(job: Job): Promise<Result> {
  const started = process.cpuUsage();
  const outcome = await judge(job).then(
    (judged) => ({ judged }),
    (error) => ({ failure: String(error) }),
  );
  const { user, system } = process.cpuUsage(started);
  return { format: 1, ...job, kinds: [job.recipe.kind], seconds: (user + system) / 1e6, ...outcome };
}
