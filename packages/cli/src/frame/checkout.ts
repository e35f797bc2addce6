import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { InputError } from "@mmm/core";
import type { Io } from "./io.ts";

const LOADER = "tools/register.js";
const MAIN = "packages/cli/src/main.ts";

/** The root of the checkout that this code runs from, as source or built. An installed package has none. */
export function checkoutRoot(): string | undefined {
  let path = dirname(fileURLToPath(import.meta.url));
  for (; basename(path) !== "node_modules" && path !== dirname(path); path = dirname(path)) {
    if (existsSync(join(path, LOADER)) && existsSync(join(path, MAIN))) return path;
  }
  return undefined;
}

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
