import {
  allOf,
  anchor,
  atLeast,
  atMost,
  identical,
  logReal,
  property,
  relation,
  seeds,
  shuffled,
  withinRoundoff,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { dot } from "../arithmetic.ts";
import { apply, magnitudes, norm, transpose } from "./matrices.ts";
import { exactFit, type Fit, type Problem, problemOf, recipes, wholeProblems } from "./problems.ts";

const operation = "numerics.leastSquares";

/** What rounding may do to the coefficients by any route: a multiple of κ²u, of their size and that of y. */
function rounding({ condition, coefficients }: Fit, { x, y }: Problem) {
  const shortest = Math.min(...transpose(x).map(norm));
  return {
    condition: condition ** 2,
    factor: 32 * x.length,
    scale: (norm(coefficients) + norm(y)) / shortest,
  };
}

export const exactLeastSquares = property({
  id: "numerics.exact-least-squares",
  claim: "Each route finds the exact rational solution, with or without a ridge, to within its error bound.",
  conditions: "QR and SVD are allowed 32u(κ + κ²η), and the normal equations 32uκ²(1 + η) if they answer.",
  basis: "theorem",
  runs: 150,
  operations: [operation],
  source: wholeProblems(),
  async check(problem, { call }) {
    const { coefficients, lengths, penalties, bound } = exactFit(problem);
    const input = problem.method === "normal" && bound > 1e6 ? { ...problem, method: "qr" } : problem;
    const fit = await call<Fit>(operation, input);
    const unit = (beta: number[]) => beta.map((value, j) => value * lengths[j]);
    const residuals = apply(problem.x, coefficients).map((fitted, i) => problem.y[i] - fitted);
    const misfit = norm([...residuals, ...coefficients.map((value, j) => value * Math.sqrt(penalties[j]))]);
    const scale =
      (fit.method === "normal" ? bound ** 2 : bound) * norm(unit(coefficients)) + bound ** 2 * misfit;
    return allOf({
      coefficients: withinRoundoff(unit(fit.coefficients), unit(coefficients), { factor: 32, scale }),
      residuals: withinRoundoff(fit.residuals, residuals, { factor: 64, scale }),
      rank: identical(fit.rank, lengths.length),
      method: identical(fit.method, input.method ?? fit.method),
      condition: [
        atMost(fit.condition, bound, { rtol: 0.01 }),
        atLeast(fit.condition, bound / lengths.length, { rtol: 0.01 }),
      ],
    });
  },
});

export const residualIsOrthogonal = anchor({
  id: "numerics.residual-orthogonal",
  claim: "The residual is y − Xβ, and is orthogonal to every column.",
  basis: "theorem",
  operation,
  source: recipes(),
  input: problemOf,
  expect({ coefficients, residuals }: Fit, _, { x, y }) {
    // Every route is backward stable for the normal equations, and ‖X‖ = 1, so κ does not enter.
    const allowed = { factor: 32 * x.length, scale: norm(coefficients) + norm(y) };
    const rebuilt = x.map((row, i) => dot(row, coefficients) + residuals[i]);
    const zeros = coefficients.map(() => 0);
    return [
      withinRoundoff(rebuilt, y, allowed),
      withinRoundoff(apply(transpose(x), residuals), zeros, allowed),
    ];
  },
});

export const rowOrder = relation({
  id: "numerics.row-order",
  claim: "The order of the rows does not change the coefficients.",
  basis: "theorem",
  operation,
  source: recipes(),
  input: problemOf,
  change: seeds(),
  followUp: (problem, seed) => ({ ...problem, x: shuffled(problem.x, seed), y: shuffled(problem.y, seed) }),
  expect: (before: Fit, after, { input }) =>
    withinRoundoff(after.coefficients, before.coefficients, rounding(before, input)),
});

export const columnUnits = relation({
  id: "numerics.column-units",
  claim: "Scaling a column scales its coefficient inversely, and changes neither the rank nor the condition.",
  basis: "theorem",
  mustSucceed: true,
  operation,
  source: recipes(),
  input: problemOf,
  change: magnitudes(),
  followUp: (problem, by) => ({ ...problem, x: problem.x.map(([first, ...rest]) => [first * by, ...rest]) }),
  expect(before: Fit, after, { input, change }) {
    const [first, ...rest] = after.coefficients;
    const allowed = rounding(before, input);
    return allOf({
      coefficients: withinRoundoff([first * change, ...rest], before.coefficients, allowed),
      rank: identical(after.rank, before.rank),
      condition: withinRoundoff(after.condition, before.condition, { ...allowed, scale: undefined }),
    });
  },
});

export const ridgeShrinks = relation({
  id: "numerics.ridge-shrinks",
  claim: "A larger ridge gives shorter coefficients and a longer residual.",
  basis: "theorem",
  operation,
  source: fc.tuple(recipes(), logReal(1e-6, 1)),
  input: ([recipe, ridge]) => ({ ...problemOf(recipe), ridge }),
  change: logReal(1, 100),
  followUp: (problem, by) => ({ ...problem, ridge: problem.ridge * by }),
  expect(before: Fit, after, { input }) {
    const { condition, factor, scale } = rounding(before, input);
    const atol = factor * condition * scale * Number.EPSILON;
    return [
      atMost(norm(after.coefficients), norm(before.coefficients), { atol }),
      atLeast(norm(after.residuals), norm(before.residuals), { atol }),
    ];
  },
});
