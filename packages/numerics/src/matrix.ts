import { createRequire } from "node:module";
import type * as MlMatrix from "ml-matrix";
import { dot } from "./vectors.ts";

/** A matrix as its rows. */
export type Matrix = readonly ArrayLike<number>[];

let loaded: typeof MlMatrix | undefined;

/** ml-matrix, loaded on first use: a thread that only draws random numbers should not pay for it. */
export function mlMatrix(): typeof MlMatrix {
  loaded ??= createRequire(import.meta.url)("ml-matrix") as typeof MlMatrix;
  return loaded;
}

/** Refuses what would hang ml-matrix or pass through it unnoticed: a wrong length, NaN and infinities. */
export function checkVector(values: ArrayLike<number>, length: number, name: string): void {
  if (values.length !== length) {
    throw new RangeError(`${name} has ${values.length} entries, and needs ${length}.`);
  }
  for (let i = 0; i < length; i++) {
    if (!Number.isFinite(values[i])) throw new RangeError(`${name} has ${values[i]} at index ${i}.`);
  }
}

/** Refuses a matrix that is empty, ragged or not finite. */
export function checkMatrix(matrix: Matrix): void {
  if (!matrix[0]?.length) throw new RangeError("The matrix is empty.");
  for (const [i, row] of matrix.entries()) checkVector(row, matrix[0].length, `Row ${i}`);
}

/** Refuses a matrix that is not square or not finite. */
export function checkSquare(matrix: Matrix): void {
  for (const [i, row] of matrix.entries()) checkVector(row, matrix.length, `Row ${i}`);
}

/** The largest magnitude, or 1 if all are 0. Dividing by it keeps squares from overflowing or vanishing. */
export function scaleOf(matrix: Matrix): number {
  let largest = 0;
  for (const row of matrix)
    for (let j = 0; j < row.length; j++) largest = Math.max(largest, Math.abs(row[j]));
  return largest || 1;
}

/** The Euclidean length, at any scale. */
export function norm(values: Float64Array): number {
  const scale = scaleOf([values]);
  const scaled = values.map((value) => value / scale);
  return scale * Math.sqrt(dot(scaled, scaled));
}

export function transpose(matrix: Matrix): Float64Array[] {
  return Array.from(matrix[0], (_, j) => new Float64Array(matrix.map((row) => row[j])));
}

/** `XᵀX`, which is symmetric bit for bit. */
export function gram(matrix: Matrix): number[][] {
  checkMatrix(matrix);
  const columns = transpose(matrix);
  return columns.map((a) => columns.map((b) => dot(a, b)));
}
