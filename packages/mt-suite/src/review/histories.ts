// Fits with given draws, over enough days, weeks or months to cross the ends of months and years.
import type { Cadence, DateRange } from "@mmm/core";
import { randomFrom } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { addDays, periodStart } from "../calendar.ts";
import { baselineOf, effect, inMoney, type Scaled, scaled } from "../model/definition.ts";
import { marketOf, plausibleDraw, type Recipe, recipes } from "../model/markets.ts";
import type { Draw, Model } from "../model/types.ts";
import { times } from "../sampler/targets.ts";

export interface History {
  readonly recipe: Recipe;
  readonly cadence: Cadence;
  /** The first date, in days from 2022-11-01. Two years on lies a leap day. */
  readonly offset: number;
}

export const histories = (
  cadences: readonly Cadence[] = ["weekly", "weekly", "monthly", "daily"],
): fc.Arbitrary<History> =>
  fc.record({
    recipe: recipes({
      periods: fc.integer({ min: 0, max: 20 }),
      geos: fc.integer({ min: 1, max: 2 }),
      channels: fc.integer({ min: 1, max: 2 }),
    }),
    cadence: fc.constantFrom(...cadences),
    offset: fc.integer({ min: 0, max: 120 }),
  });

const LEAST_PERIODS = { daily: 35, weekly: 90, monthly: 24 };

export type Given = Model & { draws: Draw[] };

/** Half have a promotion beside the price. */
export function givenOf({ recipe, cadence, offset }: History, count = 2): Given {
  const periods = LEAST_PERIODS[cadence] + recipe.periods;
  const { data, spec } = marketOf({ ...recipe, periods }).model;
  const random = randomFrom(recipe.seed + 1);
  const promotion = {
    name: "promotion",
    values: data.kpi.map((_, row) => (row % 5 === 1 ? 1 + random.uniform() : 0)),
  };
  const dates = times(periods, (t) => periodStart(addDays("2022-11-01", offset), cadence, t));
  const model = {
    spec,
    data: { ...data, cadence, dates, controls: [...data.controls, ...(recipe.seed % 2 ? [promotion] : [])] },
  };
  const s = scaled(model);
  return { ...model, draws: times(count, () => plausibleDraw(model, s, random)) };
}

/** Every day of the data, with its period and its share of that period. */
export function daysOf({ data: { dates, cadence } }: Model) {
  return dates.flatMap((first, t) => {
    const next = periodStart(dates[0], cadence, t + 1);
    const days = [first];
    while (addDays(first, days.length) < next) days.push(addDays(first, days.length));
    return days.map((date) => ({ date, t, share: 1 / days.length }));
  });
}

/** A function that gives each period's share of its days that lie in a range. */
export function sharesIn(model: Model) {
  const days = daysOf(model);
  return ({ start, end }: DateRange) => {
    const shares = model.data.dates.map(() => 0);
    for (const { date, t, share } of days) if (date >= start && date <= end) shares[t] += share;
    return shares;
  };
}

export const weighted = (shares: readonly number[], rows: readonly number[]) =>
  sum(rows.map((value, row) => value * shares[row % shares.length]));

/** In money, in every row. */
export const baselineRows = (s: Scaled, draw: Draw) =>
  inMoney(
    s,
    baselineOf(s, draw).map((value) => value + s.scale.mean / s.scale.sd),
  );
export const channelRows = (s: Scaled, draw: Draw, c: number) => inMoney(s, effect(s, c, draw.media[c]));

/** Sums of some hundred terms of the size of the KPI, after a standardisation that can cost two digits. */
export const roundingOf = (s: Scaled) => ({ factor: 100, condition: 1000, scale: Math.abs(s.kpiTotal) });
