// What following the advice on experiments is truly worth: the figures of docs/using/experiments.md.
// Usage: pnpm campaign learning-loop [--count N] [--seed N] [--arms PATTERN] [--out FILE]
// --out saves each market as a line of JSON, and skips those that the file has.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { mean, sampleVariance, sum } from "@mmm/numerics";
import { learningLoop, type Outcome } from "./learning-loop/rounds.ts";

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

/** One market's figures, over up to two advised tests in turn. A test that happens to make a profit gets no credit for it, except where that is said. */
async function figuresOf({ kind, declared }: (typeof ARMS)[number], seed: number): Promise<Figures> {
  const { suspect, unit, regret, information, run, after } = await learningLoop(kind, seed, declared);
  const { evpi, recommended, ranked, experiments } = information;
  const advised: Outcome[] = recommended ? [await run(recommended)] : [];
  const next = recommended && (await after(recommended));
  if (next?.information.recommended) advised.push(await next.run(next.information.recommended));
  const paid = (tests: readonly Outcome[]) => sum(tests.map(({ cost }) => Math.max(cost, 0)));
  const learnt = (tests: readonly Outcome[]) => sum(tests.map(({ value }) => value));
  const net = (tests: readonly Outcome[]) => learnt(tests) - paid(tests);
  const withProfits = (tests: readonly Outcome[]) => sum(tests.map(({ value, cost }) => value - cost));
  const figures = {
    regret,
    EVPI: evpi.value / unit,
    "a test is advised": Number(advised.length > 0),
    "a second is advised": Number(advised.length > 1),
    "the first is a roll-out": Number((recommended?.design.share ?? 0) > 0.5),
    "first test: EVSI": (recommended?.evsi.value ?? 0) / unit,
    "first test: net": net(advised.slice(0, 1)),
    "advice: value": learnt(advised),
    "advice: cost": paid(advised),
    "advice: net": net(advised),
    "advice: net, with profits": withProfits(advised),
  };
  if (kind === "as-assumed") return figures;
  const [holdOut] = experiments;
  const heldOut = [await run(holdOut)];
  const own = ranked[0].channel === suspect;
  return {
    ...figures,
    "hold-out: EVSI": holdOut.evsi.value / unit,
    "hold-out: value": learnt(heldOut),
    "hold-out: cost": paid(heldOut),
    "hold-out: net": net(heldOut),
    "hold-out: net, with profits": withProfits(heldOut),
    "advice less hold-out": net(advised) - net(heldOut),
    "the same, first test alone": net(advised.slice(0, 1)) - net(heldOut),
    "the same, with profits": withProfits(advised) - withProfits(heldOut),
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
