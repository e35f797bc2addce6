// A default audit against a single fit of the same data, which it may cost 30 times over. It is measured as whole
// commands from the built code, and again in one warm process, where no start-up pads the single fit.
// Usage: pnpm bench audit [CONFIG] [--rounds N]
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runAudit } from "@mmm/audit";
import { loadDataset, readConfig } from "@mmm/dataset";
import { fitModel } from "@mmm/model";
import { auditee } from "@mmm/pipeline";
import { fromRoot, median, runNode } from "./pipeline/process.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string" } },
});
const [ROUNDS, TARGET] = [Number(values.rounds ?? 3), 30];

const path = positionals[0] ?? fromRoot("../shared/data/meridian-national.json");
if (!existsSync(path)) {
  console.error(`There is no ${path}. Name a config: corepack pnpm bench audit CONFIG`);
  process.exit(2);
}

/** Milliseconds on the clock, and of CPU over all threads. */
async function timed(work: () => Promise<unknown>): Promise<{ wall: number; cpu: number }> {
  const [start, before] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(before);
  return { wall: performance.now() - start, cpu: (user + system) / 1000 };
}

function report(label: string, rounds: readonly (readonly [fit: number, audit: number])[]): void {
  const [fit, audit] = [0, 1].map((side) =>
    median(rounds.map((round) => round[side]))
      .toFixed(0)
      .padStart(8),
  );
  const ratio = median(rounds.map(([fit, audit]) => audit / fit));
  console.log(`${label.padEnd(16)}${fit}${audit}${ratio.toFixed(1).padStart(8)}`);
  if (ratio > TARGET) process.exitCode = 1;
}

console.log(`${"".padEnd(16)}  fit ms audit ms   ratio`);
runNode(fromRoot("tools/build.js"));
const out = mkdtempSync(join(tmpdir(), "mmm-audit-"));
try {
  const command = (name: string) => runNode(fromRoot("bin/mmm.js"), name, path, "--out", join(out, name)).ms;
  report(
    "Commands",
    Array.from({ length: ROUNDS }, () => [command("fit"), command("audit")]),
  );
} finally {
  rmSync(out, { recursive: true });
}

const { panel, spec } = await loadDataset(await readConfig(path));
const fit = () => fitModel(panel, spec);
for (let warming = 0; warming < 3; warming++) await fit();
const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  const audit = () => runAudit({ panel, spec, evidence: [], request: {} }, auditee(), { lanes: 3 });
  rounds.push({ fit: await timed(fit), audit: await timed(audit) });
}
report(
  "Warm, clock",
  rounds.map(({ fit, audit }) => [fit.wall, audit.wall]),
);
report(
  "Warm, CPU",
  rounds.map(({ fit, audit }) => [fit.cpu, audit.cpu]),
);
console.log(`\nRounds: ${ROUNDS}, of which these are medians. Target: a ratio of ${TARGET} or less.`);
