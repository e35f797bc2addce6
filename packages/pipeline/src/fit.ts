// The pipeline as far as a saved fit. It is an entry point of its own so that `mmm fit` loads no later stage.

export { encodeFit } from "./saved-fit/codec.ts";
export { FIT_FILE } from "./saved-fit/load.ts";
export { compareStudies } from "./stages/compare-studies.ts";
export { describeData, describeFit, type FitDescription } from "./stages/describe-fit.ts";
export { type Fitted, fitDataset } from "./stages/fit-dataset.ts";
export type { RunOptions, Stage } from "./stages/options.ts";
