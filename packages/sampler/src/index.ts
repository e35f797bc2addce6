export { climb } from "./climb.ts";
export { type Convergence, diagnose } from "./diagnostics.ts";
export { draw } from "./draw.ts";
export { integrate, type Phase } from "./leapfrog.ts";
export { type SampleOptions, type Samples, sample } from "./sample.ts";
export type { Jump, LogDensity, Transition } from "./target.ts";
export { type WarmStart, warmUpFrom } from "./warm-start.ts";
export { type ChainState, type WarmUpOptions, warmUp } from "./warm-up.ts";
