// The time, peak memory and convergence of `mmm fit` on 200 regions × 156 weeks × 10 channels.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Diagnostics } from "@mmm/core";
import { fromRoot, runNode } from "./pipeline/process.ts";

const LIMIT_MB = 1000;

runNode(fromRoot("tools/build.js"));
const folder = mkdtempSync(join(tmpdir(), "mmm-bench-"));
const mmm = fromRoot("bin/mmm.js");
runNode(mmm, "simulate", "--geos", "200", "--periods", "156", "--channels", "10", "--out", folder);
// Threads share the process, so its peak resident size counts the workers too.
const peak = join(folder, "peak");
const probe = `import fs from "node:fs"; process.on("exit", () => fs.writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)))`;
const fit = ["fit", join(folder, "config.yaml"), "--out", join(folder, "fit"), "--json"];
const { ms, stdout } = runNode("--import", `data:text/javascript,${encodeURIComponent(probe)}`, mmm, ...fit);
const megabytes = (Number(readFileSync(peak, "utf8")) * 1024) / 1e6;
rmSync(folder, { recursive: true });

const { converged, maxRhat, minEss, divergences }: Diagnostics = JSON.parse(stdout).diagnostics;
console.log(`${(ms / 1000).toFixed(0)} s, ${megabytes.toFixed(0)} MB (target: under ${LIMIT_MB})`);
console.log(`R̂ ${maxRhat.toFixed(4)}, ESS ${Math.round(minEss)}, ${divergences} divergent`);
process.exitCode = converged && megabytes < LIMIT_MB ? 0 : 1;
