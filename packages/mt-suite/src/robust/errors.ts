// The errors' covariance, as one matrix over all rows.
import { sum } from "../arithmetic.ts";
import { times } from "../sampler/targets.ts";
import { inverse, type Matrix, square } from "./dense.ts";
import type { Scaled } from "./scales.ts";
import { type Draw, has } from "./types.ts";

/** `K(σ, ρ, τ)`. */
function seriesCovariance(periods: number, sigma = 0, rho = 0, tau = 0): Matrix {
  const neighbours = (t: number) => Number(t > 0) + Number(t < periods - 1);
  const lambda = (t: number, u: number) => (t === u ? neighbours(t) : -Number(Math.abs(t - u) === 1));
  const shocks = inverse(square(periods, (t, u) => (1 - rho) ** 2 * Number(t === u) + rho * lambda(t, u)));
  // Λ's null space is the constants, so adding their projection, inverting and taking it away again gives Λ⁺.
  const walk = inverse(square(periods, (t, u) => lambda(t, u) + 1 / periods));
  return square(periods, (t, u) => sigma ** 2 * shocks[t][u] + tau ** 2 * (walk[t][u] - 1 / periods));
}

/** Given the levels. */
export function errorCovariance({ spec, periods, noise, y }: Scaled, draw: Draw): Matrix {
  if (!has(spec, "persistence")) return square(y.length, (a, b) => (a === b ? draw.sigma ** 2 : 0));
  const market = seriesCovariance(periods, draw.sigma, draw.persistence, draw.drift);
  if (noise.length === 1) return market;
  const regional = seriesCovariance(periods, draw.regionSigma, draw.regionPersistence, draw.regionDrift);
  const weights = noise.map((scale) => scale ** -2 / sum(noise.map((other) => other ** -2)));
  /** The coefficient of `D[h]` in `e[g]`. */
  const loading = (g: number, h: number) => (Number(g === h) - weights[h]) * noise[h];
  const shared = square(noise.length, (f, g) =>
    sum(times(noise.length, (h) => loading(f, h) * loading(g, h))),
  );
  return square(y.length, (a, b) => {
    const [t, u] = [a % periods, b % periods];
    return market[t][u] + shared[Math.floor(a / periods)][Math.floor(b / periods)] * regional[t][u];
  });
}

/** The share of it that is the level's random walk. */
export const walkCovariance = (s: Scaled, draw: Draw): Matrix =>
  errorCovariance(s, { ...draw, sigma: 0, regionSigma: 0 });

/** Each region's indicator. */
export const levelColumns = ({ y, periods, noise }: Scaled): Matrix =>
  noise.map((_, g) => y.map((_, row) => Number(Math.floor(row / periods) === g)));
