// Draws that stand in for a fit. They follow the data about as a posterior would, so that every verdict is met.
import type { Diagnostics } from "@mmm/core";
import { dot } from "../../arithmetic.ts";
import { baselineOf } from "../../model/definition.ts";
import { applied, inverse, square } from "../../robust/dense.ts";
import { levelColumns } from "../../robust/errors.ts";
import { plausibleDraw } from "../../robust/markets.ts";
import { remainder, withRoi } from "../../robust/media.ts";
import { scaled } from "../../robust/scales.ts";
import type { Draw, Survey } from "../../robust/types.ts";
import { times } from "../../sampler/targets.ts";
import type { Market } from "./market.ts";
import { diceFor, type Recipe } from "./recipe.ts";

export interface Given {
  readonly draws: readonly Draw[];
  /** Each draw is taken this many times in a row, which shows what is simulated from it. */
  readonly repeats: number;
  readonly chains: number;
  readonly seed: number;
  /** How the sampler moved. With this, a refit may start from the draws. */
  readonly sampled?: { readonly stepSize: number; readonly leapfrogs: number };
  readonly survey?: Survey;
  readonly diagnostics: Diagnostics;
}

/** The sd of a return's logarithm, and the multiple of the true return at its centre. */
const RETURNS = { sure: [0.08, 1], vague: [0.8, 1], greedy: [0.3, 2.5] };

/** A decay stays below 1. */
const shaken = (name: string, value: number, factor: number) =>
  name === "decay" ? value ** factor : value * factor;

function drawsOf(recipe: Recipe, { model, truth }: Market, count: number): Draw[] {
  const s = scaled(model);
  const dice = diceFor(recipe, "draws");
  const { normal, between } = dice;
  const [spread, multiple] = RETURNS[recipe.draws];
  const columns = [...levelColumns(s), ...s.terms];
  const regions = s.noise.length;
  const ridge = inverse(
    square(columns.length, (i, j) => dot(columns[i], columns[j]) + (i === j && i >= regions ? 0.01 : 0)),
  );
  const { media: shapes, level: _, gamma: __, ...market } = plausibleDraw(s, dice);
  const fitted = times(count, () => {
    const media = truth.map((medium, c) =>
      withRoi(s, c, {
        ...shapes[c],
        ...Object.fromEntries(
          Object.entries(medium).flatMap(([name, value]) =>
            typeof value === "number" ? [[name, shaken(name, value, between(0.85, 1.15))]] : [],
          ),
        ),
        roi: multiple * medium.roi * Math.exp(spread * normal()),
        beta: medium.beta.map((beta) => beta * between(0.9, 1.1)),
      }),
    );
    const left = remainder(s, media);
    const best = applied(ridge, applied(columns, left)).map((value) => value + 0.02 * normal());
    const draw = { ...market, media, level: best.slice(0, regions), gamma: best.slice(regions) };
    const misses = baselineOf(s, draw).map((value, row) => left[row] - value);
    return { draw, rms: Math.sqrt(dot(misses, misses) / misses.length) };
  });
  // Draws share two sets of the errors' parameters, since each set costs the oracle a dense inverse.
  const errors = times(2, (i) => {
    const sigma = fitted[i].rms * between(0.8, 1.2);
    const series = () => [sigma * between(0.4, 0.7), between(0.1, 0.7), sigma * between(0.4, 0.9)];
    const [[shock, persistence, drift], [regionSigma, regionPersistence, regionDrift]] = [series(), series()];
    if (market.persistence === undefined) return { sigma };
    const regional = regions > 1 && { regionSigma, regionPersistence, regionDrift };
    return { sigma: shock, persistence, drift, ...regional };
  });
  return fitted.map(({ draw }, d) => ({ ...draw, ...errors[d % 2] }));
}

export function givenOf(recipe: Recipe, market: Market, seed: number, count = 8, repeats = 1): Given {
  const { between, below } = diceFor(recipe, "diagnostics");
  const converged = below(8) > 0;
  const diagnostics = {
    converged,
    maxRhat: between(1, 1.01),
    minEss: converged ? between(400, 3000) : between(399.5, 400),
    minTailEss: between(300, 3000),
    divergences: 0,
  };
  const { survey } = market.model;
  return { draws: drawsOf(recipe, market, count), repeats, chains: 2, seed, survey, diagnostics };
}
