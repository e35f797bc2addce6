// The pipeline was first released from here.
export type { Analyzed, Fitted, Planning, RunOptions, SavedFit, Stage, StatedStudy } from "@mmm/pipeline";
export {
  analyze,
  analyzeDataset,
  auditee,
  decodeFit,
  encodeFit,
  fitDataset,
  loadFit,
  planFit,
  readStudy,
  readStudyFile,
  refitResult,
} from "@mmm/pipeline";
