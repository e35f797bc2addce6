export { choiceAmong } from "./choice.ts";
export { checkExperiments } from "./designs.ts";
export { drawsNeeded } from "./draws-needed.ts";
export { evpi } from "./evpi.ts";
export { evsi, type Measurement } from "./evsi.ts";
export { type Gaussian, gaussianSample } from "./gaussian.ts";
export { priceExperiments } from "./price-experiments.ts";
export type { Problem, Sample } from "./problem.ts";
export type { Setting } from "./setting.ts";
