import type { Study } from "@mmm/core";
import { randomFrom, seeds, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";
import { periodStart } from "../calendar.ts";
import { cadences, NAMES } from "./fits.ts";

export const markets = fc.record({
  cadence: cadences,
  periods: fc.integer({ min: 16, max: 24 }),
  geos: fc.integer({ min: 1, max: 2 }),
  organic: fc.boolean(),
  seed: seeds(),
});

export type Market = typeof markets extends fc.Arbitrary<infer T> ? T : never;
export type Run = ReturnType<typeof runOf> & { studies?: Study[] };

/**
 * A small table with two channels, its config, and a short run. What the pipeline owes does not depend on the
 * chains having converged, so they are not waited for.
 */
export function runOf({ cadence, periods, geos, organic, seed }: Market) {
  const random = randomFrom(seed);
  const names = shuffled(NAMES, seed).slice(0, 2);
  const rows = Array.from({ length: periods * geos }, (_, row) => {
    const [a, b, sends] = [0, 1, 2].map(() => 50 + 100 * random.uniform());
    return {
      date: periodStart("2022-01-01", cadence, row % periods),
      region: `region ${Math.floor(row / periods)}`,
      people: 1 + Math.floor(row / periods),
      orders: 500 + 8 * Math.sqrt(a) + 5 * Math.sqrt(b) + 10 * random.normal(),
      value: 2 + random.uniform(),
      a,
      views: a * (90 + 20 * random.uniform()),
      b,
      sends,
    };
  });
  const config = {
    date: "date",
    kpi: "orders",
    kpiValue: "value",
    ...(geos > 1 && { geo: "region", population: "people" }),
    channels: Object.fromEntries([
      [names[0], { spend: "a", exposure: "views" }],
      [names[1], { spend: "b" }],
    ]),
    ...(organic && { organic: { email: { exposure: "sends" } } }),
    model: "basic",
    maxLag: 2,
    seasonality: 0,
    experiments: { designs: { changes: [-1], shares: [0.2], periods: [8] } },
  };
  return { rows, config, options: { seed, chains: 2, warmup: 40, draws: 30, threads: 0 } };
}

/** The channel whose spend is the column `a`, then the one whose spend is `b`. */
export const channelNames = ({ config }: Run) => Object.keys(config.channels);
