export { cholesky, invertPositiveDefinite, solvePositiveDefinite } from "./cholesky.ts";
export { conditionNumber, singularValues } from "./condition.ts";
export { type LeastSquaresFit, type LeastSquaresOptions, leastSquares } from "./least-squares.ts";
export { gram, type Matrix } from "./matrix.ts";
export { mean, sampleVariance, sum, variance } from "./moments.ts";
export { normalCdf, normalQuantile } from "./normal.ts";
export { createRandom, type Random } from "./random.ts";
export { type Eigen, symmetricEigen } from "./symmetric-eigen.ts";
export { expectedDigits, isClose, roundingTolerance, type Tolerance, UNIT_ROUNDOFF } from "./tolerance.ts";
