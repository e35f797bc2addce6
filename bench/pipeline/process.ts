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

export interface Measured {
  /** CPU time over all threads. Unlike wall time, it does not count waiting for a busy machine. */
  readonly seconds: number;
  readonly wall: number;
  /** Peak resident memory. */
  readonly megabytes: number;
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs Node to its end, with a preload that reports what it used. */
export function measureNode(...args: string[]): Measured {
  const node = ["--import", new URL("report-usage.js", import.meta.url).href];
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync(process.execPath, [...node, ...args], {
    encoding: "utf8",
    env,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    maxBuffer: Infinity,
  });
  const [seconds, kilobytes]: number[] = JSON.parse(output[3] || "[]");
  const wall = (performance.now() - start) / 1000;
  return { seconds, wall, megabytes: (kilobytes * 1024) / 1e6, status, stdout, stderr };
}

/** The same, for a run that must succeed. */
export function measureSuccess(...args: string[]): Measured {
  const run = measureNode(...args);
  if (run.status !== 0) throw new Error(`node ${args.join(" ")} exited with ${run.status}:\n${run.stderr}`);
  return run;
}

export const median = (values: readonly number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
