import { symmetricEigen } from "@mmm/numerics";

/**
 * A square root `A` of the inverse mass matrix: a full block over the first `dense` coordinates, and a diagonal
 * over the rest. The sampler moves by `A · momentum`, with a standard normal momentum.
 */
export interface Metric {
  readonly dense: number;
  /** Symmetric, row by row. `A` is `diag(scale) · block`. */
  readonly block: Float64Array;
  readonly scale: Float64Array;
}

export function unitMetric(dimension: number): Metric {
  return { dense: 0, block: new Float64Array(0), scale: new Float64Array(dimension).fill(1) };
}

type Square = number[][];

function product(a: Square, b: Square): Square {
  return a.map((row) => {
    const result = row.map(() => 0);
    for (let k = 0; k < row.length; k++) for (let j = 0; j < row.length; j++) result[j] += row[k] * b[k][j];
    return result;
  });
}

/** The powers of a positive definite matrix. */
function powersOf(matrix: Square): (exponent: number) => Square {
  const { values, vectors } = symmetricEigen(matrix);
  const floor = values[values.length - 1] * Number.EPSILON;
  return (exponent) => {
    const powers = values.map((value) => Math.max(value, floor) ** exponent);
    return product(
      values.map((_, i) => vectors.map((vector, k) => vector[i] * powers[k])),
      vectors,
    );
  };
}

/** Coordinate `i` of every row, less its mean. */
function centred(rows: readonly Float64Array[], i: number): Float64Array {
  const column = new Float64Array(rows.length);
  let mean = 0;
  for (let n = 0; n < rows.length; n++) mean += rows[n][i] / rows.length;
  for (let n = 0; n < rows.length; n++) column[n] = rows[n][i] - mean;
  return column;
}

function covariance(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let n = 0; n < a.length; n++) sum += a[n] * b[n];
  return sum / a.length;
}

/** Added to both covariances, so that a direction which the draws have not explored keeps its diagonal scale. */
const RIDGE = 1e-4;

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
  if (dense < 2 || positions.length < 2 * dense) return { ...unitMetric(0), scale };

  const gram = (columns: Float64Array[]) =>
    columns.map((a, i) => columns.map((b, j) => covariance(a, b) + (i === j ? RIDGE : 0)));
  const pull = powersOf(gram(g));
  const [root, inverseRoot] = [pull(0.5), pull(-0.5)];
  const middle = powersOf(product(product(root, gram(x)), root))(0.5);
  const sigma = product(product(inverseRoot, middle), inverseRoot);
  return { dense, block: new Float64Array(powersOf(sigma)(0.5).flat()), scale };
}
