import { type Kernel, matrixOf, repeated, rowOf, type Vector } from "../kernel/kernel.ts";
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

/** The most points that a spectrum has, for any number of periods that the product reads. */
export const MOST_POINTS = 128;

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
  const size = (columns.length * (columns.length + 1)) / 2;
  const tables = matrixOf(kernel.allocate(points.length * size), points.length, size);
  const rows = points.map((_, m) => rowOf(tables, m));
  const [counts, precisions, work] = [0, 1, 2].map(() => kernel.allocate(points.length));

  const cosines = new Float64Array(4 * periods).map(
    (_, i) => Math.sqrt(2 / periods) * Math.cos((Math.PI * i) / (2 * periods)),
  );
  const [wave, outer] = [periods, size].map(kernel.allocate);
  const series = columns.map((parts) => parts.map(kernel.allocate));
  const amplitudes = columns.map((parts) => kernel.allocate(parts.length));
  for (let k = 1; k < periods; k++) {
    for (let t = 0, i = k; t < periods; t++, i = (i + 2 * k) % cosines.length) wave[t] = cosines[i];
    for (let i = 0, at = 0; i < series.length; i++) {
      for (let g = 0; g < series[i].length; g++) amplitudes[i][g] = kernel.dot(wave, series[i][g]);
      for (let j = 0; j <= i; j++) outer[at++] = kernel.dot(amplitudes[i], amplitudes[j]);
    }
    for (const [m, weight] of weightsAt(k - 1).entries()) {
      kernel.addScaled(rows[m], rows[m], weight, outer);
      counts[m] += copies * weight;
    }
  }

  return {
    /** Writes `Xᵀ Σ⁻¹ X`, and returns `½ log det Σ⁻¹` over all directions but the flat level's. */
    gram({ sigma, rho, drift }: Process, out: Vector): number {
      for (let m = 0; m < points.length; m++) {
        const ofShocks = (1 - rho) * (1 - rho) + rho * points[m];
        precisions[m] = (ofShocks * points[m]) / (sigma * sigma * points[m] + drift * drift * ofShocks);
      }
      kernel.combine(out, precisions, tables);
      kernel.logarithm(work, precisions);
      return 0.5 * kernel.dot(counts, work);
    },
    /**
     * After `gram`, adds the gradient of its value less `½ log det A`, where `A` is the Gram matrix plus a constant.
     * `inverse` is `A⁻¹`, with the entries off its diagonal doubled.
     */
    addGradient({ sigma, rho, drift }: Process, inverse: Vector, gradient: Float64Array, at: number): void {
      kernel.dots(work, tables, repeated(inverse, points.length));
      let bySigma = 0;
      let byRho = 0;
      let byDrift = 0;
      for (let m = 0; m < points.length; m++) {
        const byVariance = -0.5 * precisions[m] * (counts[m] - precisions[m] * work[m]);
        const response = sigma / ((1 - rho) * (1 - rho) + rho * points[m]);
        bySigma += byVariance * 2 * response;
        byRho -= byVariance * response * response * (points[m] - 2 * (1 - rho));
        byDrift += (byVariance * 2 * drift) / points[m];
      }
      gradient[at] += bySigma;
      gradient[at + 1] += byRho;
      gradient[at + 2] += byDrift;
    },
  };
}
