// Preloaded into a measured process: writes its CPU seconds and peak kilobytes to descriptor 3 as it ends.
import { existsSync, readFileSync, writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

process.on("exit", () => {
  // Workers inherit the preload, and the process's figures count them.
  if (!isMainThread) return;
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  // On Linux, maxRSS starts from the parent's size at the fork, and VmHWM does not.
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  const kilobytes = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? maxRSS);
  writeSync(3, JSON.stringify([(userCPUTime + systemCPUTime) / 1e6, kilobytes]));
});
