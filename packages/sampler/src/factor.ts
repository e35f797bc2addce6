// The warm-up's small factorisations. A general eigensolver took longer to compile than a whole chain takes to run.
import { dot } from "@mmm/numerics";

/** The rows of the lower Cholesky factor. A pivot that rounding has eaten is kept just positive. */
export function cholesky(size: number, entry: (i: number, j: number) => number): Float64Array[] {
  const rows: Float64Array[] = [];
  for (let i = 0; i < size; i++) {
    const row = new Float64Array(size);
    for (let j = 0; j < i; j++) row[j] = (entry(i, j) - dot(row, rows[j])) / rows[j][j];
    row[i] = Math.sqrt(Math.max(entry(i, i) - dot(row, row), entry(i, i) * Number.EPSILON));
    rows.push(row);
  }
  return rows;
}

export const transposed = (rows: readonly Float64Array[]) =>
  rows.map((_, j) => rows[j].map((_, i) => rows[i][j]));

/** A metric needs no more digits than this. */
const TOLERANCE = 1e-4;
const MAX_SWEEPS = 30;

/** Turns two vectors in their plane until they are orthogonal. Says whether they had to move. */
function rotate(a: Float64Array, b: Float64Array): boolean {
  let aa = 0;
  let bb = 0;
  let ab = 0;
  for (let i = 0; i < a.length; i++) {
    aa += a[i] * a[i];
    bb += b[i] * b[i];
    ab += a[i] * b[i];
  }
  if (!(ab * ab > TOLERANCE * TOLERANCE * aa * bb)) return false;
  const angle = Math.atan((2 * ab) / (aa - bb)) / 2;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  for (let i = 0; i < a.length; i++) {
    const first = a[i];
    a[i] = cos * first + sin * b[i];
    b[i] = cos * b[i] - sin * first;
  }
  return true;
}

/** One-sided Jacobi: a matrix's columns become its left singular vectors, each times its singular value. */
export function orthogonalise(columns: readonly Float64Array[]): void {
  for (let sweep = 0, moved = true; moved && sweep < MAX_SWEEPS; sweep++) {
    moved = false;
    for (let i = 1; i < columns.length; i++)
      for (let j = 0; j < i; j++) moved = rotate(columns[i], columns[j]) || moved;
  }
}
