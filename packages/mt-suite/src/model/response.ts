import { anchor, atLeast, close, identical, listOf, logReal, real, withinRoundoff } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { times } from "../sampler/targets.ts";
import { response, responseAt, type Scaled, type Span, scaled, slopeAt, spendIn } from "./definition.ts";
import { type Recipe, recipes, weekAfter } from "./markets.ts";
import { given, ROUNDING } from "./results.ts";

interface Curve {
  channel: string;
  geo?: string;
  current: number;
  values: number[];
  marginals: number[];
}

const windows = fc.record({
  recipe: recipes(),
  first: fc.integer({ min: 0, max: 9 }),
  length: fc.integer({ min: 1, max: 12 }),
  byRegion: fc.boolean(),
});
type Window = { recipe: Recipe; first: number; length: number };

function inputOf({ recipe, first, length }: Window) {
  const input = given(recipe);
  const { dates, geos } = input.data;
  const last = Math.min(first + length, dates.length) - 1;
  const span: Span = { first, last, through: last + recipe.maxLag, regions: geos.map((_, g) => g) };
  return { input, span, window: { start: dates[first], end: dates[last] } };
}

/** `R(x) − R(0)` of a channel that spent nothing in the span: even over periods and people, at its average cost. */
function evenly(
  s: Scaled,
  c: number,
  medium: Parameters<typeof response>[2],
  span: Span,
  money: number,
): number {
  const people =
    sum(span.regions.map((g) => s.data.population[g * s.periods])) * (span.last - span.first + 1);
  const exposure = ((money / people) * sum(s.data.channels[c].exposure)) / s.totals[c] / s.units[c];
  return response(s, c, medium, span, () => exposure) - response(s, c, medium, span, () => 0);
}

/** A cubic's error goes as (width / spend)⁴/384 times the fourth derivative: under 10⁻³ for a slope up to 2.4. */
const OF_CUBICS = 1e-3;

const curves = anchor({
  id: "model.response",
  claim:
    "Each response curve is its own channel's `R(x) − R(0)`, with carry-over past the window and past the data.",
  conditions:
    "Spend from half to twice the current. A channel with no spend in the window is read at a fixed sum.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  operation: "model.response",
  source: fc.record({ where: windows, multiple: real(0.5, 2) }),
  input: ({ where, multiple }) => {
    const { input, window } = inputOf(where);
    return {
      ...input,
      options: { window, byRegion: where.byRegion, reach: 200 },
      multiples: [0, multiple],
      spend: 10,
    };
  },
  expect: (found: Curve[], { where, multiple }) => {
    const { input, span: whole } = inputOf(where);
    const s = scaled(input);
    const spans = where.byRegion ? whole.regions.map((g) => ({ ...whole, regions: [g] })) : [whole];
    const expected = input.data.channels.flatMap(({ name }, c) => spans.map((span) => ({ name, c, span })));
    return expected.map(({ name, c, span }, i) => {
      const { channel, geo, current, values, marginals } = found[i];
      const medium = input.draws[0].media[c];
      const spend = spendIn(s, c, span);
      const R = (x: number) =>
        spend > 0
          ? responseAt(s, c, medium, span, x) - responseAt(s, c, medium, span, 0)
          : evenly(s, c, medium, span, 10 * x);
      const value = R(multiple);
      return [
        identical(
          [channel, geo, values[0]],
          [name, where.byRegion ? input.data.geos[span.regions[0]] : undefined, 0],
        ),
        withinRoundoff(current, spend, ROUNDING),
        // The fixed sum may fall where knots are twice as far apart, which makes the error sixteen times as large.
        close(values[1], value, { rtol: spend > 0 ? OF_CUBICS : 16 * OF_CUBICS }),
        spend > 0 ? close(marginals[1] * spend, slopeAt(R, multiple), { atol: 10 * OF_CUBICS * value }) : [],
      ];
    });
  },
});

const rising = anchor({
  id: "model.response-rises",
  claim: "More spend never predicts less, at any spend and between any knots.",
  basis: "theorem",
  cost: "slow",
  operation: "model.response",
  source: fc.record({ where: windows, multiples: listOf(logReal(0.001, 300), 30) }),
  input: ({ where, multiples }) => {
    const { input, window } = inputOf(where);
    return {
      ...input,
      options: { window, reach: 1e5 },
      multiples: multiples.toSorted((a, b) => a - b),
      spend: 10,
    };
  },
  expect: (found: Curve[]) =>
    found.map(({ values }) => atLeast(values, [0, ...values.slice(0, -1)], { rtol: 100 * Number.EPSILON })),
});

const future = anchor({
  id: "model.response-future",
  claim:
    "In a future window, spend repeats the data's flighting, and a dearer exposure buys less in proportion.",
  conditions: "Data shorter than a year, whose whole length then repeats.",
  basis: "theorem",
  cost: "slow",
  operation: "model.response",
  source: fc.record({ recipe: recipes(), length: fc.integer({ min: 2, max: 8 }), cost: real(0.5, 2) }),
  input: ({ recipe, length, cost }) => {
    const input = given(recipe);
    const start = weekAfter(input.data.dates[0], recipe.periods);
    const options = {
      window: { start, end: weekAfter(start, length - 1) },
      costs: [{ channel: "tv", multiple: cost }],
    };
    return { ...input, options, multiples: [1], spend: 10 };
  },
  expect: ([{ values }]: Curve[], { recipe: { periods, maxLag }, length, cost }, input) => {
    const s = scaled(input);
    const last = periods + length - 1;
    const span = { first: periods, last, through: last + maxLag, regions: input.data.geos.map((_, g) => g) };
    const R = (x: number) =>
      response(s, 0, input.draws[0].media[0], span, (g, t) => x * s.x[0][g * periods + t - periods]);
    return withinRoundoff(values, [R(1 / cost) - R(0)], { ...ROUNDING, scale: R(2) });
  },
});

const experiment = anchor({
  id: "model.experiment",
  claim:
    "An experiment measures the secant of its own length, averaged by spend over its places in the window.",
  basis: "theorem",
  cost: "slow",
  operation: "model.experiment",
  source: fc.record({
    recipe: recipes(),
    periods: fc.integer({ min: 1, max: 6 }),
    change: fc.constantFrom(-1, -0.5, 1),
  }),
  input: ({ recipe, periods, change }) => ({
    ...given(recipe),
    experiment: { channel: "tv", change, periods },
    options: {},
  }),
  expect: (secants: number[], { periods, change }, input) => {
    const s = scaled(input);
    const moved = times(Math.ceil(s.periods / periods), (run) => {
      const last = Math.min((run + 1) * periods, s.periods) - 1;
      const span = {
        first: run * periods,
        last,
        through: last + s.maxLag,
        regions: input.data.geos.map((_, g) => g),
      };
      const R = (x: number) => responseAt(s, 0, input.draws[0].media[0], span, x);
      return R(1 + change) - R(1);
    });
    return withinRoundoff(secants, [sum(moved) / (change * s.totals[0])], ROUNDING);
  },
});

export const responses = [curves, rising, future, experiment];
