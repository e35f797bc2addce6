import { symmetricEigen } from "@mmm/numerics";
import { dot } from "./target.ts";

/**
 * A square root `A` of the inverse mass matrix: a full block over the first `dense` coordinates, and a diagonal
 * over the rest. The sampler moves by `A · momentum`, with a standard normal momentum.
 */
export interface Metric {
  readonly dense: number;
  /** Lower triangular, row by row. */
  readonly block: Float64Array;
  /** Every coordinate's own scale, which is the diagonal past the block. */
  readonly scale: Float64Array;
}

export function unitMetric(dimension: number): Metric {
  return { dense: 0, block: new Float64Array(0), scale: new Float64Array(dimension).fill(1) };
}

/** Coordinate `i` of every row, less its mean. */
function centred(rows: readonly Float64Array[], i: number): Float64Array {
  const column = new Float64Array(rows.length);
  let mean = 0;
  for (let n = 0; n < rows.length; n++) mean += rows[n][i] / rows.length;
  for (let n = 0; n < rows.length; n++) column[n] = rows[n][i] - mean;
  return column;
}

const covariance = (a: Float64Array, b: Float64Array) => dot(a, b) / a.length;

/** The rows of the lower Cholesky factor. A pivot that rounding has eaten is kept just positive. */
function cholesky(size: number, entry: (i: number, j: number) => number): Float64Array[] {
  const rows: Float64Array[] = [];
  for (let i = 0; i < size; i++) {
    const row = new Float64Array(size);
    for (let j = 0; j < i; j++) row[j] = (entry(i, j) - dot(row, rows[j])) / rows[j][j];
    row[i] = Math.sqrt(Math.max(entry(i, i) - dot(row, row), entry(i, i) * Number.EPSILON));
    rows.push(row);
  }
  return rows;
}

const transposed = (rows: readonly Float64Array[]) => rows.map((_, j) => rows[j].map((_, i) => rows[i][j]));

/** Added to both covariances, so that a direction which the draws have not explored keeps its diagonal scale. */
const RIDGE = 1e-4;

/** With `Cov(g) = L·Lᵀ` and `Lᵀ·Cov(x)·L = V·Λ·Vᵀ`, the rows of `L⁻ᵀ·V·Λ^¼`, which is a square root of Σ. */
function balance(x: readonly Float64Array[], g: readonly Float64Array[]): Float64Array[] {
  const ridged = (columns: readonly Float64Array[], i: number, j: number) =>
    covariance(columns[i], columns[j]) + (i === j ? RIDGE : 0);
  const upper = transposed(cholesky(g.length, (i, j) => ridged(g, i, j)));
  const moves = upper.map((row, i) => row.map((_, j) => ridged(x, i, j)));
  const half = upper.map((row) => row.map((_, j) => dot(row, moves[j])));
  const { values, vectors } = symmetricEigen(half.map((row) => row.map((_, j) => dot(row, upper[j]))));
  const floor = values[values.length - 1] * Number.EPSILON;
  const columns = vectors.map((vector, k) => {
    const column = new Float64Array(vector.length);
    const length = Math.max(values[k], floor) ** 0.25;
    for (let i = column.length - 1; i >= 0; i--)
      column[i] = (length * vector[i] - dot(upper[i], column)) / upper[i][i];
    return column;
  });
  return transposed(columns);
}

/**
 * The metric that brings the target closest to a standard normal in Fisher divergence: the Σ that solves
 * `Σ · Cov(gradient) · Σ = Cov(position)`. For a Gaussian it is exact from any points that span the space, so a
 * short warm-up is enough.
 */
export function learnMetric(
  positions: readonly Float64Array[],
  gradients: readonly Float64Array[],
  dense: number,
  previous: Metric,
): Metric {
  const x: Float64Array[] = [];
  const g: Float64Array[] = [];
  const scale = previous.scale.map((before, i) => {
    const moves = centred(positions, i);
    const pulls = centred(gradients, i);
    const learnt = (covariance(moves, moves) / covariance(pulls, pulls)) ** 0.25;
    const chosen = learnt > 0 && learnt < Infinity ? learnt : before;
    if (i < dense) {
      x.push(moves.map((value) => value / chosen));
      g.push(pulls.map((value) => value * chosen));
    }
    return chosen;
  });
  if (dense < 2 || positions.length < 2 * dense) return { dense: 0, block: new Float64Array(0), scale };

  const root = balance(x, g);
  const block = new Float64Array(dense * dense);
  const rows = cholesky(dense, (i, j) => scale[i] * scale[j] * dot(root[i], root[j]));
  for (const [i, row] of rows.entries()) block.set(row, i * dense);
  return { dense, block, scale };
}
