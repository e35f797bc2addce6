// What following the advice on experiments is truly worth: the figures of docs/using/experiments.md.
// Usage: pnpm campaign learning-loop [--count N] [--seed N] [--arms PATTERN] [--out FILE]
// --out saves each market as a line of JSON, and skips those that the file has.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { mean, sampleVariance } from "@mmm/numerics";
import { learningLoop } from "./learning-loop/rounds.ts";

const { values } = parseArgs({
  options: {
    count: { type: "string", default: "40" },
    seed: { type: "string", default: "300000" },
    arms: { type: "string", default: "" },
    out: { type: "string" },
  },
});

const ARMS = [
  { name: "not confounded", kind: "as-assumed", declared: false },
  { name: "confounded, undeclared", kind: "follows-demand", declared: false },
  { name: "confounded, declared", kind: "follows-demand", declared: true },
].filter(({ name }) => new RegExp(values.arms).test(name));
/** A regret from which confounding is said to matter, in percent of the budget. */
const MATTERS = 5;

type Figures = Record<string, number>;

/** One market's figures. A test that happens to make a profit gets no credit for it, except where that is said. */
async function figuresOf({ kind, declared }: (typeof ARMS)[number], seed: number): Promise<Figures> {
  const { suspect, unit, regret, price, run } = await learningLoop(kind, seed, declared);
  const { evpi, recommended, ranked, experiments, notes } = price();
  const net = ({ value, cost }: Awaited<ReturnType<typeof run>>) => value - Math.max(cost, 0);
  const advised = recommended ? await run(recommended) : { value: 0, cost: 0 };
  const figures = {
    regret,
    EVPI: evpi.value / unit,
    "a test is advised": Number(recommended !== undefined),
    "advice: EVSI": (recommended?.evsi.value ?? 0) / unit,
    "advice: value": advised.value,
    "advice: risk": (recommended?.risk ?? 0) / unit,
    "advice: cost": Math.max(advised.cost, 0),
    "advice: net": net(advised),
    "advice: net, with profits": advised.value - advised.cost,
  };
  if (kind === "as-assumed") return figures;
  const [holdOut] = experiments;
  const heldOut = await run(holdOut);
  const own = ranked[0].channel === suspect;
  const seen = notes.some((note) => note.includes(`"${suspect}"`) && note.includes("seems to follow"));
  return {
    ...figures,
    "hold-out: EVSI": holdOut.evsi.value / unit,
    "hold-out: expected cost": holdOut.cost / unit,
    "hold-out: value": heldOut.value,
    "hold-out: cost": Math.max(heldOut.cost, 0),
    "hold-out: net": net(heldOut),
    "advice less hold-out": net(advised) - net(heldOut),
    [`the same, demand ${seen ? "seen" : "unseen"}`]: net(advised) - net(heldOut),
    "its channel ranks first": Number(own),
    "its hold-out teaches most": Number(experiments.every(({ evsi }) => evsi.value <= holdOut.evsi.value)),
    "it ranks first as a hold-out": Number(own && ranked[0].design.change === -1),
    ...(regret > MATTERS && { "its channel, where it matters": Number(own) }),
  };
}

const { out } = values;
const lines = out && existsSync(out) ? readFileSync(out, "utf8").trim().split("\n") : [];
const done: { arm: string; seed: number; figures: Figures }[] = lines.map((line) => JSON.parse(line));
const [first, count] = [Number(values.seed), Number(values.count)];
for (const arm of ARMS) {
  const markets: Figures[] = [];
  for (let seed = first; seed < first + count; seed++) {
    const saved = done.find((each) => each.arm === arm.name && each.seed === seed);
    const figures = saved?.figures ?? (await figuresOf(arm, seed));
    if (out && !saved) appendFileSync(out, `${JSON.stringify({ arm: arm.name, seed, figures })}\n`);
    markets.push(figures);
  }
  console.log(`\n${arm.name}: means, with their standard errors and numbers of markets`);
  const column = (name: string) => markets.flatMap((figures) => figures[name] ?? []);
  for (const name of new Set(markets.flatMap(Object.keys))) {
    const all = column(name);
    const se = Math.sqrt(sampleVariance(all) / all.length);
    console.log(
      `  ${name.padEnd(30)} ${mean(all).toFixed(3).padStart(6)} ± ${se.toFixed(3)}  (${all.length})`,
    );
  }
  if (mean(column(arm.kind === "as-assumed" ? "advice: net" : "advice less hold-out")) < 0)
    process.exitCode = 1;
}
