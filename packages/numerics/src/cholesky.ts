import { checkSquare, checkVector, type Matrix } from "./matrix.ts";
import { UNIT_ROUNDOFF } from "./tolerance.ts";

/**
 * The lower triangular `L` with `LLᵀ = (A + Aᵀ)/2`. Throws a RangeError unless that matrix is positive definite
 * to working precision. ml-matrix does the opposite on both counts: it refuses one ulp of asymmetry, and
 * factors an indefinite matrix in silence.
 */
export function cholesky(matrix: Matrix): number[][] {
  checkSquare(matrix);
  const lower = matrix.map(() => matrix.map(() => 0));
  // @loop rows: matrix, lower
  for (const [i, row] of lower.entries()) {
    for (let j = 0; j <= i; j++) {
      let rest = matrix[i][j] / 2 + matrix[j][i] / 2;
      for (let k = 0; k < j; k++) rest -= row[k] * lower[j][k];
      if (j < i) row[j] = rest / lower[j][j];
      // A pivot within rounding of 0, against its own diagonal entry, has no digit to trust in any units.
      else if (rest > 8 * matrix.length * UNIT_ROUNDOFF * matrix[i][i]) row[i] = Math.sqrt(rest);
      else throw new RangeError(`The matrix is not positive definite: it fails at row ${i}.`);
    }
  }
  return lower;
}

/** Solves `LLᵀx = b`, forwards and then backwards. */
function substitute(lower: Matrix, b: ArrayLike<number>): number[] {
  const x = Array.from(b);
  for (let i = 0; i < x.length; i++) {
    for (let k = 0; k < i; k++) x[i] -= lower[i][k] * x[k];
    x[i] /= lower[i][i];
  }
  for (let i = x.length - 1; i >= 0; i--) {
    for (let k = i + 1; k < x.length; k++) x[i] -= lower[k][i] * x[k];
    x[i] /= lower[i][i];
  }
  return x;
}

/** The `x` with `Ax = b`. Throws as `cholesky` does. */
export function solvePositiveDefinite(matrix: Matrix, b: ArrayLike<number>): number[] {
  checkVector(b, matrix.length, "The right-hand side");
  return substitute(cholesky(matrix), b);
}

/** `A⁻¹`, symmetric bit for bit. Throws as `cholesky` does. */
export function invertPositiveDefinite(matrix: Matrix): number[][] {
  const lower = cholesky(matrix);
  const unit = (i: number) => lower.map((_, j) => (i === j ? 1 : 0));
  const columns = lower.map((_, i) => substitute(lower, unit(i)));
  return columns.map((column, i) => column.map((entry, j) => (entry + columns[j][i]) / 2));
}
