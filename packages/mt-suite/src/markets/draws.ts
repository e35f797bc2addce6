import type { Random } from "@mmm/metamorphic";
import { byPeriod, type Calendar, DAYS_PER_PERIOD } from "./calendar.ts";

export type Range = readonly [low: number, high: number];

export const between = (random: Random, [low, high]: Range) => low + (high - low) * random.uniform();
export const logBetween = (random: Random, [low, high]: Range) => low * (high / low) ** random.uniform();
export const logNormal = (random: Random, sd: number) => Math.exp(sd * random.normal());
export const oneOf = <T>(random: Random, items: readonly T[]): T => items[random.below(items.length)];
export const eitherSign = (random: Random) => oneOf(random, [-1, 1]);

/** `count` of the items, in a random order. */
export function someOf<T>(random: Random, items: readonly T[], count: number): T[] {
  const left = [...items];
  return items.slice(0, count).flatMap(() => left.splice(random.below(left.length), 1));
}

/** A stationary AR(1) series of variance 1, whose values a week apart have the given correlation. */
export function autoregression(calendar: Calendar, weeklyCorrelation: number, random: Random): number[] {
  const rho = weeklyCorrelation ** (DAYS_PER_PERIOD[calendar.cadence] / 7);
  let state = random.normal();
  return byPeriod(calendar, () => {
    state = rho * state + Math.sqrt(1 - rho ** 2) * random.normal();
    return state;
  });
}

/** A function of the day that holds each value for a spell. Days must be asked for in order. */
export function spells(from: number, next: () => { days: number; value: number }): (day: number) => number {
  let [until, value] = [from, 0];
  return (day) => {
    while (day >= until) {
      const spell = next();
      [until, value] = [until + spell.days, spell.value];
    }
    return value;
  };
}
