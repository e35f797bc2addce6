import {
  allOf,
  anchor,
  close,
  identical,
  property,
  randomFrom,
  seeds,
  UNIT_ROUNDOFF,
  withinRoundoff,
} from "@mmm/metamorphic";
import fc from "fast-check";
import {
  apply,
  assemble,
  designs,
  eigenvalues,
  identity,
  magnitudes,
  matrixOf,
  orthogonal,
  type Rows,
  scaled,
  spectrumOf,
  table,
  transpose,
} from "./matrices.ts";

interface Spectrum {
  singularValues: number[];
  condition: number;
}

export const gramSquaresCondition = property({
  id: "numerics.gram-squares-condition",
  claim: "κ(XᵀX) = κ(X)².",
  conditions: "X is m×n with m ≥ n and κ ≤ 10⁶. Rounding may move the ratio by (2m + 16n)·u·κ².",
  basis: "theorem",
  operations: ["numerics.gram", "numerics.condition"],
  source: designs(1e6),
  async check(design, { call }) {
    const x = matrixOf(design);
    const plain = await call<Spectrum>("numerics.condition", x);
    const squared = await call<Spectrum>("numerics.condition", await call("numerics.gram", x));
    const rtol = (2 * x.length + 16 * design.columns) * UNIT_ROUNDOFF * design.condition ** 2;
    return close(squared.condition, plain.condition ** 2, { rtol });
  },
});

export const knownSpectrum = anchor({
  id: "numerics.known-spectrum",
  claim: "UΣVᵀ has the singular values Σ and the condition σ₁/σₙ, tall or wide, at any scale.",
  basis: "theorem",
  mustSucceed: true,
  operation: "numerics.condition",
  source: fc.record({ design: designs(1e12), scale: magnitudes(), wide: fc.boolean() }),
  input: ({ design, scale, wide }) => scaled(wide ? transpose(matrixOf(design)) : matrixOf(design), scale),
  expect({ singularValues, condition }: Spectrum, { design, scale }) {
    // Weyl: rounding the entries moves each singular value by a few u·σ₁.
    const factor = 16 * (design.columns + design.spareRows);
    const expected = spectrumOf(design).map((value) => value * scale);
    return allOf({
      values: withinRoundoff(singularValues, expected, { factor }),
      condition: withinRoundoff(condition, design.condition, { factor, condition: design.condition }),
    });
  },
});

export const singularCondition = anchor({
  id: "numerics.singular-condition",
  claim: "A diagonal matrix with a zero on its diagonal has an infinite condition number.",
  basis: "theorem",
  runs: 25,
  operation: "numerics.condition",
  source: fc.array(fc.nat(2), { maxLength: 2 }).map((rest) => [...rest, 0]),
  input: (diagonal) => table(diagonal.length, diagonal.length, (i, j) => (i === j ? diagonal[i] : 0)),
  expect: ({ condition }: Spectrum) => identical(condition, Infinity),
});

export const knownEigenvalues = anchor({
  id: "numerics.known-eigenvalues",
  claim: "QΛQᵀ has the eigenvalues Λ, in ascending order, with orthonormal eigenvectors.",
  conditions: "An antisymmetric part may be added, and is ignored.",
  basis: "theorem",
  mustSucceed: true,
  operation: "numerics.eigen",
  source: fc.record({ values: eigenvalues(), scale: magnitudes(), skew: fc.nat(1), seed: seeds() }),
  input({ values, scale, skew, seed }) {
    const q = orthogonal(values.length, randomFrom(seed));
    return assemble(q, values, q).map((row, i) => row.map((x, j) => scale * (x + skew * Math.sign(i - j))));
  },
  expect({ values, vectors }: { values: number[]; vectors: Rows }, source, a) {
    const size = a.length;
    const symmetric = table(size, size, (i, j) => (a[i][j] + a[j][i]) / 2);
    const rounding = { factor: 32 * size, scale: source.scale };
    const expected = source.values.map((value) => value * source.scale).sort((x, y) => x - y);
    return allOf({
      values: withinRoundoff(values, expected, rounding),
      "Av = λv": withinRoundoff(
        vectors.map((vector) => apply(symmetric, vector)),
        vectors.map((vector, k) => vector.map((x) => x * values[k])),
        rounding,
      ),
      orthonormal: withinRoundoff(
        vectors.map((vector) => apply(vectors, vector)),
        identity(size),
        { factor: 32 * size },
      ),
    });
  },
});
