// Runs the whole defect matrix, and puts its page and its figures in docs/testing/.
// Usage: pnpm campaign matrix [--runs N] [--near-refits] [--examples all|own|none]
import { copyFileSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { run } from "@mmm/cli";
import { processIo } from "../packages/cli/src/frame/process-io.ts";
import type { Matrix } from "../packages/harness/src/matrix/matrix.ts";
import { findings } from "../packages/harness/src/matrix/summary.ts";
import { hardware, minutesSinceStart, writeFigures } from "./suite/figures.ts";

const out = fileURLToPath(new URL("../reports/matrix", import.meta.url));
const code = await run(["defects", "--matrix", "--out", out, ...process.argv.slice(2)], processIo());
process.exitCode = code;
const matrix: Matrix | undefined =
  code <= 1 ? JSON.parse(readFileSync(`${out}/matrix.json`, "utf8")) : undefined;
if (matrix?.whole) {
  copyFileSync(`${out}/matrix.html`, new URL("../docs/testing/matrix.html", import.meta.url));
  const list = findings(matrix)
    .map((finding) => `- ${finding}`)
    .join("\n");
  writeFigures(
    "matrix",
    `${list}\n\n\`${["corepack pnpm campaign matrix", ...process.argv.slice(2)].join(" ")}\` took ${minutesSinceStart()} on ${hardware()}. [matrix.html](matrix.html) has every pair.`,
  );
}
