// The stages of `mmm analyze` on regional data, each as the command meets it: once, in a new process, from the
// built code. Planning, the value of information and the report together must take no longer than the fit.
import { existsSync } from "node:fs";
import { fromRoot, median, runNode } from "./pipeline/process.ts";

const ROUNDS = 3;
const SAMPLE = fromRoot("../shared/data/meridian-geo.json");
const AFTER_THE_FIT = ["plan", "information", "report"];

const config = process.argv[2] ?? SAMPLE;
if (!existsSync(config)) {
  console.error(`There is no ${config}. Name a config: corepack pnpm bench analyze CONFIG`);
  process.exit(2);
}

runNode(fromRoot("tools/build.js"));
const rounds: Record<string, number>[] = Array.from({ length: ROUNDS }, () =>
  JSON.parse(runNode(fromRoot("bench/pipeline/stages.js"), config).stdout),
);

for (const stage of Object.keys(rounds[0])) {
  console.log(
    `${stage.padEnd(12)}${median(rounds.map((round) => round[stage]))
      .toFixed(0)
      .padStart(7)} ms`,
  );
}
const ratio = (stages: readonly string[]) =>
  median(rounds.map((round) => stages.reduce((total, stage) => total + round[stage], 0) / round.fit));
console.log(`\n(plan + information + report) / fit  ${ratio(AFTER_THE_FIT).toFixed(2)} (target: 1 or less)`);
console.log(
  `with effects and files as well       ${ratio([...AFTER_THE_FIT, "effects", "files"]).toFixed(2)}`,
);
console.log(`checks / fit                         ${ratio(["checks"]).toFixed(2)}`);
console.log(`Medians of ${ROUNDS} runs.`);
process.exitCode = ratio(AFTER_THE_FIT) <= 1 ? 0 : 1;
