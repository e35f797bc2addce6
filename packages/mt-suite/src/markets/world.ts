import type { Random } from "@mmm/metamorphic";
import type { Calendar, Periods } from "./calendar.ts";
import type { CarryOver, Saturation } from "./shapes.ts";

/** A value for each region, and within it for each period of the calendar. */
export type Grid = readonly (readonly number[])[];

export interface Channel {
  readonly name: string;
  readonly spend: Grid;
  /** The cost of an impression in each period. Without it the table has no impressions, and spend is the exposure. */
  readonly cost?: readonly number[];
  /** Impressions make the effect, but the table does not have them. */
  readonly uncounted?: true;
  /** Where the table has reach and frequency. It needs a `cost`. */
  readonly delivery?: {
    readonly frequency: Grid;
    /** What one person's impressions in a period count for together. */
    response(frequency: number): number;
  };
  readonly carryOver: CarryOver;
  readonly saturation: Saturation;
  /** What multiplies the response, by where and when it lands. */
  readonly strength: Grid;
  /** The return over the table's periods, to which the response will be scaled. */
  readonly roi: number;
  /** It is bought for the whole market, so every region's rows hold the market's figures. */
  readonly national?: true;
}

/** All that makes a market. The baseline and the noise are per head, as multiples of the usual baseline. */
export interface World {
  readonly calendar: Calendar;
  readonly regions: readonly { readonly name: string; readonly population: number }[];
  readonly channels: readonly Channel[];
  /** Where one channel's spend follows another's: what it would be, at unchanged bids, for any spend of the driver. */
  readonly link?: {
    readonly driver: string;
    readonly driven: string;
    readonly spendAt: (spend: Grid) => Grid;
  };
  readonly controls: readonly {
    readonly name: string;
    readonly values: readonly number[];
    /** On the log of the baseline, as are the trend and the season. */
    readonly effect: readonly number[];
  }[];
  readonly trend: readonly number[];
  readonly season: readonly number[];
  readonly baseline: Grid;
  readonly noise: Grid;
  /** The sd of the noise, as a share of the baseline. */
  readonly noiseSd: number;
  /** About what share of revenue the channels bring. */
  readonly mediaShare: number;
  /** Whether the calendar's spend before the table took place. If not, the channels start with the table. */
  readonly ranBefore: boolean;
  /** How many earlier periods the file also holds, before the config's `start`. */
  readonly earlierPeriods: number;
}

/** One way in which a market departs from the ordinary. */
export type Trait = (world: World, random: Random) => World;

export const mapGrid = (grid: Grid, value: (old: number, t: number, g: number) => number): Grid =>
  grid.map((series, g) => series.map((old, t) => value(old, t, g)));

export const times = (grid: Grid, factor: readonly number[]) => mapGrid(grid, (old, t) => old * factor[t]);

/** Multiplies what would sell without media, and its noise with it. */
export const scaleDemand = (world: World, factor: readonly number[]): World => ({
  ...world,
  baseline: times(world.baseline, factor),
  noise: times(world.noise, factor),
});

/** Changes the chosen channels, or all. */
export const changeChannels = (
  world: World,
  change: (channel: Channel) => Partial<Channel>,
  chosen: readonly Channel[] = world.channels,
): World => ({
  ...world,
  channels: world.channels.map((channel) =>
    chosen.some(({ name }) => name === channel.name) ? { ...channel, ...change(channel) } : channel,
  ),
});

export const sum = (values: readonly number[]) => values.reduce((sofar, value) => sofar + value, 0);

/** The sum over regions, and over the periods from `first` up to `end`. */
export const total = (grid: Grid, { first, end }: Periods) =>
  sum(grid.map((series) => sum(series.slice(first, end))));

export const withTotalOf = (old: Grid, grid: Grid, periods: Periods) => {
  const scale = total(old, periods) / total(grid, periods);
  return mapGrid(grid, (value) => value * scale);
};
