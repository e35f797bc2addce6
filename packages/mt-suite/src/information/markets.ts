import type { Cadence, ExperimentRequest, Information, Plan, PlanRequest } from "@mmm/core";
import { listOf, logReal, randomFrom, real, seeds } from "@mmm/metamorphic";
import fc from "fast-check";
import { times } from "./beliefs.ts";

/** The curve `start·x − bend·x²/2`, which cubic tables hold exactly. Only `start` differs between draws. */
export interface Parabola {
  readonly channel: string;
  readonly geo?: string;
  readonly current: number;
  readonly starts: number[];
  readonly bend: number;
}

export interface Market {
  readonly parabolas: Parabola[];
  readonly periods: number;
  readonly residualSd: number;
  readonly maxLag: number;
  readonly noiseExponent?: number;
  readonly waits?: { channel: string; periods: number }[];
  readonly hedged?: boolean;
  readonly regions?: number;
  readonly cadence: Cadence;
  readonly kpiUnit?: "money" | "count";
  readonly plan?: PlanRequest;
  readonly request?: ExperimentRequest;
}

export interface Priced {
  readonly plan: Plan;
  readonly information: Information;
}

/** The knots, as multiples of current spend: uneven, and with several inside the default limits. */
const KNOTS = [0, 0.3, 0.6, 0.9, 1.1, 1.25, 1.6, 2, 5];

export const moneyAt = (start: number, bend: number, spend: number) => (start - (bend * spend) / 2) * spend;

/** The input of `information.experiments`. */
export function tabulate({ parabolas, ...rest }: Market) {
  const curves = parabolas.map(({ starts, bend, ...curve }) => {
    const knots = KNOTS.map((multiple) => multiple * (curve.current || 1000));
    const values = starts.map((start) => knots.map((x) => moneyAt(start, bend, x)));
    return { ...curve, knots, values, slopes: starts.map((start) => knots.map((x) => start - bend * x)) };
  });
  return { ...rest, curves };
}

/** A name that begins another, and one that every object has. */
const NAMES = ["tv", "tv_ads", "constructor"];

const channels = fc.record({
  current: real(100, 1000),
  mean: real(0.9, 3),
  spread: real(0.05, 0.6),
  fall: real(0.01, 0.06),
});

/** Small markets with rising, concave curves. Some are regional, and in some the last channel spends nothing. */
export const markets: fc.Arbitrary<Market> = fc
  .record({
    channels: listOf(channels, 2, 3),
    regional: fc.constantFrom(false, false, true),
    dark: fc.constantFrom(false, false, true),
    draws: fc.integer({ min: 1, max: 80 }),
    seed: seeds(),
    periods: fc.integer({ min: 12, max: 60 }),
    residualSd: logReal(0.1, 30),
    maxLag: fc.nat(8),
    cadence: fc.constantFrom<Cadence>("daily", "weekly", "monthly"),
  })
  .map(({ channels, regional, dark, draws, seed, ...rest }) => {
    const random = randomFrom(seed);
    const parabolas = channels.flatMap(({ current, mean, spread, fall }, c) =>
      (regional ? ["north", "south"] : [undefined]).map((geo, g) => {
        const spend = dark && c === channels.length - 1 ? 0 : current * (1 + g);
        const starts = times(draws, () => mean * (1 + spread * (2 * random.uniform() - 1)));
        return { channel: NAMES[c], geo, current: spend, starts, bend: spend && (fall * mean) / spend };
      }),
    );
    return { ...rest, parabolas, plan: { byRegion: regional } };
  });

const upTo = <T>(most: number, values: T[]) =>
  fc.uniqueArray(fc.constantFrom(...values), { minLength: 1, maxLength: most });

/** Short searches, with and without fees and stated standard errors. */
export const requests = fc.record(
  {
    fee: fc.oneof(fc.constant(0), logReal(0.01, 100)),
    designs: fc.record({
      changes: upTo(2, [-1, -0.25, 0.5, 4]),
      shares: upTo(1, [0.05, 0.2, 0.125, 0.8]),
      periods: upTo(2, [1, 8, 20]),
    }),
    channels: fc
      .subarray(NAMES.slice(0, 2))
      .chain((names) =>
        fc.tuple(
          ...names.map((name) =>
            fc.record(
              { name: fc.constant(name), se: logReal(0.01, 3), fee: real(0, 10) },
              { requiredKeys: ["name"] },
            ),
          ),
        ),
      ),
  },
  { requiredKeys: ["designs"] },
);

/** What a fit with persistent errors adds to a market: noise that grows faster than √n, and a channel's own wait. */
export const persistence = fc.record({
  noiseExponent: fc.constantFrom(undefined, 0.6, 0.8, 1.2),
  waits: listOf(fc.nat(8), 3, 3).map((waits) => waits.map((periods, c) => ({ channel: NAMES[c], periods }))),
});

/** The smallest search: one design beside the default. */
export const ONE_DESIGN = { changes: [-1], shares: [0.2], periods: [8] };
