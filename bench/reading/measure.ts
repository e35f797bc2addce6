import { spawnSync } from "node:child_process";
import { fromRoot } from "../pipeline/process.ts";

const REPORT_MEMORY = `data:text/javascript,import{writeSync}from"node:fs";process.on("exit",()=>writeSync(3,String(process.resourceUsage().maxRSS)))`;

/** Runs the built `mmm` to its end: its wall time, its peak resident memory, and how it ended. */
export function measure(...args: string[]): {
  seconds: number;
  megabytes: number;
  status: number | null;
  stderr: string;
} {
  const start = performance.now();
  const { status, stderr, output } = spawnSync(
    process.execPath,
    ["--import", REPORT_MEMORY, fromRoot("bin/mmm.js"), ...args],
    {
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe", "pipe"],
    },
  );
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: (Number(output[3]) * 1024) / 1e6,
    status,
    stderr,
  };
}

export const isoDay = (offset: number) => new Date(Date.UTC(2020, 0, 1 + offset)).toISOString().slice(0, 10);
