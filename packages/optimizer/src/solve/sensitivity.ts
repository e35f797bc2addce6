import { type Limits, type Range, sumOf } from "./limits.ts";
import { bestOfEach, better, type Gains, type Trade, trades, trueGain } from "./trades.ts";

/** A limit that holds an optimum back. */
export interface Binding {
  /** A position among the curves, then the tree's totals, then the overlapping ones. */
  readonly node: number;
  readonly side: "min" | "max";
  /** What loosening it by one unit would bring. */
  readonly worth: number;
}

/** The trades that one more unit of room at a limit offers, and the marginal return to measure their gain against. */
type Loosening = Omit<Binding, "worth"> & { readonly offered: readonly Trade[]; readonly level: number };

type Amounts = readonly number[];

/** A spend within this share of a limit is at the limit. */
const TOUCHING = 1e-9;
/** Marginal returns within this share of each other are equal: S-shaped optima are only found this closely. */
const LEVEL = 1e-4;

const touching = (amount: number, { min, max }: Range) => ({
  full: amount >= max * (1 - TOUCHING),
  empty: amount <= min * (1 + TOUCHING),
});

/**
 * The one-sided derivatives of the optimum in the budget and in each limit, from the marginal returns there. A unit
 * that a looser limit lets in must come from the cheapest place that the other limits leave open, and a unit that
 * it lets out goes to the best. Where the budget is free, money also comes and goes at `price`. An overlapping
 * total's toll is taken off the returns of its members.
 */
export function sensitivity(
  { min, max, totals, parents, overlaps }: Limits,
  {
    spend,
    marginals,
    tolls,
  }: { readonly spend: Amounts; readonly marginals: Amounts; readonly tolls: Amounts },
  price?: number,
): { shadowPrice: number; binding: Binding[] } {
  const net = marginals.slice();
  const sets = spend.map(() => 0);
  for (const [k, { members }] of overlaps.entries()) {
    for (const i of members) {
      net[i] -= tolls[k];
      sets[i] += 1 << k;
    }
  }
  const only = (gain: number, own = 0): Gains =>
    Array.from({ length: 1 << overlaps.length }, (_, set) => (set === own ? gain : -Infinity));
  const [none, nothing] = [only(-Infinity), only(0)];
  const between = (into: Gains, outOf: Gains) => trades(into, outOf, overlaps.length);

  const nodes = [
    ...spend.map((amount, i) => ({
      ...touching(amount, { min: min[i], max: max[i] }),
      floor: min[i],
      up: only(net[i], sets[i]),
      down: only(-net[i], sets[i]),
    })),
    ...totals.map((total) => ({
      ...touching(sumOf(spend, total.members), total),
      floor: total.min,
      up: none,
      down: none,
    })),
  ].map((node) => ({
    // `up` and `down` are the gains from a unit more, and a unit less, inside the node.
    ...node,
    // The same for a unit taken from, or given to, the rest of the plan.
    source: price === undefined ? none : only(-price),
    sink: price === undefined ? none : only(price),
  }));
  const root = nodes[nodes.length - 1];
  const inner = nodes
    .slice(0, -1)
    .map((own, node) => ({ own, node, parent: nodes[spend.length + parents[node]] }));
  for (const { own, parent } of inner) {
    if (!own.full) parent.up = better(parent.up, own.up);
    if (!own.empty) parent.down = better(parent.down, own.down);
  }

  // Room under an overlapping total's maximum, or over its minimum, is traded at its toll.
  const sides = overlaps.flatMap((total, k) => {
    const { full, empty } = touching(sumOf(spend, total.members), total);
    const about = { node: nodes.length + k, level: marginals[total.members[0]] };
    return [
      {
        ...about,
        side: "max",
        held: full || tolls[k] > 0,
        offered: between(nothing, only(tolls[k], 1 << k)),
      },
      {
        ...about,
        side: "min",
        held: empty || tolls[k] < 0,
        offered: between(only(-tolls[k], 1 << k), nothing),
      },
    ] as const;
  });
  const within = bestOfEach([
    ...nodes.slice(spend.length).flatMap(({ up, down }) => between(up, down)),
    ...sides.flatMap(({ held, offered }) => (held ? [] : offered)),
  ]);
  const open = [
    ...within,
    ...(root.full ? [] : between(root.up, root.source)),
    ...(root.empty ? [] : between(root.sink, root.down)),
  ];

  const loosenings: Loosening[] = sides.filter(({ held }) => held);
  for (const { own, node, parent } of inner.reverse()) {
    own.source = better(parent.down, parent.full ? none : parent.source);
    own.sink = better(parent.up, parent.empty ? none : parent.sink);
    const loosen = (side: Binding["side"], into: Gains, outOf: Gains, inside: Gains) =>
      loosenings.push({ node, side, level: Math.max(...inside), offered: between(into, outOf) });
    if (own.full) loosen("max", own.up, own.source, own.up);
    // Nothing can be spent below 0, so a minimum of 0 cannot be loosened.
    if (own.empty && own.floor > 0) loosen("min", own.sink, own.down, own.down);
  }
  const binding = loosenings.flatMap(({ node, side, level, offered }) => {
    const worth = trueGain(offered, open);
    return worth > LEVEL * Math.abs(level) ? { node, side, worth } : [];
  });
  binding.sort((a, b) => b.worth - a.worth);
  const shadowPrice = trueGain(between(root.up, nothing), within);
  return { shadowPrice: shadowPrice === -Infinity ? 0 : shadowPrice, binding };
}
