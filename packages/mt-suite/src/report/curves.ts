import type { Summary } from "@mmm/core";
import type { Random } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";

export const DRAWS = 21;

/**
 * A channel that brings `slope · s · (1 − s / 2·peak)` for a spend of `s`, draw by draw. A cubic spline holds a
 * parabola exactly, so whatever is read from its table is known in closed form.
 */
export interface Parabola {
  readonly name: string;
  readonly spent: number;
  readonly draws: readonly { readonly slope: number; readonly peak: number }[];
}

/** Knots reach this multiple of the spend, and every peak lies beyond it. */
const REACH = 3;

export function parabola(name: string, spent: number, random: Random): Parabola {
  const typical = 0.5 + 3 * random.uniform();
  const draws = Array.from({ length: DRAWS }, () => ({
    slope: typical * Math.exp(0.3 * random.normal()),
    peak: spent * (REACH + 2 * random.uniform()),
  }));
  return { name, spent, draws };
}

export const moneyAt = ({ draws }: Parabola, spend: number): number[] =>
  draws.map(({ slope, peak }) => slope * spend * (1 - spend / (2 * peak)));

export const marginalAt = ({ draws }: Parabola, spend: number): number[] =>
  draws.map(({ slope, peak }) => slope * (1 - spend / peak));

export function tableOf(channel: Parabola) {
  const knots = [0, 1, REACH].map((multiple) => multiple * channel.spent);
  const byDraw = (columns: readonly number[][]) =>
    channel.draws.flatMap((_, d) => columns.map((column) => column[d]));
  return {
    channel: channel.name,
    current: channel.spent,
    observedMax: 1.5 * channel.spent,
    knots,
    values: byDraw(knots.map((spend) => moneyAt(channel, spend))),
    slopes: byDraw(knots.map((spend) => marginalAt(channel, spend))),
  };
}

/** Of 21 draws, the 5% and 95% points are the second and the last but one. */
export function summaryOf(draws: readonly number[]): Summary {
  const sorted = draws.toSorted((a, b) => a - b);
  const mean = sum(draws) / DRAWS;
  const sd = Math.sqrt(sum(draws.map((draw) => (draw - mean) ** 2)) / (DRAWS - 1));
  return { mean, sd, q05: sorted[1], median: sorted[10], q95: sorted[19] };
}

/** The money from a mix, draw by draw. */
export function moneyOf(channels: readonly Parabola[], spend: readonly number[]): number[] {
  const each = channels.map((channel, c) => moneyAt(channel, spend[c]));
  return Array.from({ length: DRAWS }, (_, d) => sum(each.map((draws) => draws[d])));
}

/** The best split within limits that are multiples of today's mix scaled to the budget: equal marginal returns. */
export function bestSplit(channels: readonly Parabola[], budget: number, min: number, max: number): number[] {
  const scale = budget / sum(channels.map(({ spent }) => spent));
  const lines = channels.map(({ spent, draws }) => ({
    current: scale * spent,
    intercept: sum(draws.map(({ slope }) => slope)) / DRAWS,
    fall: sum(draws.map(({ slope, peak }) => slope / peak)) / DRAWS,
  }));
  const at = (price: number) =>
    lines.map(({ current, intercept, fall }) =>
      Math.min(Math.max((intercept - price) / fall, min * current), max * current),
    );
  let [low, high] = [0, Math.max(...lines.map(({ intercept }) => intercept))];
  for (let step = 0; step < 60; step++) {
    const price = (low + high) / 2;
    if (sum(at(price)) > budget) low = price;
    else high = price;
  }
  return at(high);
}
