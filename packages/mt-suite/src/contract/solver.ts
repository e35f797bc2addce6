import { atMost, type Contract, identical, type Loop, withinRoundoff } from "@mmm/metamorphic";
import fc from "fast-check";
import { dot } from "../arithmetic.ts";
import { designs, norm, type Rows, table, transpose } from "../numerics/matrices.ts";
import { type Fit, type Problem, problemOf, recipes, wholeProblems } from "../numerics/problems.ts";

type Args = [x: Rows, y: number[], options: Pick<Problem, "method" | "ridge">];

const argsOf = ({ x, y, ...options }: Problem): Args => [x, y, options];
export const problems = fc
  .oneof(recipes().map(problemOf), wholeProblems())
  .map((problem) => argsOf(areWellApart(problem.x) ? problem : { ...problem, method: undefined }));

/** Cholesky's loop is on the route by the normal equations. */
export const loopProblems = designs(100).map((design) =>
  argsOf(problemOf({ design, noise: 0.1, method: "normal" })),
);

const penaltiesOf = ([x, , { ridge = 0 }]: Args) =>
  x[0].map((_, j) => (Array.isArray(ridge) ? ridge[j] : ridge));

function unitColumns(x: Rows): Rows {
  return transpose(x).map((column) => column.map((entry) => entry / (norm(column) || 1)));
}

/** By the volume that the unit columns span, from Gram–Schmidt. Their least singular value is at least that over √e. */
function areWellApart(x: Rows): boolean {
  const done: Rows = [];
  for (const column of unitColumns(x)) {
    const without = (rest: number[], other: number[]) =>
      rest.map((entry, i) => entry - (dot(rest, other) / dot(other, other)) * other[i]);
    done.push(done.reduce(without, column));
  }
  return done.reduce((volume, rest) => volume * norm(rest), 1) > 1e-5;
}

/** Every route is backward stable for the normal equations of the scaled columns, so κ does not enter. */
function rounding({ coefficients }: Fit, args: Args) {
  const [x, y] = args;
  const penalties = penaltiesOf(args);
  const lengths = transpose(x).map((column, j) => Math.hypot(...column, Math.sqrt(penalties[j])));
  const scale = dot(lengths, coefficients.map(Math.abs)) + norm(y);
  return { lengths, penalties, allowed: { factor: 32 * (x.length + lengths.length), scale } };
}

export const contract: Contract<Args, Fit> = {
  name: "leastSquares",
  requires: {
    "the matrix is a rectangle, with a target for each row": (x, y) =>
      x[0]?.length > 0 && x.length === y.length && x.every((row) => row.length === x[0].length),
    "every number is finite": (x, y) => [...x.flat(), ...y].every(Number.isFinite),
    "no ridge is negative": (...args) => penaltiesOf(args).every((penalty) => penalty >= 0),
    "the columns are well apart, if QR or the normal equations are asked for": (x, _, { method }) =>
      method === undefined || method === "svd" || areWellApart(x),
  },
  ensures: {
    "there is a coefficient for each column, and a residual for each row": (fit, [x]) =>
      identical([fit.coefficients.length, fit.residuals.length], [x[0].length, x.length]),
    "the residuals are y − Xβ": (fit, old) =>
      withinRoundoff(
        fit.residuals,
        old[0].map((row, i) => old[1][i] - dot(row, fit.coefficients)),
        rounding(fit, old).allowed,
      ),
    "the loss has no slope at β": (fit, old) => {
      const { lengths, penalties, allowed } = rounding(fit, old);
      return transpose(old[0]).map((column, j) => {
        const slope = dot(column, fit.residuals) - penalties[j] * fit.coefficients[j];
        return withinRoundoff(slope / (lengths[j] || 1), 0, allowed);
      });
    },
    "the rank is at most the number of columns": ({ rank }, [x]) => atMost(rank, x[0].length),
    "a method that was asked for is the one taken": (fit, [, , { method }]) =>
      identical(fit.method, method ?? fit.method),
  },
};

export const loop: Loop<{ readonly matrix: Rows; readonly lower: Rows }, Args> = {
  name: "Cholesky's loop over rows",
  invariants: {
    "A is the Gram matrix of the unit columns": ({ matrix }, { args: [x] }) => {
      const columns = unitColumns(x);
      const gram = columns.map((a) => columns.map((b) => dot(a, b)));
      // Each side scales two columns, and sums a product for each row.
      return withinRoundoff(matrix, gram, { factor: 8 * (x.length + 2), scale: 1 });
    },
    "L is lower triangular, and 0 past the finished rows": ({ lower }, { count }) =>
      lower.every((row, i) => row.every((entry, j) => (i < count && j <= i) || entry === 0)),
    // Higham: |LLᵀ − A| ≤ (n + 1)·u·√(aᵢᵢaⱼⱼ), and forming the product here rounds as much again.
    "LLᵀ = A on the finished rows": ({ matrix, lower }, { count }) =>
      withinRoundoff(
        table(count, count, (i, j) => dot(lower[i], lower[j])),
        table(count, count, (i, j) => matrix[i][j]),
        { factor: 4 * (matrix.length + 1), scale: 1 },
      ),
  },
  measure: ({ lower }) => lower.filter((row, i) => !(row[i] > 0)).length,
};
