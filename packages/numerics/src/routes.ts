// The three routes to `min ‖Xβ − y‖`. Each takes columns of unit length, and a `y` of about that size.
import { solvePositiveDefinite } from "./cholesky.ts";
import { singularValues } from "./condition.ts";
import { gram, type Matrix, mlMatrix, transpose } from "./matrix.ts";
import { symmetricEigen } from "./symmetric-eigen.ts";
import { UNIT_ROUNDOFF } from "./tolerance.ts";
import { dot } from "./vectors.ts";

export interface Solution {
  readonly method: "normal" | "qr" | "svd";
  readonly coefficients: number[];
  /** The singular values that count, the largest first. */
  readonly spectrum: readonly number[];
}

/** The singular values that rounding alone could not have made from 0. */
function significant(values: readonly number[], x: Matrix): number[] {
  const noise = 8 * (x.length + x[0].length) * UNIT_ROUNDOFF * values[0];
  return values.filter((value) => value > noise);
}

/** Solves `XᵀXβ = Xᵀy`, unless κ(X) passes `limit`. */
export function byNormalEquations(x: Matrix, y: Float64Array, limit: number): Solution | undefined {
  const product = gram(x);
  const squares = symmetricEigen(product).values.reverse();
  const spectrum = significant(squares, x).map(Math.sqrt);
  if (spectrum.length < product.length || spectrum[0] > limit * spectrum[product.length - 1])
    return undefined;
  const moments = transpose(x).map((column) => dot(column, y));
  return { method: "normal", coefficients: solvePositiveDefinite(product, moments), spectrum };
}

/** Householder QR, unless the columns are dependent. */
export function byQr(x: Float64Array[], y: Float64Array): Solution | undefined {
  if (x.length < x[0].length) return undefined;
  const { Matrix, QrDecomposition } = mlMatrix();
  const qr = new QrDecomposition(x);
  // ml-matrix's own test of rank asks only whether R's diagonal is exactly 0.
  const spectrum = significant(singularValues(qr.upperTriangularMatrix.to2DArray()), x);
  if (spectrum.length < x[0].length) return undefined;
  return { method: "qr", coefficients: qr.solve(Matrix.columnVector(y)).to1DArray(), spectrum };
}

/** `β = Σ vₖ·(uₖ·y)/σₖ` over the singular values that count: the shortest of the best solutions. */
export function bySvd(x: Float64Array[], y: Float64Array): Solution {
  const svd = new (mlMatrix().SingularValueDecomposition)(x, { autoTranspose: true });
  const spectrum = significant(svd.diagonal, x);
  const left = transpose(svd.leftSingularVectors.to2DArray());
  const weights = Float64Array.from(spectrum, (value, k) => dot(left[k], y) / value);
  const coefficients = svd.rightSingularVectors.to2DArray().map((row) => dot(weights, new Float64Array(row)));
  return { method: "svd", coefficients, spectrum };
}
