import { checkSquare, type Matrix, mlMatrix, scaleOf } from "./matrix.ts";

/** Eigenvalues in ascending order, and `vectors[k]`, the unit eigenvector of `values[k]`. */
export interface Eigen {
  readonly values: number[];
  readonly vectors: number[][];
}

/** The eigendecomposition of `(A + Aᵀ)/2`, so the matrix need be symmetric only up to rounding. */
export function symmetricEigen(matrix: Matrix): Eigen {
  checkSquare(matrix);
  if (matrix.length === 0) return { values: [], vectors: [] };
  const scale = scaleOf(matrix);
  const scaled = matrix.map((row, i) => matrix.map((other, j) => (row[j] / scale + other[i] / scale) / 2));
  // With exact symmetry, ml-matrix takes its symmetric route, which sorts the eigenvalues.
  const { realEigenvalues, eigenvectorMatrix } = new (mlMatrix().EigenvalueDecomposition)(scaled);
  return {
    values: realEigenvalues.map((value) => value * scale),
    vectors: eigenvectorMatrix.transpose().to2DArray(),
  };
}
