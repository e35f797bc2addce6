import { addScaled, dot, orthonormal, sum, symmetricEigen } from "@mmm/numerics";
import type { Design } from "../design.ts";
import { regionsOf } from "../series.ts";
import { BASELINE_SD } from "../terms/term.ts";

/**
 * The eigenvectors of XᵀX, where X holds the regions' indicators and the baseline's terms. The levels meet the
 * terms only along `basis`, the span of the terms' regional sums. Every other direction of the levels has the
 * eigenvalue `periods`, so the dense problem does not grow with the regions.
 */
function spectrum({ regions, periods, shared, byRegion }: Design) {
  const ids = Array.from({ length: regions }, (_, g) => g);
  const parts = [
    ...shared.map((values) => ids.map(() => values)),
    ...byRegion.map((values) => regionsOf(values, periods)),
  ];
  const sums = parts.map((part) => Float64Array.from(part, sum));
  const basis = orthonormal(
    [new Float64Array(regions).fill(1), ...sums.slice(shared.length)],
    1e-12 * periods,
  );
  const gram = [
    ...basis.map((unit, k) => [
      ...basis.map((_, l) => (k === l ? periods : 0)),
      ...sums.map((s) => dot(unit, s)),
    ]),
    ...parts.map((a, i) => [
      ...basis.map((unit) => dot(unit, sums[i])),
      ...parts.map((b) => sum(ids.map((g) => dot(a[g], b[g])))),
    ]),
  ];
  const { values, vectors } = symmetricEigen(gram);
  return {
    basis,
    values: Float64Array.from(values, (value) => Math.max(value, 0)),
    vectors: vectors.map((vector) => new Float64Array(vector)),
  };
}

/** The linear baseline under independent errors, integrated out: given the media and σ, its coefficients are Gaussian. */
export function createBaseline(design: Design) {
  const { regions, periods, terms } = design;
  const [regionSums, level] = [0, 1].map(() => new Float64Array(regions));
  const [termSums, gamma] = [0, 1].map(() => new Float64Array(terms.length));
  const { basis, values, vectors } = spectrum(design);
  const sums = new Float64Array(values.length);
  const solution = new Float64Array(values.length);
  const plainLevels = regions - basis.length;

  return {
    /** In: what the media leave of `y`, summed by region and against each term. */
    regionSums,
    termSums,
    level,
    gamma,
    /** The `noise` that gives the conditional means. */
    silence: new Float64Array(values.length + regions),
    /** The baseline's part of the log density, from `solve`. */
    logDensity: 0.5,
    /** Its effective number of parameters, which is the derivative of the log determinant's term in log σ. */
    freedom: 0.5,

    /** Sets `level` and `gamma` to their conditional means plus their sd times `noise`: a draw, if that is standard normal. */
    solve(sigma: number, noise: Float64Array): void {
      const ridge = (sigma / BASELINE_SD) ** 2;
      for (let k = 0; k < basis.length; k++) sums[k] = dot(basis[k], regionSums);
      for (let j = 0; j < termSums.length; j++) sums[basis.length + j] = termSums[j];
      for (let i = 0; i < solution.length; i++) solution[i] = 0;

      let freedom = (plainLevels * periods) / (periods + ridge);
      let logDeterminant = plainLevels === 0 ? 0 : plainLevels * Math.log1p(periods / ridge);
      let product = 1;
      for (let i = 0; i < values.length; i++) {
        const inverse = 1 / (values[i] + ridge);
        addScaled(
          solution,
          dot(vectors[i], sums) * inverse + sigma * Math.sqrt(inverse) * noise[i],
          vectors[i],
        );
        freedom += values[i] * inverse;
        // One logarithm serves many factors.
        product *= ridge * inverse;
        if (product < 1e-150 || i === values.length - 1) {
          logDeterminant -= Math.log(product);
          product = 1;
        }
      }

      for (let g = 0; g < regions; g++) {
        level[g] =
          regionSums[g] / (periods + ridge) + (sigma / Math.sqrt(periods + ridge)) * noise[values.length + g];
      }
      for (let k = 0; k < basis.length; k++) addScaled(level, solution[k] - dot(basis[k], level), basis[k]);
      for (let j = 0; j < gamma.length; j++) gamma[j] = solution[basis.length + j];
      this.freedom = freedom;
      this.logDensity = -0.5 * (logDeterminant + (dot(level, level) + dot(gamma, gamma)) / BASELINE_SD ** 2);
    },
  };
}
