// The stages of `mmm analyze` on regional data, under the default model and the basic one. Each is timed as the command
// meets it: once, in a new process, from the built code.
// Usage: pnpm bench analyze [CONFIG] [--rounds N]
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { sum } from "@mmm/numerics";
import { fromRoot, measureSuccess, median, runNode } from "./pipeline/process.ts";

const MODELS = ["robust", "basic"];
const AFTER_THE_FIT = ["plan", "information", "report"];

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string" } },
  allowPositionals: true,
});
const [config = fromRoot("../shared/data/meridian-geo.json")] = positionals;
if (!existsSync(config)) {
  console.error(`There is no ${config}. Name a config: corepack pnpm bench analyze CONFIG`);
  process.exit(2);
}

function timed(model: string, seed: number): Record<string, number> {
  const { seconds, wall, stdout } = measureSuccess(
    fromRoot("bench/pipeline/stages.js"),
    config,
    model,
    String(seed),
  );
  return { ...JSON.parse(stdout), whole: 1000 * wall, cpu: 1000 * seconds };
}

runNode(fromRoot("tools/build.js"));
// The models take turns to go first.
const rounds = Array.from({ length: Number(values.rounds ?? 3) }, (_, i) =>
  i % 2
    ? MODELS.toReversed()
        .map((model) => timed(model, i + 1))
        .reverse()
    : MODELS.map((model) => timed(model, i + 1)),
);

const row = (label: string, cells: readonly string[]) =>
  console.log(label.padEnd(12) + cells.map((cell) => cell.padStart(11)).join(""));
row("", MODELS);
for (const stage of Object.keys(rounds[0][0]))
  row(
    stage,
    MODELS.map((_, m) => `${median(rounds.map((round) => round[m][stage])).toFixed(0)} ms`),
  );

function judge(label: string, ratios: readonly number[], most: number): void {
  console.log(`${label.padEnd(46)}${median(ratios).toFixed(2)} (target: ${most} or less)`);
  if (median(ratios) > most) process.exitCode = 1;
}

console.log(`\nMedians of ${rounds.length} runs.`);
judge(
  "The whole default analysis / the basic one",
  rounds.map(([robust, basic]) => robust.whole / basic.whole),
  2.5,
);
judge(
  "The same in CPU time",
  rounds.map(([robust, basic]) => robust.cpu / basic.cpu),
  2.5,
);
for (const [m, model] of MODELS.entries()) {
  const ratios = rounds.map((round) => sum(AFTER_THE_FIT.map((stage) => round[m][stage])) / round[m].fit);
  judge(`(plan + information + report) / fit, ${model}`, ratios, 1);
}
