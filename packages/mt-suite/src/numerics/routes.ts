import {
  allOf,
  anchor,
  atMost,
  close,
  identical,
  logReal,
  randomFrom,
  real,
  refusal,
  seeds,
  UNIT_ROUNDOFF,
  withinRoundoff,
} from "@mmm/metamorphic";
import fc from "fast-check";
import {
  type Design,
  designs,
  magnitudes,
  matrixOf,
  norm,
  normals,
  orthogonal,
  table,
  transpose,
} from "./matrices.ts";
import type { Fit, Problem } from "./problems.ts";

const operation = "numerics.leastSquares";

/**
 * Two unit columns at an angle θ have κ = cot(θ/2) and σ₁ = √2·cos(θ/2). `y` is their sum, so β = (1, 1), plus a
 * residual at right angles to both.
 */
function pair(condition: number, residual: number, seed: number): Problem {
  const [along, across, away] = orthogonal(4, randomFrom(seed));
  const half = Math.atan(1 / condition);
  const x = table(4, 2, (i, j) => Math.cos(half) * along[i] + (2 * j - 1) * Math.sin(half) * across[i]);
  return { x, y: x.map(([a, b], i) => a + b + residual * away[i]) };
}

export const safeRoute = anchor({
  id: "numerics.safe-route",
  claim:
    "The solver takes the normal equations only up to κ = 100, and keeps about the digits that it reports.",
  basis: "theorem",
  mustSucceed: true,
  operation,
  source: fc
    .record({ condition: logReal(1, 1e7), residual: logReal(1e-9, 1), size: magnitudes(), seed: seeds() })
    .filter(({ condition }) => Math.abs(condition - 100) > 1e-6),
  input({ condition, residual, size, seed }) {
    const { x, y } = pair(condition, residual, seed);
    return { x, y: y.map((value) => value * size) };
  },
  expect(fit: Fit, { condition, residual, size }) {
    const method = condition < 100 ? "normal" : "qr";
    const eta = residual / (2 * Math.cos(Math.atan(1 / condition)));
    const growth = method === "normal" ? condition ** 2 : condition;
    const error = UNIT_ROUNDOFF * (growth + condition ** 2 * eta);
    return allOf({
      method: identical(fit.method, method),
      condition: withinRoundoff(fit.condition, condition, { condition: growth, factor: 64 }),
      coefficients: close(fit.coefficients, [size, size], { rtol: 32 * error }),
      // The estimate is made from the computed β, and so shares its error.
      digits: close(fit.digits, -Math.log10(error), { atol: 1e-6 + 32 * error }),
    });
  },
});

export const lostAnswer = refusal({
  id: "numerics.gram-loses-answer",
  claim: "Past κ = 10⁸ the normal equations refuse, since XᵀX no longer holds the answer.",
  basis: "theorem",
  runs: 100,
  operation,
  source: fc.record({ condition: logReal(1e8, 1e14), seed: seeds() }),
  input: ({ condition, seed }) => ({ ...pair(condition, 0, seed), method: "normal" }),
  mentions: () => ["qr"],
});

const repeats = fc.record({
  design: designs(100),
  unit: logReal(1e-6, 1e6),
  zero: fc.boolean(),
  size: real(-2, 2),
});

/** The first column again in other units, and perhaps a column of zeros. With no spare rows, X is wide. */
function repeated({
  design,
  unit,
  zero,
  size,
}: {
  design: Design;
  unit: number;
  zero: boolean;
  size: number;
}) {
  const x = matrixOf(design).map((row) => [row[0] * unit, ...row, ...(zero ? [0] : [])]);
  return { x, y: x.map((row) => size * row[1]) };
}

export const dependentColumns = anchor({
  id: "numerics.dependent-columns",
  claim: "A repeated column adds no rank, and shares its effect equally with its twin. A zero column gets 0.",
  basis: "theorem",
  mustSucceed: true,
  operation,
  source: repeats,
  input: repeated,
  expect(fit: Fit, { design, size }, { x }) {
    const lengths = transpose(x).map((column) => norm(column) || 1);
    const effects = fit.coefficients.map((value, j) => (value * lengths[j]) / lengths[1]);
    const expected = lengths.map((_, j) => (j < 2 ? size / 2 : 0));
    return allOf({
      route: identical([fit.method, fit.rank, fit.condition], ["svd", design.columns, Infinity]),
      effects: withinRoundoff(effects, expected, { condition: design.condition, factor: 512 }),
      digits: [atMost(12, fit.digits), atMost(fit.digits, 16)],
    });
  },
});

export const qrRefuses = refusal({
  id: "numerics.qr-refuses-dependence",
  claim: "QR refuses dependent columns, even where rounding leaves R with no zero on its diagonal.",
  basis: "theorem",
  runs: 100,
  operation,
  source: repeats,
  input: (source) => ({ ...repeated(source), method: "qr" }),
  mentions: () => ["dependent"],
});

export const zeroProblem = anchor({
  id: "numerics.zero-problem",
  claim: "Where X or y is all zeros, the coefficients are exactly 0 and the residual is y.",
  basis: "theorem",
  mustSucceed: true,
  runs: 25,
  operation,
  source: fc.record({ design: designs(10), zero: fc.constantFrom("x", "y") }),
  input({ design, zero }) {
    const x = matrixOf(design).map((row) => row.map((entry) => (zero === "x" ? 0 : entry)));
    return { x, y: normals(x.length, randomFrom(design.seed)).map((value) => (zero === "y" ? 0 : value)) };
  },
  expect: (fit: Fit, { design, zero }, { x, y }) => [
    identical(fit.coefficients, new Array(x[0].length).fill(0)),
    withinRoundoff(fit.residuals, y, { factor: 4 }),
    identical(fit.rank, zero === "x" ? 0 : design.columns),
    close(fit.digits, 16, { atol: 0.1 }),
  ],
});
