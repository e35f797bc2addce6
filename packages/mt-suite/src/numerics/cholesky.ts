import {
  allOf,
  anchor,
  identical,
  listOf,
  randomFrom,
  refusal,
  seeds,
  withinRoundoff,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { apply, norm, type Rows, table, transpose } from "./matrices.ts";
import { solveExactly } from "./problems.ts";

const operation = "numerics.cholesky";

/** A lower triangle of whole numbers with a positive diagonal. */
function triangle(size: number, seed: number): Rows {
  const random = randomFrom(seed);
  return table(size, size, (i, j) => (j > i ? 0 : j === i ? 1 + random.below(4) : random.below(7) - 3));
}

const timesTranspose = (lower: Rows) => lower.map((row) => apply(lower, row));

export const exactCholesky = anchor({
  id: "numerics.exact-cholesky",
  claim: "LLᵀ has the factor L, and the exact rational inverse and solution, in whatever units each row has.",
  conditions: "An antisymmetric part may be added, and is ignored.",
  basis: "theorem",
  mustSucceed: true,
  runs: 100,
  operation,
  source: fc.record({
    powers: listOf(fc.integer({ min: -100, max: 100 }), 1, 4),
    skew: fc.nat(1),
    seed: seeds(),
  }),
  input({ powers, skew, seed }) {
    const a = timesTranspose(triangle(powers.length, seed));
    return {
      a: a.map((row, i) => row.map((entry, j) => (entry + skew * (i - j)) * 2 ** (powers[i] + powers[j]))),
      b: powers.map((power, i) => (i + 1) * 2 ** power),
    };
  },
  expect(output: { lower: Rows; inverse: Rows; solution: number[] }, { powers, seed }) {
    const lower = triangle(powers.length, seed);
    const a = timesTranspose(lower);
    const { inverse, solution } = solveExactly(
      a,
      powers.map((_, i) => i + 1),
    );
    const allowed = { condition: norm(a.flat()) * norm(inverse.flat()), factor: 8 * a.length };
    const inUnits = (row: number[], power: number) => row.map((entry, j) => entry * 2 ** (power + powers[j]));
    return allOf({
      lower: identical(
        output.lower.map((row, i) => row.map((entry) => entry / 2 ** powers[i])),
        lower,
      ),
      solution: withinRoundoff(inUnits(output.solution, 0), solution, allowed),
      inverse: withinRoundoff(
        output.inverse.map((row, i) => inUnits(row, powers[i])),
        inverse,
        allowed,
      ),
      symmetric: identical(output.inverse, transpose(output.inverse)),
    });
  },
});

export const notPositiveDefinite = refusal({
  id: "numerics.not-positive-definite",
  claim: "A matrix that is singular or indefinite, or within rounding of being so, has no Cholesky factor.",
  basis: "theorem",
  operation,
  source: fc.record({
    size: fc.integer({ min: 1, max: 4 }),
    /** The last pivot, as a share of its diagonal entry. */
    pivot: fc.constantFrom(0, -0.5, 2 ** -50),
    seed: seeds(),
  }),
  input({ size, pivot, seed }) {
    const lower = triangle(size, seed);
    lower[size - 1][size - 1] = 0;
    const a = timesTranspose(lower);
    a[size - 1][size - 1] *= 1 + pivot;
    return { a, b: a.map(() => 1) };
  },
  mentions: ({ size }) => ["positive definite", `row ${size - 1}`],
});
