// How often the verdict is to act: where the basic model is right, and with the same markets' KPI shuffled.
// Usage: pnpm campaign verdicts [--count N] [--seed N] [--kind KIND] [--model NAME] [--short] [--each]
// --short never samples for longer, and counts the verdict as it would be if the short chains had converged.
import { parseArgs } from "node:util";
import { type Decision, percent } from "@mmm/core";
import { buildDataset, parseConfig } from "@mmm/dataset";
import { shuffled } from "@mmm/metamorphic";
import { checkFit } from "@mmm/model";
import { type Market, simulateMarket, trueGain } from "@mmm/mt-suite/markets";
import { decidePlan, fitDataset, planFit, type RunOptions } from "@mmm/pipeline";

const { values } = parseArgs({
  options: {
    count: { type: "string", default: "20" },
    seed: { type: "string", default: "1" },
    kind: { type: "string", default: "as-assumed" },
    model: { type: "string", default: "robust" },
    short: { type: "boolean" },
    each: { type: "boolean" },
  },
});

/** The verdict as it would be if the fit had converged. A check can only lower it, so checks are run only on `act`. */
async function ifConverged(rows: Market["rows"], market: Market, options: RunOptions) {
  const config = parseConfig({ ...market.config, model: values.model });
  const { fit, plan: request } = await fitDataset(buildDataset(rows, config), config, options);
  const planning = planFit(fit, request);
  const assumed = { ...fit, diagnostics: { ...fit.diagnostics, converged: true } };
  const judged = (checks: Awaited<ReturnType<typeof checkFit>>) =>
    decidePlan(assumed, planning, request, { analysis: { plan: planning.plan, checks } });
  const unchecked = await judged([]);
  const decision = unchecked.status === "act" ? await judged(await checkFit(assumed, options)) : unchecked;
  return { decision, plan: planning.plan, converged: fit.diagnostics.converged };
}

/** Short chains serve unless their convergence would decide whether to act. Default sampling then does. */
async function verdictOf(rows: Market["rows"], market: Market, seed: number) {
  const short = await ifConverged(rows, market, { seed, threads: 0, chains: 2, draws: 500 });
  if (values.short || short.converged || short.decision.status !== "act")
    return { ...short, resampled: false };
  const long = await ifConverged(rows, market, { seed, threads: 0 });
  const withheld: Decision = { status: "withheld", reasons: ["Not converged."], moves: [] };
  return { ...long, decision: long.converged ? long.decision : withheld, resampled: true };
}

const arms = [
  { name: "As simulated", shuffle: false, meets: (share: number) => share >= 0.8 },
  { name: "KPI shuffled", shuffle: true, meets: (share: number) => share <= 0.05 },
].map((arm) => ({ ...arm, acts: 0, gained: 0, resampled: 0 }));
const [first, count] = [Number(values.seed), Number(values.count)];

// Seed by seed, so that a run that is stopped early has met both arms.
for (let seed = first; seed < first + count; seed++) {
  const market = simulateMarket({ kind: values.kind, seed });
  const { kpi } = market.config;
  for (const arm of arms) {
    const others = arm.shuffle ? shuffled(market.rows, seed) : market.rows;
    const rows = market.rows.map((row, t) => ({ ...row, [kpi]: others[t][kpi] }));
    const result = await verdictOf(rows, market, seed);
    const { status, reasons } = result.decision;
    if (values.each) console.log(`${arm.name}, ${seed}, ${status}: ${reasons.slice(0, -1).join(" ")}`);
    arm.resampled += Number(result.resampled);
    arm.acts += Number(status === "act");
    arm.gained += Number(status === "act" && trueGain(market, result.plan) > 0);
  }
}
for (const { name, shuffle, meets, acts, gained, resampled } of arms) {
  const outcome = shuffle ? "" : `, of which ${gained} truly gained`;
  const share = `${acts} of ${count} (${percent(acts / count)})`;
  console.log(`${name}: act in ${share}${outcome}. ${resampled} needed default sampling.`);
  if (!meets(acts / count)) process.exitCode = 1;
}
const { user, system } = process.cpuUsage();
console.log(`${((user + system) / 1e6).toFixed(0)} CPU seconds.`);
