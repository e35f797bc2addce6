export { liftChart } from "./chart.ts";
export { readOut } from "./read-out.ts";
export { type StudyOptions, toStudy } from "./study.ts";
export type * from "./types.ts";
