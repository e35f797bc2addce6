// Checks each defect flag against the relations that it names.
// Usage: pnpm campaign flags [GLOB...] [--jobs N] [--once]
// --once asks only that the default run, on the tests' seed, catches each flag. It does not measure the chance on other seeds.
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { loadRelations } from "@mmm/mt-suite";
import { type Defect, defects } from "@mmm/reference/defects";
import { inLanes, type Judge, startFlagJudges } from "../packages/harness/src/judging/judge.ts";
import { cheapestFirst, selected } from "../packages/harness/src/judging/select.ts";
import { chanceText, measureNamed, REQUIRED_CHANCE } from "../packages/harness/src/matrix/measure.ts";
import { BRIEF_RUNS } from "../tools/engine.js";
import { editsOf } from "../tools/flags.js";

for (const setting of BRIEF_RUNS) setFlagsFromString(setting);

const { values, positionals } = parseArgs({
  options: { jobs: { type: "string" }, once: { type: "boolean" } },
  allowPositionals: true,
});
const flags = selected(defects, positionals.length > 0 ? positionals : ["*"], "defect flag");
const relations = await loadRelations([
  ...new Set(flags.flatMap(({ caughtBy }) => caughtBy.map((id) => id.split(".")[0]))),
]);

async function caughtOnce({ id, caughtBy }: Defect, judge: Judge): Promise<boolean> {
  for (const relation of cheapestFirst(relations.filter((own) => caughtBy.includes(own.id)))) {
    const { verdict } = await judge.run(relation, { shrinks: 0, timeoutMs: 60_000 });
    if (verdict === "violated") return true;
  }
  console.log(`FAIL  ${id}: the default run violates none of ${caughtBy.join(", ")}.`);
  return false;
}

async function check(flag: Defect, judge: Judge): Promise<boolean> {
  // A flag with no site breaks the run, which a relation that must succeed would take for a catch.
  const lost = await editsOf([flag.id]).then(
    () => undefined,
    (error: Error) => error.message,
  );
  if (lost) {
    console.log(`FAIL         ${lost}`);
    return false;
  }
  if (values.once) return caughtOnce(flag, judge);
  const { cells, chance, problems } = await measureNamed(judge, flag, relations);
  const counts = cells.map(
    ({ relation, violated, cases, errored }) =>
      `${relation} ${violated}/${cases}${errored ? ` (${errored} errored)` : ""}`,
  );
  const shown = chanceText(chance).padStart(6);
  console.log(`${problems.length > 0 ? "FAIL" : "ok  "} ${shown}  ${flag.id}: ${counts.join(", ")}`);
  for (const problem of problems) console.log(`             ${problem}`);
  return problems.length === 0;
}

// Neighbours in the catalogue run the same code, so they share a thread.
const MOST_ON_A_THREAD = 24;
const lanes = values.jobs ? Number(values.jobs) : availableParallelism();
const size = Math.min(MOST_ON_A_THREAD, Math.ceil(flags.length / lanes));
const batches = flags.flatMap((_, i) => (i % size === 0 ? [flags.slice(i, i + size)] : []));

let count = 0;
await inLanes(
  batches,
  async (batch) => {
    const judgeOf = startFlagJudges();
    try {
      for (const flag of batch) if (await check(flag, judgeOf(flag.id))) count++;
    } finally {
      await judgeOf(batch[0].id).close();
    }
  },
  lanes,
);
const how = values.once ? "by the default run" : `with a chance of ${100 * REQUIRED_CHANCE}% or more`;
console.log(`\n${count} of ${flags.length} flags are caught ${how}.`);
process.exitCode = count === flags.length ? 0 : 1;
