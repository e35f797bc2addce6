// Soaks the whole suite in a process of its own, watches that process's memory, and puts the figures in docs/testing/evidence.md.
// Usage: pnpm campaign soak [DURATION]. It starts afresh, in out/soak, where `campaign matrix` then finds it.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { loadRelations } from "@mmm/mt-suite";
import { SOAK_FOLDER } from "../packages/harness/src/judging/exhibits.ts";
import { soakSummary } from "../packages/harness/src/soak/report.ts";
import { hardware, writeFigures } from "./suite/figures.ts";

const [duration = "20m"] = process.argv.slice(2);
process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync(SOAK_FOLDER, { recursive: true, force: true });

const words = ["packages/cli/src/main.ts", "verify", "--soak", duration, "--json"];
const child = spawn(process.execPath, [...process.execArgv, ...words], {
  stdio: ["ignore", "pipe", "inherit"],
});
const megabytes: number[] = [];
const watch = setInterval(async () => {
  const resident = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(child.pid)]).catch(
    () => undefined,
  );
  if (resident) megabytes.push(Number(resident.stdout) / 1024);
}, 2000);
const [output, [code]] = await Promise.all([text(child.stdout), once(child, "close")]);
clearInterval(watch);
process.exitCode = code ?? 1;

if (output) {
  const { soak, relations: results } = JSON.parse(output);
  const quarters = [0, 1, 2, 3].map((i) =>
    megabytes.slice((i * megabytes.length) / 4, ((i + 1) * megabytes.length) / 4).sort((a, b) => a - b),
  );
  const ofQuarters = (share: number) =>
    quarters.map((sorted) => Math.round(sorted[Math.floor(share * (sorted.length - 1))])).join(", ");
  const figures = [
    `- ${soakSummary(await loadRelations(), results, soak.seconds)}`,
    `- Resident memory, read every 2 s, in each quarter of the time: medians ${ofQuarters(0.5)} MB, and peaks ${ofQuarters(1)} MB.`,
    `\n\`corepack pnpm campaign soak ${duration}\` ran on ${hardware()}.`,
  ].join("\n");
  console.log(figures);
  writeFigures("soak", figures);
}
