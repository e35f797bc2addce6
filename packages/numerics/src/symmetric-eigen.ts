import { EigenvalueDecomposition } from "ml-matrix";

/** Eigenvalues in ascending order, and `vectors[k]`, the unit eigenvector of `values[k]`. */
export interface Eigen {
  readonly values: number[];
  readonly vectors: number[][];
}

/** The eigendecomposition of a matrix that is symmetric up to rounding. */
export function symmetricEigen(matrix: readonly ArrayLike<number>[]): Eigen {
  // ml-matrix hangs on NaN, and overflows on scales past 10^±155.
  let largest = 0;
  for (const row of matrix)
    for (let j = 0; j < matrix.length; j++) largest = Math.max(largest, Math.abs(row[j]));
  if (!Number.isFinite(largest)) throw new RangeError("The matrix must be square, with finite entries.");
  const scale = largest || 1;
  const scaled = matrix.map((row, i) => matrix.map((other, j) => (row[j] / scale + other[i] / scale) / 2));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(scaled, {
    assumeSymmetric: true,
  });
  return {
    values: realEigenvalues.map((value) => value * scale),
    vectors: eigenvectorMatrix.transpose().to2DArray(),
  };
}
