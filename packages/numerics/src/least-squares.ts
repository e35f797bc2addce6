import { checkMatrix, checkVector, type Matrix, norm, scaleOf, transpose } from "./matrix.ts";
import { byNormalEquations, byQr, bySvd, type Solution } from "./routes.ts";
import { expectedDigits } from "./tolerance.ts";
import { dot } from "./vectors.ts";

export interface LeastSquaresOptions {
  /** By default, the cheapest that is safe. A method that is named, and cannot answer, throws a RangeError. */
  readonly method?: "normal" | "qr" | "svd";
  /** Adds `Σ ridgeⱼ·βⱼ²` to the loss. Give one for each column to leave some, such as an intercept, free. */
  readonly ridge?: number | ArrayLike<number>;
}

/** Rank, condition and digits are those of the columns scaled to unit length, so units change none of them. */
export interface LeastSquaresFit {
  readonly coefficients: number[];
  /** `y − Xβ`. */
  readonly residuals: number[];
  /** The route that was taken. */
  readonly method: "normal" | "qr" | "svd";
  /** Below the number of columns, many solutions fit equally well, and this is the shortest once scaled. */
  readonly rank: number;
  /** κ, with any ridge included. Infinite where the columns are dependent. */
  readonly condition: number;
  /** The decimal digits to expect in the scaled coefficients, taken as a vector. */
  readonly digits: number;
}

/** Up to this κ the normal equations keep 12 digits, and cost about half as much as QR. */
const NORMAL_IS_SAFE = 100;

function solve(x: Float64Array[], y: Float64Array, method: LeastSquaresOptions["method"]): Solution {
  if (method === undefined) return byNormalEquations(x, y, NORMAL_IS_SAFE) ?? byQr(x, y) ?? bySvd(x, y);
  const refuse = (reason: string): never => {
    throw new RangeError(reason);
  };
  switch (method) {
    case "normal":
      return byNormalEquations(x, y, Infinity) ?? refuse('XᵀX has lost the answer to rounding. Use "qr".');
    case "qr":
      return byQr(x, y) ?? refuse('The columns are dependent. Use "svd", or a ridge.');
    case "svd":
      return bySvd(x, y);
    default:
      return refuse(`There is no method "${method}". Use "normal", "qr" or "svd".`);
  }
}

/** A ridge is ordinary least squares with one more row, `√ridgeⱼ·eⱼ`, for each column that it penalises. */
function ridgeRows(ridge: number | ArrayLike<number>, columns: number): number[][] {
  const penalties =
    typeof ridge === "number" ? Array.from({ length: columns }, () => ridge) : Array.from(ridge);
  checkVector(penalties, columns, "The ridge");
  if (penalties.some((penalty) => penalty < 0)) throw new RangeError("The ridge must not be negative.");
  return penalties.flatMap((penalty, j) =>
    penalty > 0 ? [penalties.map((_, k) => (k === j ? Math.sqrt(penalty) : 0))] : [],
  );
}

/** The `β` that minimises `‖Xβ − y‖²`, with the route taken and how far to trust the answer. */
export function leastSquares(
  matrix: Matrix,
  target: ArrayLike<number>,
  options: LeastSquaresOptions = {},
): LeastSquaresFit {
  checkMatrix(matrix);
  checkVector(target, matrix.length, "The target");
  const extra = ridgeRows(options.ridge ?? 0, matrix[0].length);
  const rows = [...matrix, ...extra];
  const lengths = transpose(rows).map((column) => norm(column) || 1);
  const size = scaleOf([target]);
  const x = rows.map((row) => new Float64Array(lengths.map((length, j) => row[j] / length)));
  const y = new Float64Array([...Array.from(target, (value) => value / size), ...extra.map(() => 0)]);

  const { method, coefficients, spectrum } = solve(x, y, options.method);
  const beta = new Float64Array(coefficients);
  const residuals = y.map((value, i) => value - dot(x[i], beta));
  const rank = spectrum.length;
  const kappa = spectrum[0] / spectrum[rank - 1];
  // Wedin: a stable method errs by u·(κ + κ²η), with η the relative residual. Forming XᵀX makes the κ a κ².
  const eta = norm(residuals) / (spectrum[0] * norm(beta));
  const sensitivity = (method === "normal" ? kappa ** 2 : kappa) + kappa ** 2 * eta;
  return {
    coefficients: coefficients.map((value, j) => (value / lengths[j]) * size),
    residuals: Array.from(residuals.subarray(0, matrix.length), (value) => value * size),
    method,
    rank,
    condition: rank < lengths.length ? Infinity : kappa,
    // Where X or y is all zeros the sensitivity is 0/0, and the answer, 0, is exact.
    digits: expectedDigits(sensitivity || 1),
  };
}
