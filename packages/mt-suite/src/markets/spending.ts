import type { Random } from "@mmm/metamorphic";
import { type Calendar, meanOfDays } from "./calendar.ts";
import { between, logNormal, type Range, spells } from "./draws.ts";

/** A channel's national spend in each period, in no particular unit. */
export type Spending = (calendar: Calendar, random: Random) => number[];

/** A new lognormal factor in every so many days. */
export const revised = ({ days }: Calendar, random: Random, every: number, sd: number) =>
  spells(days[0], () => ({ days: every, value: logNormal(random, sd) }));

/** Bursts of some weeks, each of its own weight, with `floor` times the usual weight between them. */
function bursts(calendar: Calendar, random: Random, floor: number): number[] {
  const longest = between(random, [5, 11]);
  const on: Range = [2, longest];
  const off: Range = [2, longest * between(random, [0.8, 1.6])];
  // Two bursts at least fall in the shortest table.
  const most = (calendar.days[calendar.end] - calendar.days[calendar.first]) / 4;
  let running = random.uniform() < 0.5;
  const flights = spells(calendar.days[0], () => {
    running = !running;
    return {
      days: Math.min(7 * Math.round(between(random, running ? on : off)), most),
      value: running ? logNormal(random, 0.4) : floor,
    };
  });
  const [weekly, daily] = [revised(calendar, random, 7, 0.25), revised(calendar, random, 1, 0.15)];
  return meanOfDays(calendar, (day) => flights(day) * weekly(day) * daily(day));
}

export const flighted: Spending = (calendar, random) => bursts(calendar, random, 0);

export const pulsed: Spending = (calendar, random) => bursts(calendar, random, between(random, [0.1, 0.3]));

/** A budget set each quarter, and paced unevenly from week to week. */
export const alwaysOn: Spending = (calendar, random) => {
  const quarterly = revised(calendar, random, 91, between(random, [0.15, 0.35]));
  const weekly = revised(calendar, random, 7, between(random, [0.25, 0.5]));
  const daily = revised(calendar, random, 1, 0.15);
  return meanOfDays(calendar, (day) => quarterly(day) * weekly(day) * daily(day));
};
