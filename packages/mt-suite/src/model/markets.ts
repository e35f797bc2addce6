// Recipes for small data sets drawn from the model. A recipe shrinks in tens of steps, where a table would not.

import type { ChannelSpec, ModelSpec, Quantity } from "@mmm/core";
import { type Random, randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { addDays } from "../calendar.ts";
import { times } from "../sampler/targets.ts";
import {
  baselineOf,
  prediction,
  remainder,
  type Scaled,
  scaled,
  spanOf,
  spendIn,
  withRoi,
} from "./definition.ts";
import type { Data, Draw, Medium, Model } from "./types.ts";

export const OPTIONS = ["slope", "delay", "knots", "range", "share", "organic", "count"] as const;
export type Option = (typeof OPTIONS)[number];

export interface Recipe {
  readonly periods: number;
  readonly channels: number;
  readonly geos: number;
  readonly maxLag: number;
  /** Those of a channel go to the first. */
  readonly options: readonly Option[];
  readonly seed: number;
}

const between = (min: number, max: number) => fc.integer({ min, max });

export function recipes(
  overrides: { [Key in keyof Recipe]?: fc.Arbitrary<Recipe[Key]> } = {},
): fc.Arbitrary<Recipe> {
  return fc.record({
    periods: between(10, 17),
    channels: between(1, 3),
    geos: between(1, 3),
    maxLag: between(0, 4),
    options: fc.subarray([...OPTIONS]),
    seed: seeds(),
    ...overrides,
  });
}

export const defaultModel = { options: fc.constant([]) };

export const weekAfter = (date: string, weeks: number) => addDays(date, 7 * weeks);

/** Spend comes in bursts with dark spells between, and the second channel is dark throughout the first region. */
export function dataOf({ periods, channels, geos, options }: Recipe, { uniform, normal }: Random): Data {
  const people = times(geos, () => (geos > 1 ? 1 + 3 * uniform() : 1));
  const column = (value: (g: number, t: number) => number) =>
    times(geos * periods, (row) => value(Math.floor(row / periods), row % periods));
  const flighted = (dark: boolean) => {
    let on = true;
    return column((g, t) => {
      on = t < 2 || (uniform() < 0.2 ? !on : on);
      return on && !(dark && g === 0) ? people[g] * (0.2 + 3 * uniform() ** 2) : 0;
    });
  };
  return {
    dates: times(periods, (t) => weekAfter("2023-01-02", t)),
    cadence: "weekly",
    geos: times(geos, (g) => `region${g + 1}`),
    population: column((g) => people[g]),
    kpi: column((g) => 10 * people[g]),
    kpiValue: column(() => 1 + 0.5 * uniform()),
    // Out of alphabetical order, so that sorting names apart from their columns shows.
    channels: ["tv", "search", "radio"].slice(0, channels).map((name, c) => {
      const spend = flighted(c === 1 && geos > 1);
      return { name, spend, exposure: spend.map((money) => money * (80 + 40 * uniform())) };
    }),
    organic: options.includes("organic") ? [{ name: "email", exposure: flighted(false) }] : [],
    controls: [{ name: "price", values: column((g) => 50 + g + 3 * normal()) }],
  };
}

function specOf({ maxLag, options, periods }: Recipe): ModelSpec {
  const has = (option: Option) => options.includes(option);
  const first: ChannelSpec = {
    name: "tv",
    ...(has("slope") && { hill: "learned" }),
    ...(has("delay") && maxLag > 0 && { adstock: "delayed" }),
    ...(has("range") ? { roi: [0.8, 5] } : has("share") && { share: [0.02, 0.4] }),
  };
  return {
    maxLag,
    seasonality: 1,
    ...(has("knots") && { knotEvery: Math.ceil(periods / 4) }),
    ...(has("count") && { kpiUnit: "count" }),
    ...(Object.keys(first).length > 1 && { channels: [first] }),
  };
}

/** Parameters well inside their priors. */
export function plausibleDraw({ spec }: Model, s: Scaled, { uniform, normal }: Random): Draw {
  const { channels, organic, geos } = s.data;
  const media = [...channels, ...organic].map(({ name }, c): Medium => {
    const own = spec.channels?.find((channel) => channel.name === name);
    return withRoi(s, c, {
      name,
      roi: c < channels.length ? 1 + 2 * uniform() : 0.04 + 0.06 * uniform(),
      decay: 0.2 + 0.5 * uniform(),
      half: 0.6 + uniform(),
      ...(own?.hill === "learned" && { slope: 1.6 + 0.8 * uniform() }),
      ...(own?.adstock === "delayed" && { delay: spec.maxLag * (0.3 + 0.4 * uniform()) }),
      beta: geos.map(() => Math.exp(0.3 * normal())),
    });
  });
  return {
    media,
    sigma: 0.5,
    level: geos.map(normal),
    gamma: s.terms.map(() => (spec.knotEvery ? 2 : 0.3) * normal()),
  };
}

/** `y` under a draw, with its noise. */
export function simulatedY(s: Scaled, draw: Draw, { normal }: Random): number[] {
  const left = remainder(s, draw.media);
  return baselineOf(s, draw).map((base, row) => base + (s.y[row] - left[row]) + draw.sigma * normal());
}

/** A model with data drawn from it. `roi` and the shapes in `truth` hold for a fit; the rest is on another scale. */
export function marketOf(
  recipe: Recipe,
  noise = 0.5,
  random = randomFrom(recipe.seed),
): { model: Model; truth: Draw } {
  const data = dataOf(recipe, random);
  const spec = specOf(recipe);
  const s = scaled({ data, spec: { ...spec, kpiScale: { mean: 10, sd: 1 } } });
  const truth = { ...plausibleDraw({ data, spec }, s, random), sigma: noise };
  const kpi = simulatedY(s, truth, random).map((y, row) => (10 + y) * data.population[row]);
  const kpiTotal = sum(kpi.map((value, row) => value * data.kpiValue[row]));
  const media = truth.media.map((own, c) =>
    c < recipe.channels ? own : { ...own, roi: (own.roi * s.kpiTotal) / kpiTotal },
  );
  return { model: { data: { ...data, kpi }, spec }, truth: { ...truth, media } };
}

/** A quantity of any kind, with spend in its window. */
export function quantityOf(s: Scaled, random: Random): Quantity {
  const { uniform, below } = random;
  const { dates, geos, channels } = s.data;
  const c = below(channels.length);
  const first = below(dates.length - 1);
  const last = first + below(dates.length - first);
  const tangent = uniform() < 0.35;
  const quantity: Quantity = {
    channel: channels[c].name,
    estimand: tangent ? "tangent" : "secant",
    ...(tangent || uniform() < 0.5 ? { from: 0, to: 1 } : { from: 1, to: 0.2 + 2 * below(2) }),
    ...(uniform() < 0.75 && { start: dates[first], end: dates[last] }),
    ...(uniform() < 0.6 && { geos: geos.slice(-1 - below(2)) }),
  };
  const cut = quantity.end && uniform() < 0.4 ? { ...quantity, through: quantity.end } : quantity;
  return spendIn(s, c, spanOf(s, cut)) > 0 ? cut : quantityOf(s, random);
}

/**
 * More than any recipe has parameters. With fewer rows the mode passes through every one and its σ runs to 0, where
 * the dense covariance that the expected values need has no digits left.
 */
const LEAST_ROWS = 44;

/** The model of a recipe, with two studies that roughly agree with its truth. */
export function calibratedModel(small: Recipe): Model {
  const recipe = { ...small, periods: small.periods - 10 + Math.ceil(LEAST_ROWS / small.geos) };
  const random = randomFrom(recipe.seed);
  const { model, truth } = marketOf(recipe, 0.5, random);
  const s = scaled(model);
  const media = truth.media.map((medium, c) => withRoi(s, c, medium));
  const evidence = times(2, () => {
    const quantity = quantityOf(s, random);
    return {
      quantity,
      estimate: prediction(s, media, quantity) + 0.2 * random.normal(),
      precision: 2 + 30 * random.uniform(),
    };
  });
  return { ...model, evidence };
}
