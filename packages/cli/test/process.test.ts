import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "./mmm.ts";
import { simulated } from "./simulated.ts";

const url = (path) => new URL(path, import.meta.url);
const MAIN = fileURLToPath(url("../src/main.ts"));

function node(...args) {
  const child = spawn(process.execPath, ["--import", url("../../../tools/register.js").href, ...args], {
    env: { ...process.env, MMM_DEFECTS: "" },
  });
  onTestFinished(() => child.kill("SIGKILL"));
  return child;
}

test("Ctrl-C during a fit ends the process by the signal, and nothing is written", async () => {
  const { config, out } = await simulated();
  // The warning about --as-of comes just before the sampling starts.
  const child = node(MAIN, "fit", config, "--out", out, "--draws", "100000", "--as-of", "2024-01-01");
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([null, "SIGINT"]);
  expect(existsSync(out)).toBe(false);
});

test("Ctrl-C during the writing takes the drafts away, then ends the process by the signal", async () => {
  const parent = scratch();
  const program = `
    import { processIo } from "${url("../src/frame/process-io.ts")}";
    import { writeFolder } from "${url("../src/frame/write-folder.ts")}";
    function* endless() { process.kill(process.pid, "SIGINT"); for (;;) yield "x"; }
    const signal = processIo().interruption();
    await writeFolder(process.argv[1], [{ name: "a", content: endless() }], { signal }).catch(() => {});`;
  const child = node("--input-type=module", "--eval", program, join(parent, "out"));
  expect(await once(child, "close")).toEqual([null, "SIGINT"]);
  expect(readdirSync(parent)).toEqual([]);
});

test("a reader that has left is no error", async () => {
  const child = node(MAIN, "--help");
  child.stdout.destroy();
  const stderr = child.stderr.toArray();
  expect(await once(child, "close")).toEqual([0, null]);
  expect(await stderr).toEqual([]);
});
