import { type Kernel, matrixOf, repeated, rowOf, stack, type Vector, vectorOf } from "../kernel/kernel.ts";
import { Determinant } from "./determinant.ts";
import { createGramSeries, SERIES_TABLES } from "./gram-series.ts";
import { rowStart } from "./packed.ts";
import type { Process } from "./process.ts";

/**
 * Points λ at which a smooth function of Λ's eigenvalues may be evaluated in place of them all, with each
 * eigenvalue's weight on each point. This is Chebyshev interpolation in log λ. A process's precision has no
 * singularity nearer to that axis than π, which sets how many points reach 10⁻¹⁵: 55 for 156 periods, 75 for 1,100.
 */
function quadrature(eigenvalues: readonly number[]): { points: number[]; weightsAt(k: number): number[] } {
  const [low, high] = [eigenvalues[0], eigenvalues[eigenvalues.length - 1]].map(Math.log);
  const count = Math.ceil(35 / Math.asinh((2 * Math.PI) / (high - low)));
  if (!(count < eigenvalues.length && count > 1))
    return { points: [...eigenvalues], weightsAt: (k) => eigenvalues.map((_, m) => Number(m === k)) };
  const angles = Array.from({ length: count }, (_, m) => ((m + 0.5) * Math.PI) / count);
  const logs = angles.map((angle) => (high + low + (high - low) * Math.cos(angle)) / 2);
  const barycentric = angles.map((angle, m) => (m % 2 ? -1 : 1) * Math.sin(angle));
  return {
    points: logs.map(Math.exp),
    weightsAt(k) {
      const log = Math.log(eigenvalues[k]);
      const weights = logs.map((at, m) => barycentric[m] / (log - at || 1e-200));
      const total = weights.reduce((a, b) => a + b);
      return weights.map((weight) => weight / total);
    },
  };
}

/** The most matrices that a spectrum takes from a kernel, for any number of periods that the product reads. */
export const MOST_TABLES = 128 + SERIES_TABLES;

/**
 * `Xᵀ Σ⁻¹ X` and `log det Σ⁻¹` for `copies` independent series of one process, at a cost that grows with neither
 * the periods nor the copies. The cosine transform makes Σ diagonal, so both are sums over Λ's eigenvalues.
 * `columns[j]` is column `j` in each series. Symmetric matrices are their lower triangles, row by row.
 */
export function createSpectrum(
  kernel: Kernel,
  periods: number,
  columns: readonly (readonly Float64Array[])[],
  copies: number,
) {
  const eigenvalues = Array.from(
    { length: periods - 1 },
    (_, k) => 4 * Math.sin((Math.PI * (k + 1)) / (2 * periods)) ** 2,
  );
  const { points, weightsAt } = quadrature(eigenvalues);
  const size = rowStart(columns.length);
  const tables = matrixOf(kernel.allocate(points.length * size), points.length, size);
  const [shocks, errors] = [new Determinant(periods), new Determinant(periods)];

  const cosines = new Float64Array(4 * periods).map(
    (_, i) => Math.sqrt(2 / periods) * Math.cos((Math.PI * i) / (2 * periods)),
  );
  const [wave, outer] = [periods, size].map(kernel.allocate);
  const series = stack(kernel, columns.flat(), periods);
  const parts = columns[0]?.length ?? 0;
  const amplitudes = matrixOf(kernel.allocate(series.rows), columns.length, parts);
  const outers = columns.map((_, i) => ({
    out: vectorOf(outer.subarray(rowStart(i))),
    earlier: matrixOf(amplitudes.values, i + 1, parts),
    own: repeated(rowOf(amplitudes, i), i + 1),
  }));
  const adding = kernel.allocate(Float64Array.from(points.flatMap(() => [0, 1, 0])));
  for (let k = 1; k < periods; k++) {
    for (let t = 0, i = k; t < periods; t++, i = (i + 2 * k) % cosines.length) wave[t] = cosines[i];
    kernel.dots(amplitudes.values, series, repeated(wave, series.rows));
    for (let i = 0; i < outers.length; i++) kernel.dots(outers[i].out, outers[i].earlier, outers[i].own);
    const weights = weightsAt(k - 1);
    for (let m = 0; m < points.length; m++) adding[3 * m + 2] = weights[m];
    kernel.mix(tables, adding, tables, repeated(outer, points.length));
  }
  const logPeriods = Math.log(periods);
  const gram = createGramSeries(kernel, points, tables);

  return {
    /** Writes `Xᵀ Σ⁻¹ X`, and returns `½ log det Σ⁻¹` over all directions but the flat level's. */
    gram({ sigma, rho, drift }: Process, out: Vector): number {
      // With `v = σ² + ρ · drift²`, a precision is `ρ · λ / v + (1 − ρ)² · σ² / v² · λ / (λ + κ)`.
      const v = sigma * sigma + rho * drift * drift;
      gram.write(rho / v, (((1 - rho) * sigma) / v) ** 2, ((1 - rho) * drift) ** 2 / v, out);
      // It is also `λ · ((1 − ρ)² + ρ · λ) / ((1 − ρ)² · drift² + v · λ)`, and the eigenvalues' product is `periods`.
      shocks.set(1 - rho, rho);
      errors.set((1 - rho) * drift, v);
      return 0.5 * copies * (logPeriods + shocks.log - errors.log);
    },
    /**
     * After `gram`, adds the gradient of its value less `½ log det A`, where `A` is the Gram matrix plus a constant.
     * `inverse` is `A⁻¹`, with the entries off its diagonal doubled.
     */
    addGradient({ sigma, rho, drift }: Process, inverse: Vector, gradient: Float64Array, at: number): void {
      gram.contract(inverse);
      const v = sigma * sigma + rho * drift * drift;
      const rest = (((1 - rho) * sigma) / v) ** 2;
      const byLogRest = -0.5 * rest * gram.byRest;
      const byLogKappaOverDrift = (-0.5 * rest * gram.byKappa * (1 - rho) ** 2 * drift) / v;
      const byLogKappa = byLogKappaOverDrift * drift;
      const half = 0.5 * copies;
      const byV = ((0.5 * rho * gram.byEdge) / v - 2 * byLogRest - byLogKappa) / v - half * errors.byWeight;
      const ofDeterminants = half * (shocks.byWeight - shocks.byRoot + drift * errors.byRoot);
      gradient[at] += 2 * (byLogRest / sigma + sigma * byV);
      gradient[at + 1] +=
        drift * drift * byV -
        (0.5 * gram.byEdge) / v -
        (2 * (byLogRest + byLogKappa)) / (1 - rho) +
        ofDeterminants;
      gradient[at + 2] += 2 * (byLogKappaOverDrift + rho * drift * byV) - half * (1 - rho) * errors.byRoot;
    },
  };
}
