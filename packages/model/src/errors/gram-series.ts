import {
  type Kernel,
  type Matrix,
  matrixOf,
  repeated,
  rowOf,
  stack,
  type Vector,
  vectorOf,
} from "../kernel/kernel.ts";

/**
 * `λ / (λ + κ)` has no singularity nearer than π to the axis of `u = log(1 + κ / least λ)`. So over a cell of this width
 * in `u`, this many terms of its Chebyshev series reach 10⁻¹⁵.
 */
const WIDTH = 1.5;
const TERMS = 17;
/** The cells whose series are kept. A posterior seldom spans as many. */
const KEPT = 6;
const ANGLES = Float64Array.from({ length: TERMS }, (_, j) => ((j + 0.5) * Math.PI) / TERMS);

/** The matrices that it takes from a kernel. */
export const SERIES_TABLES = KEPT * (TERMS + 1);

/**
 * `Σ (edge · λ + rest · λ / (λ + κ)) · table`, over the `points` λ and their rows of `tables`. Only `κ` enters other than
 * linearly, so a short series in it stands in for all the tables.
 */
export function createGramSeries(kernel: Kernel, points: readonly number[], tables: Matrix) {
  const least = Math.min(...points, 4);
  const { width } = tables;
  const all = kernel.allocate(SERIES_TABLES * width);
  const slots = Array.from({ length: KEPT }, (_, i) => ({
    cell: -1,
    /** The series' coefficients, and last `Σ λ · table`. */
    matrix: matrixOf(vectorOf(all.subarray(i * (TERMS + 1) * width)), TERMS + 1, width),
  }));
  const cosines = stack(
    kernel,
    Array.from(ANGLES, (_, k) => ANGLES.map((angle) => ((k === 0 ? 1 : 2) / TERMS) * Math.cos(k * angle))),
    TERMS,
  );
  const atNodes = matrixOf(kernel.allocate(TERMS * points.length), TERMS, points.length);
  const [ofPoints, weights, sums] = [points.length, TERMS + 1, TERMS + 1].map(kernel.allocate);
  /** The Chebyshev polynomials at the last `κ`, and their derivatives in it. */
  const [heights, slopes] = [0, 1].map(() => new Float64Array(TERMS));
  let current = slots[0].matrix;

  function expand(cell: number, matrix: Matrix): void {
    for (let j = 0; j < TERMS; j++) {
      const kappa = least * Math.expm1(WIDTH * (cell + (1 + Math.cos(ANGLES[j])) / 2));
      for (let m = 0; m < points.length; m++)
        atNodes.values[j * points.length + m] = points[m] / (points[m] + kappa);
    }
    for (let k = 0; k <= TERMS; k++) {
      if (k < TERMS) kernel.combine(ofPoints, rowOf(cosines, k), atNodes);
      else ofPoints.set(points);
      kernel.combine(rowOf(matrix, k), ofPoints, tables);
    }
  }

  return {
    /** From `contract`: the dot product's derivatives in `edge` and `rest`, and in `κ` at a `rest` of 1. */
    byEdge: 0.5,
    byRest: 0.5,
    byKappa: 0.5,
    write(edge: number, rest: number, kappa: number, out: Vector): void {
      const place = Math.log1p(kappa / least) / WIDTH;
      const cell = Number.isFinite(place) ? Math.floor(place) : 0;
      const slot = slots[cell % KEPT];
      if (slot.cell !== cell) expand(cell, slot.matrix);
      slot.cell = cell;
      current = slot.matrix;
      const x = 2 * (place - cell) - 1;
      heights[0] = 1;
      heights[1] = x;
      slopes[1] = 2 / (WIDTH * (kappa + least));
      for (let k = 2; k < TERMS; k++) {
        heights[k] = 2 * x * heights[k - 1] - heights[k - 2];
        slopes[k] = 2 * (x * slopes[k - 1] + slopes[1] * heights[k - 1]) - slopes[k - 2];
      }
      for (let k = 0; k < TERMS; k++) weights[k] = rest * heights[k];
      weights[TERMS] = edge;
      kernel.combine(out, weights, current);
    },
    /** Differentiates the dot product of what was last written with `against`. */
    contract(against: Vector): void {
      kernel.dots(sums, current, repeated(against, TERMS + 1));
      let byRest = 0;
      let byKappa = 0;
      for (let k = 0; k < TERMS; k++) {
        byRest += heights[k] * sums[k];
        byKappa += slopes[k] * sums[k];
      }
      this.byEdge = sums[TERMS];
      this.byRest = byRest;
      this.byKappa = byKappa;
    },
  };
}
