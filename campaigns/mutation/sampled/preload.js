// Runs first in every thread of a runner. The probes write to shared memory, so that workers hide no coverage.
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const memory = /** @type {SharedArrayBuffer} */ (
  getEnvironmentData("probes") ?? new SharedArrayBuffer(1 << 16)
);
setEnvironmentData("probes", memory);

/** The number of the mutant that is on, or 0; and the process's CPU time in ms past which it has hung. */
export const control = new Int32Array(memory, 0, 2);
/** A mark for each site, or each mutant, that has run. */
export const passed = new Uint8Array(memory, 8);
export const cpuMs = () => process.cpuUsage().user / 1000;

let calls = 0;

/** @param {number} mutant */
function isOn(mutant) {
  passed[mutant] = 1;
  if (control[0] !== mutant) return false;
  if ((++calls & 0xffff) === 0 && cpuMs() > control[1]) throw new Error("The mutant ran out of time.");
  return true;
}

Object.defineProperties(globalThis, { mmmPassed: { value: passed }, mmmIsOn: { value: isOn } });
register("./texts.js", import.meta.url, {
  data: JSON.parse(readFileSync(process.env.MMM_TEXTS ?? "", "utf8")),
});
