import { sum } from "../arithmetic.ts";
import { mean, times } from "../sampler/targets.ts";
import { prediction, remainder, type Scaled } from "./definition.ts";
import type { Draw, Model } from "./types.ts";

const Z95 = 1.6448536269514722;

/** The Cholesky factor of a positive definite matrix. */
function cholesky(matrix: readonly number[][]): number[][] {
  const lower = matrix.map((row) => row.map(() => 0));
  for (let i = 0; i < matrix.length; i++) {
    for (let j = 0; j <= i; j++) {
      let rest = matrix[i][j];
      for (let k = 0; k < j; k++) rest -= lower[i][k] * lower[j][k];
      lower[i][j] = i === j ? Math.sqrt(rest) : rest / lower[j][j];
    }
  }
  return lower;
}

/** `log |det|`, by elimination with partial pivoting. */
export function logDeterminant(matrix: readonly number[][]): number {
  let rows = matrix;
  let sum = 0;
  while (rows.length > 0) {
    const [pivot, ...rest] = rows.toSorted((a, b) => Math.abs(b[0]) - Math.abs(a[0]));
    sum += Math.log(Math.abs(pivot[0]));
    rows = rest.map((row) => row.map((value, j) => value - (row[0] / pivot[0]) * pivot[j]).slice(1));
  }
  return sum;
}

/** With the baseline integrated out, the remainder is Normal(0, σ²I + 25·XXᵀ): here, as one dense matrix. */
function logLikelihood(s: Scaled, { media, sigma }: Draw): number {
  const regionOf = (row: number) => Math.floor(row / s.periods);
  const covariance = s.y.map((_, a) =>
    s.y.map((_, b) => {
      const shared = s.terms.reduce(
        (sum, term) => sum + term[a] * term[b],
        Number(regionOf(a) === regionOf(b)),
      );
      return 25 * shared + (a === b ? sigma ** 2 : 0);
    }),
  );
  const lower = cholesky(covariance);
  const z: number[] = [];
  for (const [i, value] of remainder(s, media).entries())
    z.push((value - sum(z.map((own, k) => lower[i][k] * own))) / lower[i][i]);
  return -sum(z.map((own, i) => own ** 2 / 2 + Math.log(lower[i][i])));
}

/** The mean and sd of the logarithm of medium `c`'s `roi`. */
function roiPrior({ spec }: Model, s: Scaled, c: number): [mu: number, sigma: number] {
  const { channels, organic } = s.data;
  const own = spec.channels?.find(({ name }) => name === [...channels, ...organic][c].name);
  const share = own?.share ?? (c < channels.length ? undefined : [0.005, 0.15]);
  const range = own?.roi ?? share?.map((value) => (value * s.kpiTotal) / s.totals[c]);
  if (range) return [Math.log(Math.sqrt(range[0] * range[1])), Math.log(range[1] / range[0]) / (2 * Z95)];
  return [
    spec.kpiUnit === "count" ? Math.log((0.2 * s.kpiTotal) / sum(s.totals.slice(0, channels.length))) : 0.2,
    0.9,
  ];
}

/** The `u` of the regions with some exposure, less their mean, which no data can tell. */
function centredU(s: Scaled, { media }: Draw, c: number): number[] {
  const { beta, spread = 1 } = media[c];
  const lit = times(beta.length, (g) => g).filter(
    (g) => sum(s.x[c].slice(g * s.periods, (g + 1) * s.periods)) > 0,
  );
  const u = lit.map((g) => Math.log(beta[g]) / spread);
  return u.map((value) => value - mean(u));
}

/** A draw's free parameters, in a fixed order. */
export function freeParameters(s: Scaled, draw: Draw): number[] {
  const own = draw.media.flatMap(({ roi, decay, half, slope, delay, spread }, c) => [
    ...[roi, decay, half, slope, delay, spread].filter((value) => value !== undefined),
    ...centredU(s, draw, c).slice(1),
  ]);
  return [draw.sigma, ...own];
}

const logNormal = (x: number, mu: number, sigma: number) =>
  -Math.log(x) - ((Math.log(x) - mu) / sigma) ** 2 / 2;

/** The log posterior density of `freeParameters`, up to a constant. */
export function logPosterior(model: Model, s: Scaled, draw: Draw): number {
  const priors = draw.media.map(({ roi, half, slope = 1, spread = 0 }, c) => {
    const regional = (spread / 0.5) ** 2 + sum(centredU(s, draw, c).map((u) => u * u));
    return (
      logNormal(roi, ...roiPrior(model, s, c)) +
      logNormal(half, 0, 0.7) +
      logNormal(slope, 0, 0.5) -
      regional / 2
    );
  });
  const studies = (model.evidence ?? []).map(
    ({ quantity, estimate, precision }) =>
      (-precision * (prediction(s, draw.media, quantity) - estimate) ** 2) / 2,
  );
  return sum([...priors, ...studies]) - draw.sigma ** 2 / 2 + logLikelihood(s, draw);
}
