export type { Io } from "./frame/io.ts";
export { run } from "./run.ts";
