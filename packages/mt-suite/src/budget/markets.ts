import type { ChannelLimits, GroupLimits, PlanRequest } from "@mmm/core";
import { type Random, randomFrom, seeds, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";

export interface Curve {
  readonly channel: string;
  readonly geo?: string;
  readonly current: number;
  readonly observedMax: number;
  readonly knots: readonly number[];
  /** One row a draw. */
  readonly values: readonly (readonly number[])[];
  readonly slopes: readonly (readonly number[])[];
}

export interface Market {
  readonly curves: readonly Curve[];
  readonly request: PlanRequest;
  readonly frontier?: boolean;
}

export interface Recipe {
  readonly channels: number;
  /** 0 for a national plan. */
  readonly regions: number;
  readonly draws: number;
  /** Slopes that rise and fall, so that a curve may be S-shaped several times over. */
  readonly bumpy: boolean;
  readonly limited: boolean;
  readonly grouped: boolean;
  /** How many more groups there are, of any two channels or of a region, which may partly overlap others. */
  readonly overlaps: number;
  readonly rebudgeted: boolean;
  readonly seed: number;
}

/** Names that begin with one another, and names that every object has. */
const CHANNELS = ["fb", "fb_ads", "constructor", "__proto__", "tv", "tv2"];
const REGIONS = ["north", "north-east", "toString"];
const KNOTS = [0, 30, 65, 100, 150, 220, 330, 1500];

export const between = (random: Random, low: number, high: number) => low + (high - low) * random.uniform();
export const count = (min: number, max: number) => fc.integer({ min, max });
export const fixed = fc.constant;

export function recipes(
  choices: { [Key in keyof Recipe]?: fc.Arbitrary<Recipe[Key]> } = {},
): fc.Arbitrary<Recipe> {
  return fc.record(
    {
      channels: count(1, 4),
      regions: fixed(0),
      draws: count(1, 3),
      bumpy: fc.boolean(),
      limited: fc.boolean(),
      grouped: fc.boolean(),
      overlaps: fc.constantFrom(0, 0, 0, 1),
      rebudgeted: fc.boolean(),
      seed: seeds(),
      ...choices,
    },
    { noNullPrototype: true },
  );
}

export const NATIONAL_OR_REGIONAL = fc.constantFrom(0, 0, 2);

/**
 * A cubic rises where its secant is over a third of both its end slopes. It is concave where they fall and its secant
 * lies in the middle third between them.
 */
function curveOf(random: Random, { draws, bumpy }: Recipe): Omit<Curve, "channel"> {
  const knots = KNOTS.map((knot) => knot * between(random, 0.9, 1.1));
  let level = between(random, 1.5, 4);
  const typical = knots.map(
    () => (level = bumpy ? between(random, 0.1, 3) : level * between(random, 0.5, 0.9)),
  );
  const slopes: number[][] = [];
  const values: number[][] = [];
  for (let d = 0; d < draws; d++) {
    const scale = between(random, 0.4, 1.6);
    const row = typical.map((slope) => scale * slope * between(random, 0.96, 1.04));
    let value = 0;
    slopes.push(row);
    values.push(
      row.map((slope, k) => {
        if (k === 0) return 0;
        const secant = bumpy
          ? Math.max(slope, row[k - 1]) * between(random, 0.4, 1.1)
          : slope + (row[k - 1] - slope) * between(random, 0.35, 0.65);
        value += (knots[k] - knots[k - 1]) * secant;
        return value;
      }),
    );
  }
  const current = between(random, 40, 140);
  return { current, observedMax: current * between(random, 1, 2), knots, values, slopes };
}

/** Limits that `current` meets: as multiples, in money, both or neither on each side, and now and then no room. */
function limitsAround(random: Random, current: number, width: number) {
  const sometimes = (amount: number) => (random.below(2) ? amount : undefined);
  const low = () => 1 - width * between(random, 0.05, 1);
  const high = () => 1 + width * between(random, 0.05, 1.5);
  if (random.below(10) === 0) return { min: 1, max: 1 };
  return {
    min: sometimes(random.below(4) ? low() : 0),
    max: sometimes(high()),
    minSpend: sometimes(current * low()),
    maxSpend: sometimes(current * high()),
  };
}

/** A planning problem whose current mix keeps every limit, so that it can always be solved. */
export function marketOf(recipe: Recipe): Market {
  const random = randomFrom(recipe.seed);
  const names = CHANNELS.slice(0, recipe.channels);
  const geos = recipe.regions > 0 ? REGIONS.slice(0, recipe.regions) : [undefined];
  const curves = names.flatMap((channel) =>
    geos.map((geo) => ({ channel, geo, ...curveOf(random, recipe) })),
  );
  const scale = recipe.rebudgeted ? between(random, 0.6, 1.5) : 1;
  const currentOf = (channels: readonly string[], geo?: string) =>
    scale *
    sum(curves.map((c) => (channels.includes(c.channel) && (geo ?? c.geo) === c.geo ? c.current : 0)));

  const limits: ChannelLimits[] = [];
  for (const channel of recipe.limited ? shuffled(names, recipe.seed) : []) {
    limits.push({ channel, ...limitsAround(random, currentOf([channel]), 1) });
    const geo = geos[random.below(2 * geos.length)];
    if (geo) limits.push({ channel, geo, ...limitsAround(random, currentOf([channel], geo), 1) });
  }
  const groups: GroupLimits[] = [];
  for (let size = names.length - 1; recipe.grouped && size > 0; size -= 1 + random.below(2)) {
    const channels = names.slice(-size);
    groups.push({ name: `last ${size}`, channels, ...limitsAround(random, currentOf(channels), 0.3) });
  }
  if (recipe.grouped && geos[0]) {
    const [channels, geo] = [[names[0]], geos[0]];
    groups.push({
      name: "corner",
      channels,
      geos: [geo],
      ...limitsAround(random, currentOf(channels, geo), 0.3),
    });
  }
  for (let k = 0; recipe.grouped && k < recipe.overlaps; k++) {
    const geo = k === 0 ? geos.at(-1) : undefined;
    const pair = shuffled(names, recipe.seed + k).slice(0, 2);
    const channels = names.filter((name) => geo || pair.includes(name));
    const limits = limitsAround(random, currentOf(channels, geo), 0.15);
    groups.push({ name: `across ${k}`, channels, geos: geo === undefined ? undefined : [geo], ...limits });
  }
  const defaults = random.below(2) ? { min: between(random, 0, 0.5), max: between(random, 1.5, 2.5) } : {};
  const budget = recipe.rebudgeted ? currentOf(names) : undefined;
  return { curves, request: { ...defaults, budget, limits, groups: shuffled(groups, recipe.seed) } };
}

/** One curve from each draw's value and slope as functions of spend. */
export function tabulated(
  channel: string,
  current: number,
  knots: readonly number[],
  draws: readonly ((spend: number) => readonly [value: number, slope: number])[],
): Curve {
  const [values, slopes] = [0, 1].map((part) => draws.map((draw) => knots.map((knot) => draw(knot)[part])));
  return { channel, current, observedMax: Math.max(...knots), knots, values, slopes };
}

export function asking(market: Market, changes: PlanRequest): Market {
  return { ...market, request: { ...market.request, ...changes } };
}
