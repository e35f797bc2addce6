// What following the advice on experiments is truly worth: the figures of docs/using/experiments.md.
// Usage: pnpm campaign learning-loop [MARKETS] [FIRST_SEED]
import { mean, sampleVariance, sum } from "@mmm/numerics";
import { learningLoop, type Round } from "./learning-loop/rounds.ts";

const [count = 40, firstSeed = 200_000] = process.argv.slice(2).map(Number);

/** One market's figures. Money is in percent of the plan's budget, so that large markets do not outweigh the rest. */
async function figuresOf(kind: string, seed: number): Promise<Record<string, number>> {
  const loop = learningLoop(kind, seed);
  const first = await loop.first();
  const information = first.price();
  const unit = sum(first.plan.channels.map(({ planned }) => planned)) / 100;
  // A test that happens to make a profit gets no credit for it.
  const cost = ({ runs }: Round) => sum(runs.map((run) => Math.max(run.cost, 0))) / unit;
  const loss = (round: Round) => round.regret / unit + cost(round);
  const advised = await loop.advised(first, information);
  const figures = {
    "first regret": loss(first),
    "first EVPI": information.evpi.value / unit,
    "advised tests": advised.runs.length,
    "advised hold-outs": advised.runs.filter(({ experiment }) => experiment.design.change === -1).length,
    "advised regret": advised.regret / unit,
    "advised cost": cost(advised),
    "advice less no test": loss(advised) - loss(first),
  };
  if (kind === "as-assumed") return figures;
  const heldOut = await loop.heldOut(first, information);
  const [{ experiment }] = heldOut.runs;
  const { ranked, searched } = information;
  return {
    ...figures,
    "hold-out regret": heldOut.regret / unit,
    "hold-out cost": cost(heldOut),
    "hold-out expected cost": experiment.cost / unit,
    "hold-out EVSI": experiment.evsi.value / unit,
    "hold-out power": experiment.power,
    "hold-out ranks first": Number(ranked[0] === experiment),
    "its channel ranks first": Number(ranked[0].channel === experiment.channel),
    "hold-out has the top EVSI": Number(searched.every(({ evsi }) => evsi.value <= experiment.evsi.value)),
    "advice less hold-out": loss(advised) - loss(heldOut),
  };
}

const markets: Record<string, Record<string, number>[]> = { "follows-demand": [], "as-assumed": [] };
for (let seed = firstSeed; seed < firstSeed + count; seed++)
  for (const [kind, done] of Object.entries(markets)) {
    const figures = await figuresOf(kind, seed);
    done.push(figures);
    console.error(JSON.stringify({ kind, seed, ...figures }));
  }

for (const [kind, done] of Object.entries(markets)) {
  console.log(`\n${kind}: the mean of ${done.length} markets, with its standard error`);
  for (const name of Object.keys(done[0])) {
    const values = done.map((figures) => figures[name]);
    const se = Math.sqrt(sampleVariance(values) / values.length);
    console.log(`  ${name.padEnd(26)} ${mean(values).toFixed(2).padStart(6)} ± ${se.toFixed(2)}`);
  }
}
