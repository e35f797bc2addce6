// Measures invariant mining: whether it finds known theorems on every seed, and how many flags it catches alone.
// Usage: pnpm campaign mining [GLOB...] [--only theorems|flags] [--seeds 20]
// Each part puts its figures in docs/testing/invariants.md, unless globs choose some of the flags.
import { parseArgs } from "node:util";
import { defects } from "@mmm/reference/defects";
import { referenceSubject } from "@mmm/reference/operations";
import { selected } from "../packages/harness/src/judging/select.ts";
import { mine } from "../packages/mt-suite/src/mined/recording.ts";
import { LINES, sought } from "../packages/mt-suite/src/mined/theorems.ts";
import { OUTCOMES, type Trial, tryFlag } from "./mining/catches.ts";
import { CHECKED, LONGER, MINED, studyFunctions } from "./mining/functions.ts";
import { markdownTable, writeFigures } from "./suite/figures.ts";

const { values, positionals } = parseArgs({
  options: { only: { type: "string" }, seeds: { type: "string", default: "20" } },
  allowPositionals: true,
});
if (![undefined, "theorems", "flags"].includes(values.only))
  throw new RangeError("--only takes theorems or flags.");
const seeds = Number(values.seeds);
if (!(Number.isInteger(seeds) && seeds > 0)) throw new RangeError("--seeds takes a whole number above 0.");
const flags = selected(defects, positionals.length > 0 ? positionals : ["*"], "defect flag");

function publish(name: string, text: string): void {
  console.log(`\n${text}\n`);
  if (positionals.length === 0) writeFigures(name, text, "invariants.md");
}

function range(numbers: readonly number[]): string {
  return numbers.length === 0 ? "" : [...new Set([Math.min(...numbers), Math.max(...numbers)])].join(" to ");
}

async function theorems(): Promise<string> {
  const rows = [];
  for (const { claim, recording, calls, isStatedBy } of sought) {
    const [lines, sizes]: number[][] = [[], []];
    for (let seed = 1; seed <= seeds; seed++) {
      const { invariants } = await mine(recording, referenceSubject, calls, seed);
      const at = invariants.slice(0, LINES).findIndex(isStatedBy);
      if (at >= 0) lines.push(at + 1);
      else process.exitCode = 1;
      sizes.push(invariants.length);
    }
    rows.push([claim, recording.name, calls, `${lines.length} of ${seeds}`, range(lines), range(sizes)]);
  }
  return markdownTable([["Theorem", "Function", "Calls", "Seeds", "At line", "Lines in all"], ...rows]);
}

const share = (part: number, whole: number) =>
  `${part.toLocaleString("en")} of ${whole.toLocaleString("en")} (${Number(((100 * part) / whole).toPrecision(2))}%)`;

async function catches(): Promise<string> {
  const { studied, leftOut } = await studyFunctions();
  const trials: Trial[] = [];
  for (const flag of flags) {
    const trial = await tryFlag(flag, studied);
    trials.push(trial);
    console.log(`${trial.outcome.padEnd(12)} ${trial.flag}${trial.by ? `, by ${trial.by}` : ""}`);
  }
  const [, reached, changed, caught] = OUTCOMES.map(
    (_, least) => trials.filter(({ outcome }) => OUTCOMES.indexOf(outcome) >= least).length,
  );
  const invariants = studied.flatMap((one) => one.invariants).length;
  const alarms = studied.flatMap((one) => one.falseAlarms).length;
  const later = studied.flatMap((one) => one.later);
  const accused = later.filter((broken) => broken.length > 0).length;
  return [
    `- ${studied.length} functions gave ${invariants} invariants, from ${MINED.calls} calls each.` +
      (leftOut.length > 0
        ? ` ${leftOut.length} more could not be mined: ${leftOut.map((name) => `\`${name}\``).join(", ")}.`
        : ""),
    `- Of all ${flags.length} flags, ${reached} can reach those functions, and ${changed} changed an answer. The invariants catch **${share(caught, reached)}**.`,
    `- False alarms: on correct code, the same ${CHECKED.calls} calls of each function broke ${share(alarms, invariants)} of the invariants. Another ${LONGER.calls.toLocaleString("en")} of each broke ${share(new Set(later.flat()).size, invariants)}, and ${share(accused, later.length)} of those calls raised an alarm.`,
  ].join("\n");
}

if (values.only !== "flags") publish("theorems", await theorems());
if (values.only !== "theorems") publish("flags", await catches());
