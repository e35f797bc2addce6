import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { run } from "../src/index.ts";

/** Runs the command line in this process. Give it absolute paths. */
export async function mmm(...argv: string[]) {
  const output = { stdout: "", stderr: "" };
  const code = await run(argv, {
    stdout: (text) => {
      output.stdout += text;
    },
    stderr: (text) => {
      output.stderr += text;
    },
  });
  return { code, ...output };
}

/** An empty folder, which goes when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "mmm-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
