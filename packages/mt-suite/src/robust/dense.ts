// Dense linear algebra, with no regard for structure.
import { dot } from "../arithmetic.ts";
import { times } from "../sampler/targets.ts";

export type Matrix = number[][];

export const square = (size: number, entry: (i: number, j: number) => number): Matrix =>
  times(size, (i) => times(size, (j) => entry(i, j)));

export const applied = (matrix: Matrix, vector: readonly number[]) => matrix.map((row) => dot(row, vector));

/** The lower factor of a positive definite matrix. */
export function cholesky(matrix: Matrix): Matrix {
  const lower = square(matrix.length, () => 0);
  for (let i = 0; i < matrix.length; i++) {
    for (let j = 0; j <= i; j++) {
      let rest = matrix[i][j];
      for (let k = 0; k < j; k++) rest -= lower[i][k] * lower[j][k];
      lower[i][j] = i === j ? Math.sqrt(rest) : rest / lower[j][j];
    }
  }
  return lower;
}

/** `L⁻¹ · vector`. */
export function whitened(lower: Matrix, vector: readonly number[]): number[] {
  const z = [...vector];
  for (let i = 0; i < z.length; i++) {
    for (let k = 0; k < i; k++) z[i] -= lower[i][k] * z[k];
    z[i] /= lower[i][i];
  }
  return z;
}

export function inverse(matrix: Matrix): Matrix {
  const lower = cholesky(matrix);
  const columns = square(matrix.length, (i, j) => Number(i === j)).map((unit) => whitened(lower, unit));
  return square(matrix.length, (i, j) => dot(columns[i], columns[j]));
}

/** Of Normal(0, covariance), less its constant. */
export function logNormalDensity(covariance: Matrix, vector: readonly number[]): number {
  const lower = cholesky(covariance);
  return whitened(lower, vector).reduce((total, z, i) => total - z ** 2 / 2 - Math.log(lower[i][i]), 0);
}
