import { randomFrom, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays, periodStart } from "../calendar.ts";

export type Cadence = "daily" | "weekly" | "monthly";

export interface Recipe {
  readonly seed: number;
  readonly cadence: Cadence;
  readonly periods: number;
  /** Empty for national data. */
  readonly geos: readonly string[];
  readonly channels: readonly string[];
}

/** The data that every form of a file must give back. Value `g · periods + t` is period `t` of region `g`. */
export interface Truth {
  readonly dates: readonly string[];
  readonly geos: readonly string[];
  readonly kpi: readonly number[];
  readonly channels: readonly { name: string; spend: readonly number[]; exposure: readonly number[] }[];
  readonly controls: readonly { name: string; values: readonly number[] }[];
}

/** Names that start alike, trip object keys, need quotes, or differ between Windows-1252 and Latin-1. */
export const CHANNELS = ["fb", "fb_ads", "fb.ads v2", "__proto__", "constructor", "télé €", 'a;b,"c"'];
/** In the order that a panel lists them. `NA` is North America. */
const GEOS = ["NA", "Zürich", "geo 2", "geo 10"];

export function recipes(cadences: readonly Cadence[] = ["weekly", "daily", "monthly"]): fc.Arbitrary<Recipe> {
  return fc.record({
    seed: seeds(),
    cadence: fc.constantFrom(...cadences),
    periods: fc.integer({ min: 14, max: 17 }),
    geos: fc.oneof(fc.constant([]), fc.subarray(GEOS, { minLength: 2, maxLength: 2 })),
    channels: fc.shuffledSubarray(CHANNELS, { minLength: 2, maxLength: 3 }),
  });
}

/** Evenly spaced dates that start on any day from 2019 to 2026, or on the first of its month. */
export function datesOf({ seed, cadence, periods }: Pick<Recipe, "seed" | "cadence" | "periods">): string[] {
  const first = addDays("2019-01-01", seed % 2900);
  return Array.from({ length: periods }, (_, t) => periodStart(first, cadence, t));
}

/** Money is in quarters, so that sums are exact in floating point and a truncation shows. */
export function truthOf(recipe: Recipe): Truth {
  const random = randomFrom(recipe.seed);
  const geos = recipe.geos.length > 0 ? recipe.geos : ["national"];
  const series = (value: (row: number) => number) =>
    Array.from({ length: geos.length * recipe.periods }, (_, row) => value(row));
  return {
    dates: datesOf(recipe),
    geos,
    kpi: series(() => 50_000 + random.below(80_000) / 4),
    channels: recipe.channels.map((name, c) => {
      // The first channel never pauses, so that no period is without a row in a long file.
      const spend = series((row) =>
        c > 0 && row > 0 && random.below(4) === 0 ? 0 : 100 + random.below(16_000) / 4,
      );
      return { name, spend, exposure: spend.map((money) => money && 1000 + random.below(2_000_000)) };
    }),
    controls: [{ name: "price", values: series(() => (random.below(400) - 200) / 4) }],
  };
}

/** The part of an operation's answer that a Truth states. */
export function dataOf({ dates, geos, kpi, channels, controls }: Truth): Truth {
  return {
    dates,
    geos,
    kpi,
    channels: channels.map(({ name, spend, exposure }) => ({ name, spend, exposure })),
    controls,
  };
}
