import type { Analysis, ChannelProfile, ChannelResult, Plan, PlannedChannel } from "@mmm/core";

/** The largest first. Where a list is cut short or folded, what matters most stays in sight. */
export function largestFirst<T>(items: readonly T[], size: (item: T) => number): T[] {
  return items.toSorted((a, b) => size(b) - size(a));
}

export const byPlannedSpend = ({ channels }: Plan): PlannedChannel[] =>
  largestFirst(channels, ({ spent }) => spent);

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
