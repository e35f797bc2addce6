import { spawn } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "@mmm/core";
import { checkoutRoot, LOADER, MAIN } from "@mmm/harness/checkout";
import type { Io } from "./io.ts";

export function checkoutOrRefuse(): string {
  const root = checkoutRoot();
  if (!root) {
    throw new InputError(
      "A defect flag edits the source as it loads, and an installed package has no source. " +
        "Run `corepack pnpm mmm` in a checkout of the repository, or leave out --defect and MMM_DEFECTS.",
    );
  }
  return root;
}

/** Runs `mmm ARGV` in a new process, from the source, with exactly these flags on. Returns its exit code. */
export async function runWithDefects(
  ids: readonly string[],
  argv: readonly string[],
  io: Io,
): Promise<number> {
  const root = checkoutOrRefuse();
  const signal = io.interruption?.();
  signal?.throwIfAborted();
  const loader = pathToFileURL(join(root, LOADER)).href;
  const child = spawn(process.execPath, ["--import", loader, join(root, MAIN), ...argv], {
    env: { ...process.env, MMM_DEFECTS: ids.join(",") },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const stop = () => child.kill();
  signal?.addEventListener("abort", stop);
  child.stdout.setEncoding("utf8").on("data", io.stdout);
  child.stderr.setEncoding("utf8").on("data", io.stderr);
  const code = await new Promise<number | null>((done, fail) => child.on("close", done).on("error", fail));
  signal?.removeEventListener("abort", stop);
  signal?.throwIfAborted();
  if (code === null) throw new Error(`The run with ${ids.join(", ")} was ended by ${child.signalCode}.`);
  return code;
}
