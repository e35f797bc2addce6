// What the trades are made of: random series, carry-over, saturation and budgets.
import type { Random } from "@mmm/metamorphic";
import { mean, pow, sum } from "@mmm/numerics";

/** One value for each period, the warm-up included. */
export type Series = readonly number[];
export type Columns = Readonly<Record<string, Series>>;
/** What a channel's spend does in each period. */
export type Response = (spend: Series) => Series;
type Range = readonly [least: number, most: number];

export interface Draws {
  uniform(low?: number, high?: number): number;
  normal(sd?: number): number;
  /** 1 with the given probability, or else 0. */
  chance(probability: number): number;
  /** A log-normal factor with a mean of 1. */
  jitter(sd: number): number;
  /** Each value times a jitter of its own. */
  jittered(values: Series, sd: number): Series;
  /** The shape must be at least 1. */
  gamma(shape: number, scale: number): number;
  shuffled(values: readonly number[]): number[];
  /** A stationary AR(1) series. */
  autoregression(correlation: number, sd: number): Series;
  /** A jitter that holds through each block of periods, such as a month. */
  steps(blocks: Series, sd: number): Series;
  /** Spells that last `on` periods, each at its own jittered height, with `off` periods of 0 between. */
  flights(spells: { on: Range; off: Range; sd?: number }): Series;
}

export function drawsFrom(random: Random, { length }: { length: number }): Draws {
  const jitter = (sd: number) => Math.exp(sd * random.normal() - sd ** 2 / 2);
  const whole = ([least, most]: Range) => least + random.below(most - least + 1);
  return {
    uniform: (low = 0, high = 1) => low + (high - low) * random.uniform(),
    normal: (sd = 1) => sd * random.normal(),
    chance: (probability) => Number(random.uniform() < probability),
    jitter,
    jittered: (values, sd) => values.map((value) => value * jitter(sd)),
    // Marsaglia and Tsang's rejection method.
    gamma(shape, scale) {
      const d = shape - 1 / 3;
      for (;;) {
        const z = random.normal();
        const root = 1 + z / Math.sqrt(9 * d);
        const v = root * root * root;
        if (v > 0 && Math.log(random.uniform()) < z ** 2 / 2 + d * (1 - v + Math.log(v)))
          return d * v * scale;
      }
    },
    shuffled(values) {
      const left = [...values];
      return values.flatMap(() => left.splice(random.below(left.length), 1));
    },
    autoregression(correlation, sd) {
      const values = Array.from({ length }, () => sd * random.normal());
      const fresh = Math.sqrt(1 - correlation ** 2);
      for (let t = 1; t < length; t++) values[t] = correlation * values[t - 1] + fresh * values[t];
      return values;
    },
    steps(blocks, sd) {
      const heights = Array.from({ length: Math.max(...blocks) + 1 }, () => jitter(sd));
      return blocks.map((block) => heights[block]);
    },
    flights({ on, off, sd = 0.3 }) {
      const values = new Array<number>(length).fill(0);
      for (let start = whole([0, off[1]]); start < length; ) {
        const end = start + whole(on);
        values.fill(jitter(sd), start, end);
        start = end + whole(off);
      }
      return values;
    },
  };
}

export const mapValues = <From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, name: string) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value, name)]));

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);
export const toCents = (amount: number): number => Math.round(100 * amount) / 100;
export const byLag = (length: number, weight: (lag: number) => number): Series =>
  Array.from({ length }, (_, lag) => weight(lag));
/** The mean over the periods in which a channel is on. */
export const activeMean = (spend: Series): number => mean(spend.filter((amount) => amount > 0));

export function withMean(target: number, values: Series): Series {
  const factor = target / mean(values);
  return values.map((value) => value * factor);
}

/** Spend that follows a pattern and has a given mean, in whole cents. */
export const budget = (meanSpend: number, pattern: Series): Series =>
  withMean(meanSpend, pattern).map(toCents);

/** What has arrived by period `t`, when the weights, scaled to sum to 1, spread each value over later periods. */
export function carriedTo(t: number, values: Series, weights: Series, total = sum(weights)): number {
  let carried = 0;
  for (let lag = Math.min(t, weights.length - 1); lag >= 0; lag--) carried += weights[lag] * values[t - lag];
  return carried / total;
}

export function carryOver(values: Series, weights: Series): Series {
  const total = sum(weights);
  return values.map((_, t) => carriedTo(t, values, weights, total));
}

/** Geometric carry-over, which keeps the share `decay` from one period to the next. */
export const adstock = (values: Series, decay: number, lags = values.length): Series =>
  carryOver(
    values,
    byLag(lags, (lag) => pow(decay, lag)),
  );

export const hill = (value: number, half: number, slope = 1): number =>
  pow(value, slope) / (pow(value, slope) + pow(half, slope));

/** The response, scaled so that all of `spend` returns `roi`. With a `base`, the response is a share of it. */
export function returning(roi: number, spend: Series, response: Response, base?: Series): Response {
  const scale = (roi * sum(spend)) / sum(response(spend).map((value, t) => value * (base?.[t] ?? 1)));
  return (other) => response(other).map((value) => scale * value);
}

/** The sum of the channels' responses in each period. */
export function totalResponse(responses: Readonly<Record<string, Response>>, spend: Columns): Series {
  const each = Object.entries(responses).map(([name, response]) => response(spend[name]));
  return each[0].map((_, t) => sum(each.map((values) => values[t])));
}
