// What the suite's adapter runs of the command. It loads this file by its path, since the command imports the adapter.
export { analysisFiles } from "@mmm/batch/files";
export { summary } from "./commands/analyze/summary.ts";
export { auditAnalysis } from "./commands/audit/action.ts";
export { caseFiles } from "./commands/audit/case-files.ts";
export { batchText, runWarnings } from "./commands/batch/text.ts";
export { comparisonText } from "./commands/compare/text.ts";
export { conflictWarnings, studiesText } from "./commands/fit/studies.ts";
export { backtestText, forecastText } from "./commands/forecast/text.ts";
export { frontierText, planText } from "./commands/plan/text.ts";
export { returnsText } from "./commands/returns/text.ts";
export { createContext } from "./frame/context.ts";
export { date, duration, number, quarter, shard } from "./frame/parsers.ts";
export { printable, withoutPasswords } from "./frame/printable.ts";
export { table } from "./frame/table.ts";
export { run } from "./run.ts";
