// A defect that breaks a must-hold, from the audit's exit code to the replay of the case that it cuts out.
// Usage: pnpm campaign audit-case
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../tools/entries.js";

const MMM = [
  "--import",
  pathToFileURL(join(ROOT, "tools/register.js")).href,
  join(ROOT, "packages/cli/src/main.ts"),
];
const CHECK = ["--check", "units"];
const FLAG = ["--defect", "audit.unit-floor"];

const home = mkdtempSync(join(tmpdir(), "mmm-case-"));
const exitCode = (...args: string[]) =>
  spawnSync(process.execPath, [...MMM, "audit", ...args], { cwd: home }).status;
const read = (name: string) => readFileSync(join(home, "found", name), "utf8");

try {
  assert.equal(exitCode(join(ROOT, "examples/demo/basic.yaml"), ...CHECK, ...FLAG, "--out", "found"), 1);
  console.log(`${read("case/README.txt")}\n${read("case/data.csv")}`);
  assert.match(read("report.html"), /The audit found a bug/);
  assert.match(read("case/README.txt"), /no\s+single\s+period/);
  assert.equal(exitCode("found/case/config.json", ...CHECK, ...FLAG), 1, "The case fails with the defect.");
  assert.equal(exitCode("found/case/config.json", ...CHECK), 0, "The case passes without it.");
  console.log("The case exits with 1 with the defect, and with 0 without it.");
} finally {
  rmSync(home, { recursive: true, force: true });
}
