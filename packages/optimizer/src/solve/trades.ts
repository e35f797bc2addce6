import { mostOfFirst } from "./simplex.ts";

/**
 * The best of some gains, net of tolls, for each set of overlapping totals that they pay a toll in. A set is a bit
 * for each total, and −∞ stands for no gain at all.
 */
export type Gains = readonly number[];

export const better = (a: Gains, b: Gains): Gains => a.map((gain, set) => Math.max(gain, b[set]));

/** What a move of one unit gains, and how much of each toll it pays: 1, 0 or −1. */
export interface Trade {
  readonly gain: number;
  readonly pays: readonly number[];
}

/** Each way to put a unit into one place and take it out of another. `count` is the number of overlapping totals. */
export function trades(into: Gains, outOf: Gains, count: number): Trade[] {
  const pays = (to: number, from: number) =>
    Array.from({ length: count }, (_, k) => ((to >> k) & 1) - ((from >> k) & 1));
  return into.flatMap((up, to) =>
    outOf.flatMap((down, from) => (up + down > -Infinity ? { gain: up + down, pays: pays(to, from) } : [])),
  );
}

/** Of the trades that pay the same tolls, the best. */
export function bestOfEach(some: readonly Trade[]): Trade[] {
  const rising = some.toSorted((a, b) => a.gain - b.gain);
  return [...new Map(rising.map((trade) => [String(trade.pays), trade])).values()];
}

/**
 * What the best of the `offered` trades really gains, or −∞ if none can be made.
 *
 * Where more limits meet than the optimum needs, many tolls prove it optimal: all those at which no `open` trade
 * gains. A one-sided derivative is the least that any of them gives, so the tolls that were found may overstate it.
 */
export function trueGain(offered: readonly Trade[], open: readonly Trade[]): number {
  const top = Math.max(...offered.map(({ gain }) => gain));
  if (!Number.isFinite(top)) return top;
  // The variables are how far the top falls, then how far each toll rises, and how far it falls.
  const row = (fall: number, { pays }: Trade) => [fall, ...pays.map((paid) => -paid), ...pays];
  const fall = mostOfFirst([
    ...offered.map((trade) => ({ row: row(1, trade), room: top - trade.gain })),
    // An optimum is only found so closely, and a trade that seems to gain is taken to break even.
    ...open.map((trade) => ({ row: row(0, trade), room: Math.max(-trade.gain, 0) })),
  ]);
  return top - fall;
}
