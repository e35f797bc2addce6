// The time, peak memory and convergence of a default `mmm analyze` on 200 regions × 156 weeks × 10 channels.
// Usage: pnpm bench large [REGIONS...]   several sizes show how the whole run grows
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Diagnostics } from "@mmm/core";
import { fromRoot, measureSuccess, runNode } from "./pipeline/process.ts";
import { simulated } from "./pipeline/simulated.ts";

const LIMIT_MB = 1500;

runNode(fromRoot("tools/build.js"));
for (const regions of process.argv.length > 2 ? process.argv.slice(2) : ["200"]) {
  const folder = mkdtempSync(join(tmpdir(), "mmm-bench-"));
  const configOf = await simulated(folder, ["--geos", regions, "--periods", "156", "--channels", "10"]);
  const out = join(folder, "out");
  const { seconds, wall, megabytes } = measureSuccess(
    fromRoot("bin/mmm.js"),
    "analyze",
    configOf("default"),
    "--out",
    out,
  );
  const { converged, maxRhat, minEss, divergences }: Diagnostics = JSON.parse(
    readFileSync(join(out, "analysis.json"), "utf8"),
  ).diagnostics;
  rmSync(folder, { recursive: true });

  console.log(
    `${regions} regions: ${wall.toFixed(0)} s, ${seconds.toFixed(0)} CPU s, ${megabytes.toFixed(0)} MB (target: under ${LIMIT_MB});`,
    `R̂ ${maxRhat.toFixed(4)}, ESS ${Math.round(minEss)}, ${divergences} divergent`,
  );
  if (!converged || megabytes >= LIMIT_MB) process.exitCode = 1;
}
