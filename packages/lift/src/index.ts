export { liftChart } from "./chart.ts";
export { designTest } from "./design/design-test.ts";
export type * from "./design/types.ts";
export { readOut } from "./read-out.ts";
export { type StudyOptions, toStudy } from "./study.ts";
export type * from "./types.ts";
