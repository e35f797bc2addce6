import { dot, pow } from "@mmm/numerics";
import { cholesky, orthogonalise, transposed } from "./factor.ts";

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

/** A metric with no correlations. It still fills its block, so the sampler runs the same code from the first step. */
export function diagonalMetric(scale: Float64Array, dense = 0): Metric {
  const block = new Float64Array(dense * dense);
  for (let i = 0; i < dense; i++) block[i * dense + i] = scale[i];
  return { dense, block, scale };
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

/**
 * Within one Gaussian peak, a coordinate's variance is 1 over its gradient's. The rest is put down to the peaks' distance. Peaks
 * of unequal widths raise the gradient's kurtosis above 3. The scale then suits the narrow ones, which limit every step.
 */
function withinPeak(moves: Float64Array, pulls: Float64Array): Float64Array {
  const variance = covariance(pulls, pulls);
  const excess = covariance(moves, moves) * variance;
  const squares = pulls.map((value) => value * value);
  const unequal = Math.max(covariance(squares, squares) / (3 * variance * variance), 1);
  return excess > 1 ? moves.map((value) => value / (Math.min(unequal, excess) * Math.sqrt(excess))) : moves;
}

/** Added to both covariances, so that a direction which the draws have not explored keeps its diagonal scale. */
const RIDGE = 1e-4;

/** With `Cov(g) = G·Gᵀ`, `Cov(x) = X·Xᵀ` and `Gᵀ·X = U·S·Vᵀ`, the rows of `G⁻ᵀ·U·√S`, a square root of Σ. */
function balance(x: readonly Float64Array[], g: readonly Float64Array[]): Float64Array[] {
  const [moves, pulls] = [x, g].map((columns) =>
    transposed(
      cholesky(columns.length, (i, j) => covariance(columns[i], columns[j]) + (i === j ? RIDGE : 0)),
    ),
  );
  const columns = moves.map((move) => move.map((_, i) => dot(pulls[i], move)));
  orthogonalise(columns);
  return transposed(
    columns.map((column) => {
      const solved = new Float64Array(column.length);
      const factor = pow(dot(column, column), -0.25);
      for (let i = column.length - 1; i >= 0; i--)
        solved[i] = (factor * column[i] - dot(pulls[i], solved)) / pulls[i][i];
      return solved;
    }),
  );
}

/**
 * The metric that brings the target closest to a standard normal in Fisher divergence: the Σ that solves
 * `Σ · Cov(gradient) · Σ = Cov(position)`. For a Gaussian it is exact from any points that span the space, so a
 * short warm-up is enough.
 */
export function learnMetric(
  positions: readonly Float64Array[],
  gradients: readonly Float64Array[],
  previous: Metric,
  peaked: readonly number[] = [],
): Metric {
  const { dense } = previous;
  const x: Float64Array[] = [];
  const g: Float64Array[] = [];
  const scale = previous.scale.map((before, i) => {
    const pulls = centred(gradients, i);
    const moves = peaked.includes(i) ? withinPeak(centred(positions, i), pulls) : centred(positions, i);
    const learnt = pow(covariance(moves, moves) / covariance(pulls, pulls), 0.25);
    const chosen = learnt > 0 && learnt < Infinity ? learnt : before;
    if (i < dense) {
      x.push(moves.map((value) => value / chosen));
      g.push(pulls.map((value) => value * chosen));
    }
    return chosen;
  });
  if (dense < 2 || positions.length < 2 * dense) return diagonalMetric(scale, dense);

  const root = balance(x, g);
  const block = new Float64Array(dense * dense);
  const rows = cholesky(dense, (i, j) => scale[i] * scale[j] * dot(root[i], root[j]));
  for (const [i, row] of rows.entries()) block.set(row, i * dense);
  return { dense, block, scale };
}
