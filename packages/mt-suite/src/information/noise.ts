import { anchor, close, listOf, logReal, randomFrom, real } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { dataOf, type Recipe, recipes } from "../model/markets.ts";
import { average, times } from "./beliefs.ts";

const processes = fc.record({
  sigma: logReal(0.05, 2),
  persistence: real(0, 0.9),
  drift: logReal(0.01, 0.5),
});

/** The KPI per head is the same everywhere, so that each region's size is 1. */
const tableOf = (recipe: Recipe) => dataOf(recipe, randomFrom(recipe.seed));

/** The sum of the covariance matrix of a stationary autoregression plus a random walk from a known level. */
function varianceOfTotal(length: number, sigma: number, rho: number, drift: number): number {
  const covariance = (i: number, j: number) =>
    (sigma ** 2 * rho ** Math.abs(i - j)) / (1 - rho ** 2) + drift ** 2 * (1 + Math.min(i, j));
  return sum(times(length, (i) => sum(times(length, (j) => covariance(i, j)))));
}

export const persistentNoise = anchor({
  id: "information.persistent-noise",
  claim:
    "The noise that a test must overcome is that of the total of each region's own errors, by their dense covariance. What regions share does not count.",
  conditions: "In national data all shocks count, and the moving level does not.",
  basis: "theorem",
  runs: 40,
  mustSucceed: true,
  operation: "information.noise",
  source: fc.record({
    recipe: recipes({ options: fc.constant([]) }),
    draws: listOf(fc.record({ market: processes, region: processes }), 1, 3),
    scale: logReal(0.1, 10),
    noise: listOf(logReal(0.5, 2), 3, 3),
    lengths: listOf(fc.integer({ min: 1, max: 40 }), 1, 3),
  }),
  input: ({ recipe, draws, scale, noise, lengths }) => {
    const data = tableOf(recipe);
    const media = data.channels.map(({ name }) => ({
      name,
      roi: 1,
      decay: 0.5,
      half: 1,
      beta: data.geos.map(() => 1),
    }));
    return {
      data,
      spec: { model: "robust", maxLag: recipe.maxLag, seasonality: 0, kpiScale: { mean: 10, sd: scale } },
      draws: draws.map(({ market, region }) => ({
        ...{ media, level: data.geos.map(() => 0), gamma: [], ...market },
        ...(recipe.geos > 1 && {
          regionSigma: region.sigma,
          regionPersistence: region.persistence,
          regionDrift: region.drift,
        }),
      })),
      noise: recipe.geos > 1 ? noise.slice(0, recipe.geos) : [1],
      lengths,
    };
  },
  expect: (found: number[], { recipe, draws, scale, noise, lengths }) => {
    const { population, kpiValue } = tableOf(recipe);
    const { geos, periods } = recipe;
    const own = (row: number) => (geos > 1 ? noise[Math.floor(row / periods)] : 1);
    const squares =
      sum(population.map((heads, row) => (scale * heads * kpiValue[row] * own(row)) ** 2)) / periods;
    const errors = draws.map(({ market, region }) => (geos > 1 ? region : { ...market, drift: 0 }));
    const expected = lengths.map((length) =>
      Math.sqrt(
        squares * average(errors.map((e) => varianceOfTotal(length, e.sigma, e.persistence, e.drift))),
      ),
    );
    // Sums of 1,600 positive terms, against a closed form that cancels by a factor of 20 at most.
    return close(found, expected, { rtol: 1e4 * Number.EPSILON });
  },
});
