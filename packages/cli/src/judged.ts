// What the suite's adapter runs of the command. It loads this file by its path, since the command imports the adapter.
export { analysisFiles } from "@mmm/batch/files";
export { summary } from "./commands/analyze/summary.ts";
export { auditAnalysis } from "./commands/audit/action.ts";
export { createContext } from "./frame/context.ts";
export { run } from "./run.ts";
