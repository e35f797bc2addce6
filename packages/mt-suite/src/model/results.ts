import type { ChannelResult, Decomposition } from "@mmm/core";
import { anchor, close, identical, isTrue, randomFrom, withinRoundoff } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { mean, times } from "../sampler/targets.ts";
import { baselineOf, effect, inMoney, prediction, scaled } from "./definition.ts";
import { marketOf, plausibleDraw, quantityOf, type Recipe, recipes, weekAfter } from "./markets.ts";

/** A recipe's model with some draws of its parameters. */
export function given(recipe: Recipe, count = 1) {
  const { model } = marketOf(recipe);
  const random = randomFrom(recipe.seed + 1);
  const s = scaled(model);
  return { ...model, draws: times(count, () => plausibleDraw(model, s, random)) };
}

/** Sums of some fifty terms, after a standardisation that can cost two digits. */
export const ROUNDING = { factor: 100, condition: 1000 };
/** The error of the expected value's own finite difference, u/h and h⁴, with room to spare. */
const OF_SLOPES = { rtol: 1e-8, atol: 1e-10 };

type Results = Decomposition & { channels: ChannelResult[] };
const results = {
  basis: "theorem",
  cost: "slow",
  runs: 30,
  operation: "model.results",
  source: recipes(),
  input: (recipe: Recipe) => given(recipe, 2),
} as const;

const contributions = anchor({
  ...results,
  id: "model.contributions",
  claim: "A channel's contribution, ROI and marginal ROI are those of its equations, over its own spend.",
  expect: ({ channels }: Results, _, input) => {
    const s = scaled(input);
    return channels.map((channel, c) => {
      const brought = mean(input.draws.map(({ media }) => sum(inMoney(s, effect(s, c, media[c])))));
      const tangent = { channel: channel.name, estimand: "tangent", from: 0, to: 1 } as const;
      return [
        identical(channel.name, input.data.channels[c].name),
        withinRoundoff([channel.spend, channel.contribution.mean], [s.totals[c], brought], ROUNDING),
        withinRoundoff(channel.roi.mean, brought / s.totals[c], ROUNDING),
        close(
          channel.marginalRoi.mean,
          mean(input.draws.map(({ media }) => prediction(s, media, tangent))),
          OF_SLOPES,
        ),
        input.spec.kpiUnit === "count"
          ? withinRoundoff(
              channel.costPerUnit?.mean,
              mean(input.draws.map(({ media }) => 1 / media[c].roi)),
              ROUNDING,
            )
          : identical(channel.costPerUnit, undefined),
      ];
    });
  },
});

const addsUp = anchor({
  ...results,
  id: "model.adds-up",
  claim: "The baseline and the contributions add up to the fit: in each period, in each region and in total.",
  expect: ({ channels, organic, baseline, regions, timeline }: Results, _, input) => {
    const s = scaled(input);
    const fits = input.draws.map((draw) => {
      const parts = [baselineOf(s, draw), ...draw.media.map((medium, c) => effect(s, c, medium))];
      return inMoney(
        s,
        s.y.map((_, row) => s.scale.mean / s.scale.sd + sum(parts.map((part) => part[row]))),
      );
    });
    const fitted = (keep: (row: number) => boolean) =>
      mean(fits.map((rows) => sum(rows.filter((_, row) => keep(row)))));
    const byPeriod = times(s.periods, (t) => fitted((row) => row % s.periods === t));
    const sumOf = (parts: readonly { contribution: { mean: number } }[]) =>
      sum(parts.map((part) => part.contribution.mean));
    const rounding = { ...ROUNDING, scale: Math.abs(s.kpiTotal) + sum(byPeriod.map(Math.abs)) };
    return [
      withinRoundoff(timeline.fitted, byPeriod, rounding),
      withinRoundoff(
        timeline.baseline.map((base, t) => base + sum(timeline.contributions.map(({ values }) => values[t]))),
        byPeriod,
        rounding,
      ),
      withinRoundoff(sumOf([baseline, ...channels, ...organic]), sum(byPeriod), rounding),
      withinRoundoff(
        regions.map((region) => region.baseline.mean + sumOf([...region.channels, ...region.organic])),
        input.data.geos.length > 1
          ? input.data.geos.map((_, g) => fitted((row) => Math.floor(row / s.periods) === g))
          : [],
        rounding,
      ),
    ];
  },
});

const noSpend = anchor({
  ...results,
  id: "model.no-spend",
  claim:
    "No spend means no contribution: exactly none in a dark region, or once `maxLag` dark periods have passed.",
  source: recipes({ channels: fc.constant(2), geos: fc.integer({ min: 1, max: 2 }) }),
  expect: ({ regions, timeline }: Results, { maxLag, periods }, { data }) => {
    const inReach = (t: number) => (spend: number, row: number) =>
      spend > 0 && row % periods <= t && row % periods >= t - maxLag;
    const dark = data.channels.flatMap(({ spend }, c) =>
      timeline.contributions[c].values.filter((_, t) => !spend.some(inReach(t))),
    );
    const darkRegion = regions
      .slice(0, 1)
      .map(({ channels: [, { contribution, roi }] }) => identical([contribution.q95, roi], [0, undefined]));
    return [
      identical(
        dark,
        dark.map(() => 0),
      ),
      darkRegion,
    ];
  },
});

interface Predicted {
  draws: number[];
  notes: string[];
}

const study = anchor({
  id: "model.study",
  claim: "A study's prediction is the secant or the tangent of `R`, over its dates, regions and carry-over.",
  basis: "theorem",
  cost: "slow",
  runs: 80,
  operation: "model.study",
  source: recipes(),
  input: (recipe) => {
    const input = given(recipe);
    return { ...input, quantity: quantityOf(scaled(input), randomFrom(recipe.seed + 2)) };
  },
  expect: ({ draws, notes }: Predicted, _, input) => [
    close(draws, [prediction(scaled(input), input.draws[0].media, input.quantity)], OF_SLOPES),
    identical(notes, []),
  ],
});

const borrowed = anchor({
  id: "model.study-borrows",
  claim:
    "A study outside the data borrows the last window of equal length with any spend, counts all of its carry-over, and says so.",
  basis: "theorem",
  cost: "slow",
  operation: "model.study",
  source: fc.record({
    recipe: recipes(),
    length: fc.integer({ min: 1, max: 8 }),
    weeks: fc.constantFrom(-40, 17, 60),
  }),
  input: ({ recipe, length, weeks }) => {
    const input = given(recipe);
    const start = weekAfter(input.data.dates[0], weeks);
    const quantity = {
      channel: "tv",
      estimand: "secant",
      from: 0,
      to: 1,
      start,
      end: weekAfter(start, length - 1),
    } as const;
    return { ...input, quantity };
  },
  expect: ({ draws, notes }: Predicted, { length }, input) => {
    const { dates, channels } = input.data;
    const lastSpend = Math.max(
      ...channels[0].spend.map((spend, row) => (spend > 0 ? row % dates.length : 0)),
    );
    const first = Math.min(lastSpend, dates.length - length);
    const window = { ...input.quantity, start: dates[first], end: dates[first + length - 1] };
    return [
      close(draws, [prediction(scaled(input), input.draws[0].media, window, true)], OF_SLOPES),
      isTrue(notes.join().includes(window.start), "a note names the borrowed dates", notes),
    ];
  },
});

export const resultRelations = [contributions, addsUp, noSpend, study, borrowed];
