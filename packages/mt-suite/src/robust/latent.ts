// What the sampler integrates out is drawn afterwards. Those draws are held to their dense conditional moments.
import { allOf, anchor, withinErrors, withinRoundoff } from "@mmm/metamorphic";
import fc from "fast-check";
import { dot, sum } from "../arithmetic.ts";
import { inMoney } from "../model/definition.ts";
import { mean, times } from "../sampler/targets.ts";
import { applied, cholesky, inverse, square, whitened } from "./dense.ts";
import { type Evaluated, movesOf } from "./density.ts";
import { errorCovariance, levelColumns, walkCovariance } from "./errors.ts";
import { modelOf, recipes } from "./markets.ts";
import { added, errorsOf, remainder } from "./media.ts";
import { given, type Results, ROUNDING } from "./results.ts";
import { byRegion, scaled } from "./scales.ts";

const DRAWS = 400;
const SAMPLED = { basis: "statistical", cost: "slow", runs: 8 } as const;

/** The mean square of `count` standard normals is 1. Its cube root is all but normal (Wilson and Hilferty). */
const unitVariance = (meanSquare: number, count: number) =>
  withinErrors(Math.cbrt(meanSquare), 1 - 2 / (9 * count), Math.sqrt(2 / (9 * count)));

const coefficients = anchor({
  ...SAMPLED,
  id: "robust.coefficients",
  claim:
    "Given the other parameters, the levels and the terms' coefficients are drawn from their Gaussian posterior.",
  operation: "model.density",
  source: recipes(),
  input: (recipe, seed) => ({ ...modelOf(recipe), seed, moves: new Array(DRAWS).fill(movesOf(1, seed)[0]) }),
  expect: ({ points }: Evaluated, _, model) => {
    const s = scaled(model);
    const [{ draw }] = points;
    const lower = cholesky(errorCovariance(s, draw));
    const columns = [...levelColumns(s), ...s.terms].map((column) => whitened(lower, column));
    const prior = (i: number) => (i < s.noise.length ? 0 : 1 / 25);
    const covariance = inverse(
      square(columns.length, (i, j) => dot(columns[i], columns[j]) + (i === j ? prior(i) : 0)),
    );
    const centre = applied(covariance, applied(columns, whitened(lower, remainder(s, draw.media))));
    const factor = cholesky(covariance);
    const z = points.map(({ draw: { level, gamma } }) =>
      whitened(
        factor,
        [...level, ...gamma].map((value, i) => value - centre[i]),
      ),
    );
    return centre.map((_, i) =>
      allOf({
        mean: withinErrors(mean(z.map((own) => own[i])), 0, 1 / Math.sqrt(DRAWS)),
        variance: unitVariance(mean(z.map((own) => own[i] ** 2)), DRAWS),
      }),
    );
  },
});

/** Draws may share their random numbers, so they count for a quarter as many independent ones. */
const REPEATS = 4 * DRAWS;

const level = anchor({
  ...SAMPLED,
  id: "robust.level",
  claim:
    "The baseline moves by a draw of the random walk given the errors, and with the contributions it adds up to the fit.",
  operation: "model.results",
  source: fc.record({ recipe: recipes(), drift: fc.constantFrom(0.3, 0.1, 1) }),
  input: ({ recipe, drift }) => {
    const input = given(recipe);
    const draw = { ...input.draws[0], drift, ...(recipe.geos > 1 && { regionDrift: drift / 2 }) };
    return { ...input, draws: times(REPEATS, () => draw) };
  },
  expect: ({ timeline, residualSd }: Results, _, input) => {
    const s = scaled(input);
    const [draw] = input.draws;
    const lower = cholesky(errorCovariance(s, draw));
    const walk = walkCovariance(s, draw);
    const errors = errorsOf(s, draw);
    const misses = added(byRegion(s.data, inMoney(s, errors)));
    const z = whitened(lower, errors);
    // Each period's total of the walk, in money.
    const moments = times(s.periods, (t) => {
      const weights = s.money.map((money, row) => (row % s.periods === t ? money : 0));
      const withRows = applied(walk, weights);
      const explained = whitened(lower, withRows);
      return { centre: dot(explained, z), variance: dot(weights, withRows) - dot(explained, explained) };
    });
    const found = timeline.actual.map((actual, t) => actual - timeline.fitted[t]);
    const variance = mean(moments.map((own) => own.variance));
    const parts = added([[...timeline.baseline], ...timeline.contributions.map(({ values }) => [...values])]);
    return allOf({
      mean: moments.map((own, t) =>
        withinErrors(misses[t] - found[t], own.centre, Math.sqrt(own.variance / DRAWS)),
      ),
      // A mean over periods varies no more than one period does.
      variance: unitVariance((residualSd ** 2 - dot(found, found) / s.periods) / variance, DRAWS),
      addsUp: withinRoundoff(parts, timeline.fitted, { ...ROUNDING, scale: sum(timeline.actual) }),
    });
  },
});

export const latent = [coefficients, level];
