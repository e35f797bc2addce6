export { auditee, refitResult } from "./audit/auditee.ts";
export { analyze, analyzeDataset } from "./pipeline/analyze.ts";
export type { Analyzed } from "./pipeline/analyze-fit.ts";
export { type Fitted, fitDataset } from "./pipeline/fit-dataset.ts";
export type { RunOptions, Stage } from "./pipeline/options.ts";
export { type Planning, planFit } from "./planning.ts";
export { decodeFit, encodeFit, type SavedFit } from "./saved-fit/codec.ts";
export { loadFit } from "./saved-fit/load.ts";
export { readStudy, readStudyFile, type StatedStudy } from "./study-file/index.ts";
