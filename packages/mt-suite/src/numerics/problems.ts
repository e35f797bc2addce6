import { listOf, logReal, randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import type { Fraction } from "mathjs";
import { dot } from "../arithmetic.ts";
import { exact } from "../exact.ts";
import { apply, type Design, designs, matrixOf, normals, type Rows, table, transpose } from "./matrices.ts";

export type Method = "normal" | "qr" | "svd";

export interface Problem {
  readonly x: Rows;
  readonly y: number[];
  readonly method?: Method;
  readonly ridge?: number | number[];
}

export interface Fit {
  readonly coefficients: number[];
  readonly residuals: number[];
  readonly method: Method;
  readonly rank: number;
  readonly condition: number;
  readonly digits: number;
}

const methods = () => fc.constantFrom<Method | undefined>(undefined, "normal", "qr", "svd");

/** Problems with κ ≤ 10⁴, which every method can answer. */
export function recipes(): fc.Arbitrary<{ design: Design; noise: number; method?: Method }> {
  return fc.record({ design: designs(1e4), noise: logReal(1e-6, 1), method: methods() });
}

export function problemOf({
  design,
  noise,
  method,
}: {
  design: Design;
  noise: number;
  method?: Method;
}): Problem {
  const random = randomFrom(design.seed + 1);
  const x = matrixOf(design);
  const y = apply(x, normals(design.columns, random)).map((value) => value + noise * random.normal());
  return { x, y, method };
}

/** Whole numbers, which fractions hold exactly. Every column is a small step from `closeness` times one vector. */
export function wholeProblems(): fc.Arbitrary<Problem> {
  const penalty = fc.nat(9);
  return fc
    .record({
      columns: fc.integer({ min: 1, max: 3 }),
      spareRows: fc.nat(3),
      closeness: logReal(1, 1e5).map(Math.floor),
      noisy: fc.boolean(),
      ridge: fc.oneof(fc.constant(undefined), fc.constant(0), penalty, listOf(penalty, 3)),
      method: methods(),
      seed: seeds(),
    })
    .map(({ columns, spareRows, closeness, noisy, ridge, method, seed }) => {
      const random = randomFrom(seed);
      const small = () => random.below(9) - 4;
      // The first row, and the triangle under it, make the columns independent whatever is drawn.
      const shared = Array.from({ length: columns + spareRows }, (_, i) => (i === 0 ? 1 : small()));
      const step = (i: number, j: number) => (j === 0 || i < j ? 0 : i === j ? 1 + random.below(4) : small());
      const x = table(shared.length, columns, (i, j) => closeness * shared[i] + step(i, j));
      const beta = x[0].map(() => 1 + random.below(5));
      const y = apply(x, beta).map((value) => value + (noisy ? closeness * small() : 0));
      return { x, y, method, ridge: Array.isArray(ridge) ? ridge.slice(0, columns) : ridge };
    });
}

/** The exact inverse of a matrix of whole numbers, and the exact solution for `b`, rounded once at the end. */
export function solveExactly(a: Rows, b: readonly number[]): { inverse: Rows; solution: number[] } {
  const math = exact();
  const fractions = (row: readonly number[]) => row.map((entry) => math.fraction(entry));
  const inverse = math.inv(a.map(fractions)) as Fraction[][];
  const solution = math.multiply(inverse, fractions(b)) as Fraction[];
  return { inverse: inverse.map((row) => row.map(Number)), solution: solution.map(Number) };
}

/** The exact coefficients; the columns' lengths; and a bound, at most n times too high, on their κ once scaled. */
export function exactFit({ x, y, ridge = 0 }: Problem) {
  const columns = transpose(x);
  const penalties = columns.map((_, j) => (Array.isArray(ridge) ? ridge[j] : ridge));
  const gram = columns.map((a, i) => columns.map((b, j) => dot(a, b) + (i === j ? penalties[i] : 0)));
  const { inverse, solution } = solveExactly(gram, apply(columns, y));
  const trace = gram.reduce((sum, row, j) => sum + row[j] * inverse[j][j], 0);
  const lengths = gram.map((row, j) => Math.sqrt(row[j]));
  return { coefficients: solution, lengths, penalties, bound: Math.sqrt(columns.length * trace) };
}
