import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

// With this variable set, Node parses a bundle of certificates at every start, which is no part of what is measured.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

/** Runs plain Node to its end, and returns the milliseconds that it took and what it printed. */
export function runNode(...args: string[]): { ms: number; stdout: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", env });
  if (status !== 0) throw new Error(`node ${args.join(" ")} exited with ${status}:\n${stderr}`);
  return { ms: performance.now() - start, stdout };
}

export const median = (values: readonly number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
