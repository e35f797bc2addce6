export { calibrate } from "./calibrate.ts";
export { loadEvidence, panelEvidence } from "./evidence.ts";
