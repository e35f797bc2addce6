import { dayAt, dayOf, meanOfDays, weekdayOf, yearOf } from "../calendar.ts";
import { between, logNormal, type Range, someOf } from "../draws.ts";
import { changeChannels, mapGrid, scaleDemand, type Trait, times, total } from "../world.ts";

/** The day of the month's nth such weekday, where 0 is Monday. */
function nth(year: number, month: number, weekday: number, n: number): number {
  const first = dayOf(year, month, 1);
  return first + ((weekday - weekdayOf(first) + 7) % 7) + 7 * (n - 1);
}

/** Black Friday to Cyber Monday, and the run-up to Christmas. Weights are the lift on each of the days. */
const EVERY_SHOP = [
  { start: (year: number) => nth(year, 11, 3, 4) + 1, days: 4, weight: 2 },
  { start: (year: number) => dayOf(year, 12, 12), days: 11, weight: 0.7 },
];

/** Valentine's Day, Mother's Day, Memorial Day, a shop's own July sale, and Labor Day. */
const SOME_SHOPS = [
  { start: (year: number) => dayOf(year, 2, 9), days: 5, weight: 0.6 },
  { start: (year: number) => nth(year, 5, 6, 2) - 6, days: 6, weight: 0.6 },
  { start: (year: number) => nth(year, 6, 0, 1) - 10, days: 4, weight: 0.8 },
  { start: (year: number) => nth(year, 7, 1, 2), days: 2, weight: 1.6 },
  { start: (year: number) => nth(year, 9, 0, 1) - 3, days: 4, weight: 0.8 },
];

/** People would have bought on these days anyway, and that is when most channels spend most. */
export const shoppingDays: Trait = (world, random) => {
  const { calendar, channels } = world;
  const events = [...EVERY_SHOP, ...someOf(random, SOME_SHOPS, random.below(3))].map((event) => ({
    ...event,
    weight: event.weight * logNormal(random, 0.25),
  }));
  const lift = new Map<number, number>();
  for (let year = yearOf(calendar.days[0]); year <= yearOf(calendar.days[calendar.days.length - 1]); year++) {
    for (const { start, days, weight } of events) {
      const thisYear = weight * logNormal(random, 0.15);
      for (let day = 0; day < days; day++) lift.set(start(year) + day, thisYear);
    }
  }
  const peak = (size: number) => meanOfDays(calendar, (day) => 1 + size * (lift.get(day) ?? 0));
  return changeChannels(
    scaleDemand(world, peak(between(random, [0.4, 0.8]))),
    ({ spend }) => {
      // The extra money is spent whether or not a flight is running.
      const push = peak(between(random, [1.6, 3]));
      const usual = spend.map((series) => total([series], calendar) / (calendar.end - calendar.first));
      return { spend: mapGrid(spend, (old, t, g) => old + (push[t] - 1) * usual[g]) };
    },
    [
      channels[0],
      ...someOf(random, channels.slice(1), Math.round((channels.length - 1) * between(random, [0.6, 1]))),
    ],
  );
};

/** Weekends are busier or quieter, each weekday differs a little, and the channels bought by auction follow. */
export const weekdays: Trait = (world, random) => {
  const { calendar, channels } = world;
  const weekend = (random.uniform() < 0.6 ? -1 : 1) * between(random, [0.1, 0.3]);
  const pattern = [0, 0, 0, 0, 0, 1, 1].map((isWeekend) => isWeekend * weekend + 0.03 * random.normal());
  const rhythm = (power: number) => meanOfDays(calendar, (day) => Math.exp(power * pattern[weekdayOf(day)]));
  return changeChannels(
    scaleDemand(world, rhythm(1)),
    ({ spend }) => ({ spend: times(spend, rhythm(between(random, [1, 3]))) }),
    [channels[0], ...someOf(random, channels.slice(1), random.below(2))],
  );
};

/** For some days only a share of the sales can be made, and the channels that can be paused are. */
const interruption =
  (days: Range, sold: Range): Trait =>
  (world, random) => {
    const { calendar, channels } = world;
    const start = dayAt(calendar, between(random, [0.1, 0.85]));
    const end = start + Math.round(between(random, days));
    const during = (share: number) => meanOfDays(calendar, (day) => (day >= start && day < end ? share : 1));
    const sales = during(between(random, sold));
    const paused = [channels[0], ...someOf(random, channels.slice(1), random.below(channels.length - 1))];
    return changeChannels(
      changeChannels(scaleDemand(world, sales), ({ strength }) => ({ strength: times(strength, sales) })),
      ({ spend }) => ({ spend: times(spend, during(0)) }),
      paused,
    );
  };

export const outage = interruption([5, 14], [0.7, 0.9]);

export const stockOut = interruption([21, 35], [0.35, 0.6]);
