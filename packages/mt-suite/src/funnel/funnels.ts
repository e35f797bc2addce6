import { randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { scaled } from "../model/definition.ts";
import { dataOf, plausibleDraw } from "../model/markets.ts";
import { times } from "../sampler/targets.ts";
import { type Funnel, liftOf, observed, placeOf } from "./definition.ts";

/** Each driven channel with its drivers. The data lists tv, search and radio, so a chain runs against that order. */
const SHAPES: Record<string, [channel: string, drivers: string[]][]> = {
  single: [["search", ["tv"]]],
  shared: [["search", ["radio", "tv"]]],
  chain: [
    ["radio", ["tv"]],
    ["search", ["radio"]],
  ],
};

export interface Recipe {
  readonly shape: string;
  readonly periods: number;
  readonly geos: number;
  readonly maxLag: number;
  /** The channel that is bought for the whole market, if any is. */
  readonly national: string | undefined;
  readonly draws: number;
  readonly seed: number;
}

export function recipes(
  overrides: { [Key in keyof Recipe]?: fc.Arbitrary<Recipe[Key]> } = {},
): fc.Arbitrary<Recipe> {
  return fc.record({
    shape: fc.constantFrom(...Object.keys(SHAPES)),
    periods: fc.integer({ min: 10, max: 14 }),
    geos: fc.integer({ min: 1, max: 2 }),
    maxLag: fc.integer({ min: 0, max: 3 }),
    national: fc.constantFrom(undefined, "tv", "search"),
    draws: fc.constant(3),
    seed: seeds(),
    ...overrides,
  });
}

/**
 * A driven channel's exposure is its own, which is never 0, plus what the strongest of the draws induces. The draws of a
 * link differ only in their strength, from 1 down to a third.
 */
export function funnelOf(recipe: Recipe): Funnel {
  const random = randomFrom(recipe.seed);
  const { uniform } = random;
  const { periods, maxLag, geos } = recipe;
  const data = dataOf({ ...recipe, channels: 3, options: [] }, random);
  const national = geos > 1 && recipe.national ? [recipe.national] : [];
  const shape = SHAPES[recipe.shape];
  const spec = { maxLag, seasonality: 1, channels: shape.map(([name, drivenBy]) => ({ name, drivenBy })) };
  const funnel: Funnel = { data, spec, national, draws: [], links: [] };
  const people = sum(times(geos, (g) => data.population[g * periods]));
  for (const channel of data.channels) {
    const [own, cost] = [100, 0.01].map((usual) => data.kpi.map(() => usual * (0.7 + 0.6 * uniform())));
    const isDriven = shape.some(([name]) => name === channel.name);
    const isNational = national.includes(channel.name);
    if (!isDriven && !isNational) continue;
    const perHead = (row: number) => (isDriven ? own[row] : channel.exposure[row] / data.population[row]);
    const source = (row: number) => (isNational ? row % periods : row);
    channel.exposure = data.population.map((count, row) => count * perHead(source(row)));
    channel.spend = channel.exposure.map((value, row) => value * cost[source(row)]);
  }
  for (const [name, names] of shape) {
    const drivers = names.map((driver) => ({
      name: driver,
      decay: 0.1 + 0.5 * uniform(),
      half: 0.6 + uniform(),
      lift: times(
        national.includes(name) ? 1 : geos,
        () => (60 + 120 * uniform()) * (national.includes(name) ? people : 1),
      ),
    }));
    const lifts = drivers.map((driver) => liftOf(funnel, name, driver, observed(funnel)));
    const channel = data.channels[placeOf(funnel, name)];
    const exposure = channel.exposure.map((own, row) => own + sum(lifts.map((lift) => lift[row])));
    channel.spend = channel.spend.map((money, row) => (money * exposure[row]) / channel.exposure[row]);
    channel.exposure = exposure;
    const strength = (draw: number) => 1 - (2 * draw) / 3 / Math.max(recipe.draws - 1, 1);
    funnel.links.push({
      channel: name,
      draws: times(recipe.draws, (draw) => scaledBy(drivers, strength(draw))),
    });
  }
  data.kpi = data.kpi.map((kpi) => kpi * (1 + 0.2 * uniform()));
  return { ...funnel, draws: times(recipe.draws, () => plausibleDraw(funnel, scaled(funnel), random)) };
}

/** A multiple of each channel's cost, in half of the recipes. */
export function costsIn({ seed }: Recipe) {
  const { uniform } = randomFrom(seed + 1);
  return ["tv", "search", "radio"].map((channel) => ({
    channel,
    multiple: seed % 2 ? 0.7 + 0.8 * uniform() : 1,
  }));
}

const scaledBy = (drivers: Funnel["links"][number]["draws"][number], factor: number) =>
  drivers.map((driver) => ({ ...driver, lift: driver.lift.map((lift) => lift * factor) }));

/** The same with every link's strength multiplied. */
export const withStrength = (funnel: Funnel, factor: number): Funnel => ({
  ...funnel,
  links: funnel.links.map((link) => ({
    ...link,
    draws: link.draws.map((drivers) => scaledBy(drivers, factor)),
  })),
});

/** The same with no funnel. */
export const unlinked = (funnel: Funnel): Funnel => ({
  ...funnel,
  spec: { ...funnel.spec, channels: [] },
  links: [],
});
