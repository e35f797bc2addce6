// The pipeline as far as a saved fit. It is an entry point of its own so that `mmm fit` loads no later stage.
export { describeFit, type FitDescription } from "./pipeline/describe-fit.ts";
export { type Fitted, fitDataset } from "./pipeline/fit-dataset.ts";
export type { RunOptions, Stage } from "./pipeline/options.ts";
export { encodeFit } from "./saved-fit/codec.ts";
export { FIT_FILE } from "./saved-fit/load.ts";
