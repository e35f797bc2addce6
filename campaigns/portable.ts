// Runs the same commands on this Node and on others, and compares every byte that they write.
// Usage: pnpm build && pnpm campaign portable PATH_TO_NODE...
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fixture } from "../test/release/program.ts";

const fromRoot = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "mmm-portable-"));
const ledger = ["--ledger", join(folder, "ledger.db")];
const brief = ["--chains", "2", "--draws", "100"];
const COMMANDS = [
  ["simulate", "--geos", "3"],
  ["lift", fromRoot("examples/lift/config.yaml")],
  ["analyze", fromRoot("examples/demo/config.yaml")],
  ["analyze", fixture("national/options.yaml"), ...ledger, ...brief],
  ["analyze", fixture("regional/brief.yaml"), ...brief],
];

const mmm = (node: string, words: string[]) =>
  execFileSync(node, [fromRoot("bin/mmm.js"), ...words], { stdio: "pipe" });

function outputsOn(node: string): Map<string, Buffer> {
  const out = mkdtempSync(join(folder, "out-"));
  for (const [i, words] of COMMANDS.entries()) mmm(node, [...words, "--out", join(out, `${words[0]}-${i}`)]);
  const names = readdirSync(out, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(out, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(out, name))]));
}

mmm(process.execPath, ["ledger", "import", fixture("national/studies.csv"), ...ledger]);
const ours = outputsOn(process.execPath);
for (const node of process.argv.slice(2)) {
  const theirs = outputsOn(node);
  const differing = [...ours]
    .filter(([name, bytes]) => !theirs.get(name)?.equals(bytes))
    .map(([name]) => name);
  const version = execFileSync(node, ["--version"], { encoding: "utf8" }).trim();
  console.log(
    `${version}: ${differing.length} of ${ours.size} files differ from ${process.version}'s. ${differing.join(" ")}`,
  );
  if (differing.length > 0) process.exitCode = 1;
}
rmSync(folder, { recursive: true });
