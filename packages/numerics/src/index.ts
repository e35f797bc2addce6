export { normalCdf, normalQuantile } from "./normal.ts";
export { createRandom, type Random } from "./random.ts";
export { type Eigen, symmetricEigen } from "./symmetric-eigen.ts";
