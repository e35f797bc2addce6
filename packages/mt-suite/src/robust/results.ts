import type { ChannelResult, Decomposition } from "@mmm/core";
import { allOf, anchor, close, randomFrom, real, withinRoundoff } from "@mmm/metamorphic";
import fc from "fast-check";
import { dot } from "../arithmetic.ts";
import { inMoney, slopeAt, spendIn } from "../model/definition.ts";
import { quantityOf } from "../model/markets.ts";
import { applied, inverse } from "./dense.ts";
import { errorCovariance, levelColumns } from "./errors.ts";
import { modelOf, plausibleDraw, type Recipe, recipes } from "./markets.ts";
import { added, contribution, errorsOf, net, prediction, responseAt } from "./media.ts";
import { byRegion, scaled } from "./scales.ts";
import { has, PARTS } from "./types.ts";

/** A recipe's model with one draw of its parameters. */
export function given(recipe: Recipe) {
  const model = modelOf(recipe);
  return { ...model, draws: [plausibleDraw(scaled(model), randomFrom(recipe.seed + 1))] };
}

export type Results = Decomposition & { channels: ChannelResult[] };

/** Sums of some fifty terms, after a standardisation and a difference of exponentials that can each cost two digits. */
export const ROUNDING = { factor: 100, condition: 1e4 };
/** The error of the expected value's own finite difference, u/h and h⁴, with room to spare. */
const OF_SLOPES = { rtol: 1e-8, atol: 1e-9 };
/** A cubic's error goes as (width / spend)⁴/384 times the fourth derivative: under 10⁻³ for a slope up to 2.4. */
const OF_CUBICS = 1e-3;
const EXACT = { basis: "theorem", cost: "slow", runs: 30 } as const;

const contributions = anchor({
  ...EXACT,
  id: "robust.contributions",
  claim:
    "A channel's contribution, in total and by period, and its marginal ROI leave out its demand term and what was carried in.",
  operation: "model.results",
  source: recipes(),
  input: given,
  expect: ({ channels, timeline }: Results, _, input) => {
    const s = scaled(input);
    const [{ media }] = input.draws;
    return channels.map((channel, c) => {
      const tangent = { channel: channel.name, estimand: "tangent", from: 0, to: 1 } as const;
      const byPeriod = added(byRegion(s.data, inMoney(s, net(s, c, media[c]))));
      return allOf({
        total: withinRoundoff(channel.contribution.mean, contribution(s, c, media[c]), ROUNDING),
        byPeriod: withinRoundoff(timeline.contributions[c].values, byPeriod, ROUNDING),
        marginal: close(channel.marginalRoi.mean, prediction(s, media, tangent), OF_SLOPES),
      });
    });
  },
});

const study = anchor({
  ...EXACT,
  id: "robust.study",
  claim:
    "A study's prediction counts the exposure before the first row, and carry-over past the last unless it covers every period.",
  runs: 60,
  operation: "model.study",
  source: recipes(),
  input: (recipe) => {
    const input = given(recipe);
    return { ...input, quantity: quantityOf(scaled(input), randomFrom(recipe.seed + 2)) };
  },
  expect: ({ draws }: { draws: number[] }, _, input) =>
    close(draws, [prediction(scaled(input), input.draws[0].media, input.quantity)], OF_SLOPES),
});

const curves = anchor({
  ...EXACT,
  id: "robust.response",
  claim: "Each response curve is its channel's `R(x) − R(0)`, on top of the exposure before the first row.",
  conditions: "Spend from half to twice the current, in a window that starts in the first two periods.",
  operation: "model.response",
  source: fc.record({
    recipe: recipes(),
    first: fc.integer({ min: 0, max: 1 }),
    last: fc.integer({ min: 1, max: 15 }),
    multiple: real(0.5, 2),
  }),
  input: ({ recipe, first, last, multiple }) => {
    const input = given(recipe);
    const window = { start: input.data.dates[first], end: input.data.dates[last] };
    return { ...input, options: { window }, multiples: [multiple], spend: 0 };
  },
  expect: (found: { values: number[]; marginals: number[] }[], { first, last, multiple }, input) => {
    const s = scaled(input);
    const span = { first, last, through: last + s.maxLag, regions: s.noise.map((_, g) => g) };
    return s.data.channels.map((_, c) => {
      const R = (x: number) => responseAt(s, c, input.draws[0].media[c], span, x);
      const value = R(multiple) - R(0);
      return [
        close(found[c].values[0], value, { rtol: OF_CUBICS }),
        close(found[c].marginals[0] * spendIn(s, c, span), slopeAt(R, multiple), {
          atol: 10 * OF_CUBICS * value,
        }),
      ];
    });
  },
});

const pointwise = anchor({
  ...EXACT,
  id: "robust.pointwise",
  claim:
    "Each row's log likelihood is the density of its KPI, in money, given the parameters and every other row.",
  conditions: "Flat levels are integrated out, and the basic model's are given.",
  runs: 20,
  operation: "model.pointwise",
  source: recipes({ parts: fc.constantFrom(PARTS, PARTS, PARTS.slice(1)) }),
  input: (recipe) => ({ ...given(recipe), most: 100 }),
  expect: ({ densities }: { densities: number[] }, _, input) => {
    const s = scaled(input);
    const errors = errorsOf(s, input.draws[0]);
    let precision = inverse(errorCovariance(s, input.draws[0]));
    // A column x with a flat prior takes P·x·xᵀ·P / xᵀ·P·x from the precision P.
    for (const column of has(s.spec, "persistence") ? levelColumns(s) : []) {
      const pulled = applied(precision, column);
      const weight = dot(pulled, column);
      precision = precision.map((row, i) => row.map((value, j) => value - (pulled[i] * pulled[j]) / weight));
    }
    // Given the rest, a row has the precision P[i][i], and lies (P·e)[i] / P[i][i] from its mean.
    const expected = precision.map(
      (row, i) =>
        (Math.log(row[i] / (2 * Math.PI)) - dot(row, errors) ** 2 / row[i]) / 2 - Math.log(s.money[i]),
    );
    // The covariance has κ up to 10⁴.
    return withinRoundoff(densities, expected, { ...ROUNDING, condition: 1e6 });
  },
});

export const results = [contributions, study, curves, pointwise];
