import * as numerics from "@mmm/numerics";
import type { Operations } from "./operation.ts";

type Rows = number[][];

interface Problem {
  x: Rows;
  y: number[];
  method?: "normal" | "qr" | "svd";
  ridge?: number | number[];
}

interface Draws {
  seed: number;
  /** The labels by which to split, in turn. */
  path: (string | number)[];
  /** How many numbers to draw from each stream before splitting it. */
  skip: number;
  count: number;
  /** The number of values that `integers` may take. */
  range: number;
}

function draw({ seed, path, skip, count, range }: Draws) {
  let random = numerics.createRandom(seed);
  for (const label of path) {
    for (let i = 0; i < skip; i++) random.uniform();
    random = random.split(label);
  }
  return {
    uniforms: Array.from({ length: count }, () => random.uniform()),
    normals: Array.from({ length: count }, () => random.normal()),
    integers: Array.from({ length: count }, () => random.integer(range)),
  };
}

export const operations = {
  /** XᵀX. */
  "numerics.gram": (x: Rows): Rows => numerics.gram(x),

  /** The singular values, the largest first, and the condition number in the 2-norm. */
  "numerics.condition": (x: Rows): { singularValues: number[]; condition: number } => ({
    singularValues: numerics.singularValues(x),
    condition: numerics.conditionNumber(x),
  }),

  /** The eigenvalues of (A + Aᵀ)/2 in ascending order, with their unit eigenvectors. */
  "numerics.eigen": (a: Rows): numerics.Eigen => numerics.symmetricEigen(a),

  /** Minimises ‖Xβ − y‖² + Σ ridgeⱼ·βⱼ². Rank, condition and digits are those of the columns at unit length. */
  "numerics.leastSquares": ({ x, y, method, ridge }: Problem): numerics.LeastSquaresFit =>
    numerics.leastSquares(x, y, { method, ridge }),

  /** The Cholesky factor and the inverse of (A + Aᵀ)/2, and the solution for `b`. Refuses unless it is positive definite. */
  "numerics.cholesky": ({
    a,
    b,
  }: {
    a: Rows;
    b: number[];
  }): { solution: number[]; lower: Rows; inverse: Rows } => ({
    solution: numerics.solvePositiveDefinite(a, b),
    lower: numerics.cholesky(a),
    inverse: numerics.invertPositiveDefinite(a),
  }),

  /** The sum, the mean, and the variance with divisor n and with divisor n − 1. */
  "numerics.moments": (
    values: number[],
  ): { sum: number; mean: number; variance: number; sampleVariance: number } => ({
    sum: numerics.sum(values),
    mean: numerics.mean(values),
    variance: numerics.variance(values),
    sampleVariance: numerics.sampleVariance(values),
  }),

  /** The relative error to allow after some steps (by default 1) at a condition number, and the digits to expect of one. */
  "numerics.tolerance": (input: { condition: number; steps?: number }): { rtol: number; digits: number } => ({
    rtol: numerics.roundingTolerance(input.condition, input.steps),
    digits: numerics.expectedDigits(input.condition),
  }),

  /** Whether |actual − expected| ≤ atol + rtol·|expected|. */
  "numerics.isClose": (input: { actual: number; expected: number; atol?: number; rtol?: number }): boolean =>
    numerics.isClose(input.actual, input.expected, input),

  /** `x` to the power `y`. */
  "numerics.pow": ({ x, y }: { x: number; y: number }): number => numerics.pow(x, y),

  /** The standard normal distribution function. */
  "numerics.normalCdf": (z: number): number => numerics.normalCdf(z),

  /** The standard normal quantile. */
  "numerics.normalQuantile": (p: number): number => numerics.normalQuantile(p),

  /** Uniform, then normal, then whole numbers, from the stream of a seed and a path of labels. */
  "numerics.draw": (input: Draws): { uniforms: number[]; normals: number[]; integers: number[] } =>
    draw(input),
} satisfies Operations;
