// `mmm --help` against an empty Node script. The two take turns, so that a busy machine slows both alike.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot, median, runNode } from "./pipeline/process.ts";

const ROUNDS = 41;
const TARGET = 2;

runNode(fromRoot("tools/build.js"));
const folder = mkdtempSync(join(tmpdir(), "mmm-bench-"));
const script = join(folder, "empty.js");
writeFileSync(script, "");
const rounds = Array.from({ length: ROUNDS }, () => ({
  empty: runNode(script).ms,
  help: runNode(fromRoot("bin/mmm.js"), "--help").ms,
}));
rmSync(folder, { recursive: true });

const empty = median(rounds.map((round) => round.empty));
const help = median(rounds.map((round) => round.help));
console.log(`empty script  ${empty.toFixed(1)} ms\nmmm --help    ${help.toFixed(1)} ms`);
console.log(`ratio ${(help / empty).toFixed(2)} (target: under ${TARGET}; medians of ${ROUNDS} runs)`);
process.exitCode = help / empty < TARGET ? 0 : 1;
