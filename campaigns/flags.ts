// Checks each defect flag against the relations that it names.
// Usage: pnpm campaign flags [GLOB...] [--jobs N]
import { parseArgs } from "node:util";
import { loadRelations } from "@mmm/mt-suite";
import { defects } from "@mmm/reference/defects";
import { inLanes, startJudge } from "../packages/harness/src/judging/judge.ts";
import { selected } from "../packages/harness/src/judging/select.ts";
import { chanceText, measureNamed, REQUIRED_CHANCE } from "../packages/harness/src/matrix/measure.ts";
import { editsOf } from "../tools/flags.js";

const { values, positionals } = parseArgs({ options: { jobs: { type: "string" } }, allowPositionals: true });
const flags = selected(defects, positionals.length > 0 ? positionals : ["*"], "defect flag");
const relations = await loadRelations([
  ...new Set(flags.flatMap(({ caughtBy }) => caughtBy.map((id) => id.split(".")[0]))),
]);

const passed = await inLanes(
  flags,
  async (flag) => {
    // A flag with no site breaks the run, which a relation that must succeed would take for a catch.
    const lost = await editsOf([flag.id]).then(
      () => undefined,
      (error: Error) => error.message,
    );
    if (lost) {
      console.log(`FAIL         ${lost}`);
      return false;
    }
    const judge = startJudge({ defects: [flag.id] });
    const { cells, chance, problems } = await measureNamed(judge, flag, relations).finally(judge.close);
    const counts = cells.map(
      ({ relation, violated, cases, errored }) =>
        `${relation} ${violated}/${cases}${errored ? ` (${errored} errored)` : ""}`,
    );
    const shown = chanceText(chance).padStart(6);
    console.log(`${problems.length > 0 ? "FAIL" : "ok  "} ${shown}  ${flag.id}: ${counts.join(", ")}`);
    for (const problem of problems) console.log(`             ${problem}`);
    return problems.length === 0;
  },
  values.jobs ? Number(values.jobs) : undefined,
);
const count = passed.filter(Boolean).length;
console.log(
  `\n${count} of ${flags.length} flags are caught with a chance of ${100 * REQUIRED_CHANCE}% or more.`,
);
process.exitCode = count === flags.length ? 0 : 1;
