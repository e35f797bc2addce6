import type { Plan, PlannedChannel } from "../plan.ts";

/** A change counts from this share of the budget, or from this share of its own line's spend. */
const OF_BUDGET = 0.005;
const OF_OWN = 0.05;
/** Nothing smaller than this share of the budget ever does. */
const LEAST = 1e-4;

/** Planned less current spend, or 0 where that is too slight to be advice. */
export function materialChange(current: number, planned: number, budget: number): number {
  const size = Math.abs(planned - current);
  return size > Math.max(LEAST * budget, Math.min(OF_BUDGET * budget, OF_OWN * current))
    ? planned - current
    : 0;
}

/** What a plan does to one channel. In a plan by region it may both add and take spend. */
export interface Change {
  readonly channel: string;
  readonly current: number;
  readonly change: number;
  readonly added: number;
  readonly taken: number;
}

export const total = <T>(items: readonly T[], amount: (item: T) => number): number =>
  items.reduce((sum, item) => sum + amount(item), 0);

/** The plan's material changes, the largest first. Spend that only trickles in or out of the rest is no move. */
export function changesOf({ channels, regions, budget }: Plan): Change[] {
  const size = Math.max(
    budget,
    total(channels, ({ current }) => current),
  );
  const rise = ({ planned, current }: PlannedChannel) => Math.max(planned - current, 0);
  const fall = ({ planned, current }: PlannedChannel) => Math.max(current - planned, 0);
  return channels
    .map((line) => {
      const { name, current, planned } = line;
      const parts = regions.flatMap((region) => region.channels.filter((part) => part.name === name));
      const [added, taken] = [rise, fall].map((side) => total(parts.length > 0 ? parts : [line], side));
      return { channel: name, current, change: materialChange(current, planned, size), added, taken };
    })
    .filter(
      ({ current, added, taken }) => materialChange(current, current + Math.max(added, taken), size) > 0,
    )
    .sort((a, b) => b.added + b.taken - a.added - a.taken);
}
