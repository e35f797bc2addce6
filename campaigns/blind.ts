// Says which of some mistakes, written without sight of the suite, its default run catches with a violated relation.
// Usage: pnpm campaign blind FILE [--out FILE] [--minutes N] [--jobs N] [--mistake GLOB]... [--relation GLOB]...
// FILE lists {id, mistake, harm, trigger, edits: [{file, find, replace}]}. The record in --out is saved after each
// relation, and the same command resumes it. With --minutes it starts no relation after that time, and exits with 3.
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { inLanes } from "../packages/harness/src/judging/judge.ts";
import { cheapestFirst, selected, selectRelations } from "../packages/harness/src/judging/select.ts";
import { BRIEF_RUNS } from "../tools/engine.js";
import { isAtLarge, openRound, readMistakes, saveRound, shareOf, verdictOf } from "./blind/round.ts";
import { startSweep } from "./blind/sweep.ts";

for (const setting of BRIEF_RUNS) setFlagsFromString(setting);

const { values, positionals } = parseArgs({
  options: {
    out: { type: "string", default: "reports/blind.json" },
    minutes: { type: "string", default: "Infinity" },
    jobs: { type: "string", default: String(availableParallelism()) },
    mistake: { type: "string", multiple: true, default: ["*"] },
    relation: { type: "string", multiple: true },
  },
  allowPositionals: true,
});
if (positionals.length !== 1) throw new Error("Name one file of mistakes.");

const relations = cheapestFirst(await selectRelations(values.relation));
const round = await openRound(
  values.out,
  selected(readMistakes(positionals[0]), values.mistake, "mistake"),
  relations.map(({ id }) => id),
);
const spentBefore = round.cpuSeconds;
function save(): void {
  const { user, system } = process.cpuUsage();
  round.cpuSeconds = spentBefore + Math.round((user + system) / 1e6);
  saveRound(values.out, round);
}
save();
// tools/flags.js reads the edits from there, in every thread and process.
process.env.MMM_MISTAKES = resolve(values.out);

const sweeps = Array.from({ length: Number(values.jobs) }, () =>
  startSweep(round, (mistake) => {
    save();
    console.error(`${mistake.id}: ${verdictOf(mistake)}`);
  }),
);
await inLanes(
  relations.filter(({ id }) => round.left.includes(id)),
  async (relation, lane) => {
    if (performance.now() > 60_000 * Number(values.minutes) && round.mistakes.some(isAtLarge)) return;
    await sweeps[lane].judge(relation);
    round.left = round.left.filter((id) => id !== relation.id);
    save();
  },
  sweeps.length,
).finally(() => Promise.all(sweeps.map((sweep) => sweep.close())));

if (round.left.length > 0) {
  console.log(`${round.left.length} of ${relations.length} relations are left. Run this again to go on.`);
  process.exitCode = 3;
} else {
  for (const mistake of round.mistakes) console.log(`${mistake.id}: ${verdictOf(mistake)}`);
  for (const id of round.broken) console.log(`${id} does not hold on correct code, and was left out.`);
  console.log(`\n${shareOf(round)} It took ${round.cpuSeconds} CPU seconds, at ${round.commit}.`);
}
