export { calibrate } from "./calibrate.ts";
export { loadEvidence, type PanelEvidence, panelEvidence } from "./evidence.ts";
