// `mmm fit` with a learned slope, delayed carry-over and a varying effect on every channel, against the default model.
// Both sample until they converge. Usage: pnpm bench flexible [regions|channels|days...] [--seed N]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Diagnostics } from "@mmm/core";
import { fromRoot, measureSuccess, runNode } from "./pipeline/process.ts";
import { simulated } from "./pipeline/simulated.ts";

const MOST = 4;
const FLEXIBLE = { hill: "learned", adstock: "delayed", varying: true };
const SIZES = new Map([
  ["regions", ["--geos", "10"]],
  ["channels", ["--channels", "30"]],
  ["days", ["--cadence", "daily", "--periods", "1500"]],
]);

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" } },
  allowPositionals: true,
});
const seed = ["--seed", values.seed];
const chosen = (positionals.length > 0 ? positionals : [...SIZES.keys()]).map((name) => {
  const sizes = SIZES.get(name);
  if (!sizes) throw new Error(`There is no size "${name}". Name any of ${[...SIZES.keys()].join(", ")}.`);
  return sizes;
});

runNode(fromRoot("tools/build.js"));
for (const sizes of chosen) {
  const folder = mkdtempSync(join(tmpdir(), "mmm-bench-"));
  const configOf = await simulated(folder, [...sizes, ...seed]);
  console.log(sizes.join(" "));
  const [usual, flexible] = Object.entries({ default: {}, flexible: FLEXIBLE }).map(([name, each]) => {
    const options = [...seed, "--out", join(folder, name), "--json"];
    const { seconds, stdout } = measureSuccess(
      fromRoot("bin/mmm.js"),
      "fit",
      configOf(name, each),
      ...options,
    );
    const { converged, maxRhat, minEss }: Diagnostics = JSON.parse(stdout).diagnostics;
    const verdict = converged ? "converged" : "NOT converged";
    console.log(
      `  ${name.padEnd(10)}${seconds.toFixed(1)} CPU s, ${verdict}: R̂ ${maxRhat.toFixed(4)}, ESS ${Math.round(minEss)}`,
    );
    if (!converged) process.exitCode = 1;
    return seconds;
  });
  rmSync(folder, { recursive: true });
  console.log(`  ${(flexible / usual).toFixed(2)} times the CPU time (target: ${MOST} or less)`);
  if (flexible / usual > MOST) process.exitCode = 1;
}
