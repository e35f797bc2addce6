import type { Analysis, ChannelProfile, ChannelResult, PlannedChannel } from "@mmm/core";

/** The largest first. Where a list is cut short or folded, what matters most stays in sight. */
export function largestFirst<T>(items: readonly T[], size: (item: T) => number): T[] {
  return items.toSorted((a, b) => size(b) - size(a));
}

/** The plan's channels, in the same order as `profiled`, so that each keeps its place from section to section. */
export function plannedChannels({ channels, plan }: Analysis): PlannedChannel[] {
  const spend = new Map(channels.map((channel) => [channel.name, channel.spend]));
  return largestFirst(plan.channels, ({ name }) => spend.get(name) ?? 0);
}

/** Each paid channel with its profile, matched by name, the largest spend first. */
export function profiled({
  channels,
  profiles,
}: Analysis): { channel: ChannelResult; profile: ChannelProfile }[] {
  return largestFirst(channels, ({ spend }) => spend).flatMap((channel) => {
    const profile = profiles.find(({ name }) => name === channel.name);
    return profile ? [{ channel, profile }] : [];
  });
}

/** Planned less current spend. A millionth is rounding in the planner. */
export const changeOf = ({ planned, current }: Pick<PlannedChannel, "planned" | "current">): number =>
  Math.abs(planned - current) > 1e-6 * current ? planned - current : 0;
