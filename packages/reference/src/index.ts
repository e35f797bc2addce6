export { type Planning, planFit } from "./planning.ts";
export { decodeFit, encodeFit, type SavedFit } from "./saved-fit/codec.ts";
export { loadFit } from "./saved-fit/load.ts";
export { readStudy, readStudyFile, type StatedStudy } from "./study-file/index.ts";
