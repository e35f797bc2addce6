// The time to write a report in a fresh process, loading Observable Plot included, and the size of the file.
// Usage: pnpm bench report [CHANNELS [REGIONS]]
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serialize } from "node:v8";
import { loadFit, planFit } from "@mmm/pipeline";
import { fromRoot, median, runNode } from "./pipeline/process.ts";

const ROUNDS = 5;
const [channels = "5", regions = "1"] = process.argv.slice(2);

runNode(fromRoot("tools/build.js"));
const folder = mkdtempSync(join(tmpdir(), "mmm-bench-"));
try {
  const mmm = (...args: string[]) => runNode(fromRoot("bin/mmm.js"), ...args, "--quiet");
  const out = join(folder, "out");
  mmm("simulate", "--channels", channels, "--geos", regions, "--out", folder);
  mmm("analyze", join(folder, "config.yaml"), "--draws", "500", "--out", out);
  const { response } = planFit((await loadFit(out)).fit, {});
  const analysis = JSON.parse(readFileSync(join(out, "analysis.json"), "utf8"));
  const input = join(folder, "input.bin");
  writeFileSync(input, serialize({ analysis, response }));

  const rounds = Array.from({ length: ROUNDS }, () =>
    JSON.parse(runNode(fromRoot("bench/report/time.js"), input).stdout),
  );
  const ms = (job: string) =>
    ["wall", "cpu"]
      .map((clock) => `${median(rounds.map((round) => round[job][clock])).toFixed(0)} ms ${clock}`)
      .join(", ");
  console.log(
    `${channels} channels, ${regions} regions, ${response.draws} draws (medians of ${ROUNDS} processes)`,
  );
  console.log(`page, with loading  ${ms("cold")}\ntables              ${ms("tables")}`);
  console.log(`report.html         ${(rounds[0].bytes / 1000).toFixed(0)} kB`);
} finally {
  rmSync(folder, { recursive: true });
}
