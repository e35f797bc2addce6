import { checkMatrix, type Matrix, mlMatrix, scaleOf } from "./matrix.ts";

/** The `min(rows, columns)` singular values, the largest first. */
export function singularValues(matrix: Matrix): number[] {
  checkMatrix(matrix);
  const scale = scaleOf(matrix);
  const scaled = matrix.map((row) => Array.from(row, (entry) => entry / scale));
  const { diagonal } = new (mlMatrix().SingularValueDecomposition)(scaled, { autoTranspose: true });
  return diagonal.map((value) => value * scale);
}

/** κ in the 2-norm: the largest singular value over the smallest. Infinite where the smallest is 0. */
export function conditionNumber(matrix: Matrix): number {
  const values = singularValues(matrix);
  const smallest = values[values.length - 1];
  return smallest > 0 ? values[0] / smallest : Infinity;
}
