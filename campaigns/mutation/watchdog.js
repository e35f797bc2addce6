// Ends the test runner when one check has used its CPU time, which catches the hangs that burn no fuel, inside
// a library. It leaves a note, so that Stryker's second attempt at the mutant reports the hang at once.
import { writeFileSync } from "node:fs";
import { parentPort } from "node:worker_threads";

const cpuMs = () => process.cpuUsage().user / 1000;

/** @type {{ deadline: number, note: string, text: string } | undefined} */
let watch;
parentPort?.on("message", (message) => {
  watch = message;
});
setInterval(() => {
  if (!watch || cpuMs() < watch.deadline) return;
  writeFileSync(watch.note, watch.text);
  process.kill(process.pid, "SIGKILL");
}, 200);
