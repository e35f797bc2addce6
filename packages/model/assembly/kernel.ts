// AssemblyScript: the SIMD twin of src/kernel/plain.ts. Arrays are byte addresses, and `n` counts their numbers.
// A whole array is followed by padding, so loops that write only whole arrays have no last odd step.
export { concaveHill, exponential, hill } from "./curves";
export { geometricBackward, geometricForward } from "./geometric";
export { hillBackward, hillForward } from "./lagged";
export { combine, dots, invert, mix } from "./matrices";
export { roughBackward, roughForward } from "./rough";
export { smooth } from "./smoother";
export { addScaled, blend, dot, moments, multiply, scale, slide } from "./vectors";
