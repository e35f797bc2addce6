export { type AuditOptions, checkNames, runAudit } from "./audit.ts";
export { type CutOptions, cutFailure, type FailingCase } from "./cut.ts";
export type { Problem } from "./problem.ts";
