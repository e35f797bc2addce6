import {
  type ChannelHistory,
  InputError,
  type PeriodLimits,
  type ScheduleLimits,
  type ScheduleResponse,
} from "@mmm/core";
import { sum } from "@mmm/numerics";
import { money } from "../solve/limits.ts";
import type { Lane, Spend } from "./space.ts";

/** The shares of a channel's money that its periods usually take: even ones, if it has no spend in the window. */
export function usualFlighting({ usual }: ChannelHistory): Float64Array {
  const total = sum(usual);
  return usual.map((amount) => (total > 0 ? amount / total : 1 / usual.length));
}

function crossed(who: string, { min, max }: PeriodLimits, dates: readonly string[]): string[] {
  const t = dates.findIndex((_, t) => (min[t] ?? 0) > (max[t] ?? Infinity));
  if (t < 0) return [];
  return [
    `On ${dates[t]} the minimum of ${who}, ${money(min[t] ?? 0)}, is above its maximum, ${money(max[t] ?? 0)}. Change one of them.`,
  ];
}

/** Each channel's limits as they were stated. A period whose total is dark is dark for each channel. */
export function statedLanes({ channels, dates }: ScheduleResponse, limits: ScheduleLimits): Lane[] {
  const stated = limits.channels.map((own) => ({
    ...own,
    max: own.max.map((most, t) => (limits.total.max[t] === 0 ? 0 : most)),
  }));
  const problems = [
    ...stated.flatMap((own, c) => crossed(`"${channels[c].name}"`, own, dates)),
    ...crossed("the total", limits.total, dates),
  ];
  if (problems.length > 0) throw new InputError(problems);
  return stated.map(({ min, max, flighting }, c) => ({
    name: channels[c].name,
    min: Float64Array.from(min, (least = 0) => least),
    max: Float64Array.from(max, (most = Infinity) => most),
    flighting: flighting === "usual" ? usualFlighting(channels[c]) : flighting,
  }));
}

/**
 * Where nothing was stated, a period stays in the range that the data shows well: past it, S-shaped draws would
 * reward bursts that nobody has seen. The range widens to take in `allowed`, so it never rules those schedules out.
 */
export function guardedLanes(
  lanes: readonly Lane[],
  channels: readonly ChannelHistory[],
  limits: ScheduleLimits,
  allowed: readonly Spend[],
): Lane[] {
  return lanes.map((lane, c) => {
    if (lane.flighting) return lane;
    const { low, high } = channels[c];
    const stated = limits.channels[c];
    const amounts = (t: number) => allowed.map((spend) => spend[c][t]);
    return {
      ...lane,
      min: low.map((least, t) => stated.min[t] ?? Math.min(least, ...amounts(t))),
      max: high.map((most, t) => (lane.max[t] < Infinity ? lane.max[t] : Math.max(most, ...amounts(t)))),
    };
  });
}
