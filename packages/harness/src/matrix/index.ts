export { type Matrix, measureMatrix } from "./matrix.ts";
export { chanceText } from "./measure.ts";
export { matrixPage } from "./page.ts";
export { catchersOf, findings } from "./summary.ts";
