import type { Cadence } from "@mmm/core";
import type { Random } from "@mmm/metamorphic";
import { byPeriod, type Calendar, calendarOf, dayAt, meanOfDays, YEAR } from "./calendar.ts";
import { autoregression, between, logBetween, logNormal, oneOf, type Range, spells } from "./draws.ts";
import { concaveCurve, fadingCarryOver } from "./shapes.ts";
import { alwaysOn, flighted, pulsed, revised, type Spending } from "./spending.ts";
import { type Channel, mapGrid, total, type World } from "./world.ts";

export interface Size {
  readonly cadence: Cadence;
  readonly periods: number;
  readonly names: readonly string[];
  readonly geos: number;
  readonly controls?: number;
  readonly noise?: number;
}

interface Medium {
  readonly name: string;
  readonly spending: readonly Spending[];
  /** The days within which half of the effect lands. */
  readonly days: Range;
}

/** Channels behave as these do, by position, whatever they are named. */
export const MEDIA: readonly Medium[] = [
  { name: "search", spending: [alwaysOn], days: [1, 4] },
  { name: "tv", spending: [flighted], days: [5, 12] },
  { name: "social", spending: [alwaysOn, pulsed, flighted], days: [2, 7] },
  { name: "video", spending: [flighted, flighted, pulsed], days: [3, 9] },
  { name: "display", spending: [alwaysOn, pulsed], days: [2, 6] },
  { name: "radio", spending: [flighted], days: [3, 9] },
  { name: "outdoor", spending: [flighted], days: [5, 12] },
  { name: "affiliates", spending: [alwaysOn], days: [1, 4] },
  { name: "print", spending: [flighted], days: [4, 10] },
  { name: "podcasts", spending: [flighted, pulsed], days: [4, 10] },
];

/** Longer periods average some of the noise away. */
const NOISE: Readonly<Record<Cadence, Range>> = {
  daily: [0.04, 0.09],
  weekly: [0.019, 0.043],
  monthly: [0.012, 0.03],
};

function seasonOf(calendar: Calendar, random: Random): number[] {
  const size = between(random, [0.03, 0.12]);
  const [second, phase, secondPhase] = [between(random, [0, 0.6]), random.uniform(), random.uniform()];
  const wave = (cycles: number) => Math.sin(2 * Math.PI * cycles);
  return meanOfDays(
    calendar,
    (day) => size * (wave(day / YEAR + phase) + second * wave((2 * day) / YEAR + secondPhase)),
  );
}

function controlOf(calendar: Calendar, index: number, random: Random): World["controls"][number] {
  if (index === 1) {
    const running = spells(calendar.days[0], () => ({ days: 7, value: Number(random.uniform() < 0.15) }));
    // A promotion that never ran would be a constant column, so one falls in the middle of the table.
    const middle = dayAt(calendar, 0.5);
    const values = meanOfDays(calendar, (day) => (day >= middle && day < middle + 7 ? 1 : running(day)));
    const lift = between(random, [0.04, 0.12]);
    return { name: "promotion", values, effect: values.map((share) => lift * share) };
  }
  const swings = autoregression(calendar, between(random, [0.6, 0.95]), random);
  const slope = index === 0 ? -between(random, [0.015, 0.05]) : 0.02 * random.normal();
  return {
    name: index === 0 ? "price" : `index_${index - 1}`,
    values: swings.map((swing) => 100 + 3 * swing),
    effect: swings.map((swing) => slope * swing),
  };
}

type Setting = Pick<World, "calendar" | "regions" | "season">;

function channelOf(name: string, medium: Medium, setting: Setting, random: Random): Channel {
  const { calendar, regions, season } = setting;
  // Planners lean into the high season, and set each year's budget afresh.
  const yearly = revised(calendar, random, 364, 0.3);
  const budgets = meanOfDays(calendar, yearly);
  const leaning = between(random, [0, 1.5]);
  const national = oneOf(random, medium.spending)(calendar, random).map(
    (spend, t) => spend * budgets[t] * Math.exp(leaning * season[t]),
  );
  const local = (sd: number) => (regions.length > 1 ? logNormal(random, sd) : 1);
  const pattern = regions.map(({ population }) => {
    const weight = population * local(0.25);
    return national.map((spend) => spend * weight * local(0.2));
  });
  const { days, first, end } = calendar;
  const budget = 3000 * logNormal(random, 0.4) * (days[end] - days[first]);
  const scale = budget / total(pattern, calendar);
  const price = logBetween(random, [0.004, 0.03]);
  const cost = autoregression(calendar, 0.9, random).map((swing) => price * Math.exp(0.08 * swing));
  return {
    name,
    spend: mapGrid(pattern, (spend) => spend * scale),
    ...(random.uniform() < 0.5 && { cost }),
    carryOver: fadingCarryOver(random, calendar, logBetween(random, medium.days)),
    saturation: concaveCurve(random, logBetween(random, [0.5, 2])),
    strength: regions.map(({ population }) =>
      new Array<number>(national.length).fill(population * local(0.25)),
    ),
    roi: 1.8 * logNormal(random, 0.4),
  };
}

/** A market with nothing amiss, except that its curves, its carry-over and its baseline follow no model's equations. */
export function ordinaryWorld(size: Size, stream: (purpose: string) => Random): World {
  const { cadence, periods, names, geos } = size;
  const random = stream("market");
  const calendar = calendarOf(cadence, periods, random.below(24));
  const growth = between(random, [-0.04, 0.1]);
  const trend = meanOfDays(calendar, (day) => (growth * (day - dayAt(calendar, 0.5))) / YEAR);
  const season = seasonOf(calendar, random);
  const drawn = { controls: random.below(3), noise: logBetween(random, NOISE[cadence]) };
  const mediaShare = between(random, [0.18, 0.38]);
  const noiseSd = size.noise ?? drawn.noise * (geos > 1 ? 1.6 : 1);
  const controls = Array.from({ length: size.controls ?? drawn.controls }, (_, i) =>
    controlOf(calendar, i, stream(`control ${i}`)),
  );
  const regions = Array.from({ length: geos }, (_, g) => ({
    name: `region ${g + 1}`,
    population: geos > 1 ? Math.round(1e6 * logNormal(random, 0.6)) : 1,
  }));
  const shared = byPeriod(calendar, (t) =>
    Math.exp(controls.reduce((sum, { effect }) => sum + effect[t], trend[t] + season[t])),
  );
  const baseline = regions.map(() => {
    const level = geos > 1 ? logNormal(random, 0.15) : 1;
    return shared.map((value) => level * value);
  });
  const setting = { calendar, regions, season };
  const shocks = stream("noise");
  return {
    ...setting,
    channels: names.map((name, c) =>
      channelOf(name, MEDIA[c % MEDIA.length], setting, stream(`channel ${c}`)),
    ),
    controls,
    trend,
    baseline,
    noise: mapGrid(baseline, (value) => value * noiseSd * shocks.normal()),
    noiseSd,
    mediaShare,
    ranBefore: false,
    earlierPeriods: 0,
  };
}
