// The search for events, and for each region's noise, on markets where they were planted.
import type { BaselineEvent } from "@mmm/core";
import {
  allOf,
  anchor,
  atMost,
  barringChance,
  close,
  identical,
  isTrue,
  logReal,
  property,
  randomFrom,
  seeds,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { dot, sum } from "../arithmetic.ts";
import { inOtherUnits, reversed } from "../model/changes.ts";
import { dataOf } from "../model/markets.ts";
import { times } from "../sampler/targets.ts";
import { periodsOf } from "./terms.ts";
import type { Model, Survey } from "./types.ts";

const PERIODS = 110;
/** Per head. The shocks that regions share have an sd of 1, as do each region's own. */
const [BASELINE, PLANTED] = [60, 12];

type Plant = "step" | "peak" | "outage" | "edge" | "noisy region" | "nothing";

interface Recipe {
  readonly geos: number;
  /** The period in which the event begins. */
  readonly at: number;
  readonly seed: number;
}

const recipes = (geos = fc.integer({ min: 1, max: 2 })) =>
  fc.record<Recipe>({ geos, at: fc.integer({ min: 12, max: 45 }), seed: seeds() });

/** Mostly the last period, which in a fresh export is often incomplete. */
const atAnEdge = (recipe: Recipe) => ({ ...recipe, at: recipe.at % 5 === 0 ? 0 : PERIODS - 1 });

/** Two years of weeks, and the periods that the planted event moves. */
function planted(plant: Plant, { geos, at, seed }: Recipe): { model: Model; moved: number[] } {
  const random = randomFrom(seed);
  const plain = dataOf({ periods: PERIODS, channels: 2, geos, maxLag: 2, options: [], seed }, random);
  const spec = { model: "robust", maxLag: 2, seasonality: 1 } as const;
  const start = plain.dates[at];
  const events: Partial<Record<Plant, BaselineEvent>> = {
    step: { kind: "step", start },
    peak: { kind: "peak", day: start.slice(5), periods: 2 },
    outage: { kind: "wild", start, periods: 3 },
    edge: { kind: "wild", start, periods: 1 },
  };
  const event = events[plant];
  const moved = event ? periodsOf({ data: plain, spec }, event) : plain.dates.map(() => 0);
  const open = (row: number) => (plant === "outage" ? 1 - moved[row % PERIODS] : 1);
  const paused = (values: number[]) => values.map((value, row) => value * open(row));
  const channels = plain.channels.map((own) => ({
    ...own,
    spend: paused(own.spend),
    exposure: paused(own.exposure),
  }));
  const shocks = times(PERIODS, () => random.normal());
  const kpi = plain.population.map((people, row) => {
    const t = row % PERIODS;
    const brought = sum(channels.map(({ spend }) => (5 * spend[row]) / (people + spend[row])));
    const own = geos > 1 ? random.normal() * (plant === "noisy region" && row < PERIODS ? 4 : 1) : 0;
    return (
      people *
      (BASELINE * (0.2 + 0.8 * open(row)) + brought + PLANTED * moved[t] * open(row) + shocks[t] + own)
    );
  });
  return { model: { data: { ...plain, channels, kpi }, spec }, moved };
}

const SURVEY = { basis: "statistical", cost: "slow", runs: 6 } as const;

const finds = (plant: "step" | "peak" | "outage" | "edge", kind: BaselineEvent["kind"], what: string) =>
  anchor({
    ...SURVEY,
    id: `robust.finds-${plant}`,
    claim: `The survey finds ${what}.`,
    conditions: `It is at least ${PLANTED} times the shocks' sd.`,
    operation: "robust.survey",
    source: plant === "edge" ? recipes().map(atAnEdge) : recipes(),
    input: (recipe, seed) => planted(plant, { ...recipe, seed }).model,
    expect: ({ events = [] }: Survey, recipe, model) => {
      const { moved } = planted(plant, recipe);
      const found = events.filter((event) => event.kind === kind).map((event) => periodsOf(model, event));
      // A wild spell takes in both of its neighbours.
      const spare = plant === "outage" ? 2 : 0;
      const covers = (periods: number[]) =>
        dot(periods, moved) === sum(moved) && sum(periods) <= sum(moved) + spare;
      return barringChance(isTrue(found.some(covers), `one ${kind} event holds the planted periods`, events));
    },
  });

const noisy = anchor({
  ...SURVEY,
  id: "robust.finds-noisy-region",
  claim:
    "A region whose own noise is four times the others' gets over twice their noise scale, no other stands out, and the scales' geometric mean is 1.",
  operation: "robust.survey",
  source: recipes(fc.constant(4)),
  runs: 4,
  input: (recipe) => planted("noisy region", recipe).model,
  // A ratio of two sds from 110 periods has a relative error of 0.1, so a factor of 2 is seven of them.
  expect: ({ noise: [first, ...rest] = [] }: Survey) =>
    allOf({
      noisy: atMost(2 * Math.max(...rest), first),
      // Four logarithms of about 1 each.
      typical: close(sum([first, ...rest].map(Math.log)), 0, { atol: 1e-12 }),
      others: atMost(Math.max(...rest), 2 * Math.min(...rest)),
    }),
});

const MARKETS = 8;

const quiet = property({
  ...SURVEY,
  id: "robust.finds-nothing",
  claim: `In ${MARKETS} markets with no events, the survey finds at most ${MARKETS / 2}.`,
  runs: 4,
  operations: ["robust.survey"],
  source: fc.constant(MARKETS),
  check: async (markets, { call, seed }) => {
    let found = 0;
    for (let i = 0; i < markets; i++) {
      const { model } = planted("nothing", { geos: 1, at: 0, seed: seed + i });
      found += (await call<Survey>("robust.survey", model)).events?.length ?? 0;
    }
    return barringChance(atMost(found, markets / 2));
  },
});

const invariant = property({
  ...SURVEY,
  id: "robust.survey-invariant",
  claim:
    "The survey does not depend on the seed, the currency, the units, or the order of channels and regions.",
  operations: ["robust.survey"],
  source: fc.record({
    recipe: recipes(fc.constantFrom(3, 1)),
    plant: fc.constantFrom<Plant>("step", "peak", "outage", "noisy region"),
    factor: logReal(0.001, 1000),
  }),
  check: async ({ recipe, plant, factor }, { call, seed }) => {
    const { model } = planted(plant, recipe);
    const before = await call<Survey>("robust.survey", model);
    const after = await call<Survey>("robust.survey", { ...reversed(inOtherUnits(model, factor)), seed });
    // The climb stops near the mode. This is a seventh of an sd's own relative error on 110 periods.
    return [
      identical(after.events, before.events),
      close(after.noise?.toReversed() ?? [], before.noise ?? [], { rtol: 0.01 }),
    ];
  },
});

export const surveys = [
  finds("step", "step", "a step in the baseline, at its own date"),
  finds("peak", "peak", "a peak that recurs each year, as one event"),
  finds("outage", "wild", "an outage during which spend was paused"),
  finds("edge", "wild", "a wild first or last period"),
  noisy,
  quiet,
  invariant,
];
