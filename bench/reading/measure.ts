import { spawnSync } from "node:child_process";
import { fromRoot } from "../pipeline/process.ts";

export interface Measured {
  /** CPU time over all threads. Unlike wall time, it does not count waiting for a busy machine. */
  readonly seconds: number;
  readonly wall: number;
  /** Peak resident memory. */
  readonly megabytes: number;
  readonly status: number | null;
  readonly stderr: string;
}

/** Runs the built `mmm` to its end. */
export function measure(...args: string[]): Measured {
  const node = ["--import", new URL("report-usage.js", import.meta.url).href, fromRoot("bin/mmm.js")];
  const start = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, [...node, ...args], {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const [seconds, kilobytes]: number[] = JSON.parse(output[3] || "[]");
  return {
    seconds,
    wall: (performance.now() - start) / 1000,
    megabytes: (kilobytes * 1024) / 1e6,
    status,
    stderr,
  };
}

export const isoDay = (offset: number) => new Date(Date.UTC(2020, 0, 1 + offset)).toISOString().slice(0, 10);
