import { type Limits, sumOf } from "./limits.ts";

/** A limit that holds an optimum back. */
export interface Binding {
  /** A position among the curves, then the tree's totals, then the overlapping ones. */
  readonly node: number;
  readonly side: "min" | "max";
  /** What loosening it by one unit would bring. */
  readonly worth: number;
}

type Amounts = readonly number[];

/** A spend within this share of a limit is at the limit. */
const TOUCHING = 1e-9;
/** Marginal returns within this share of each other are equal: S-shaped optima are only found this closely. */
const LEVEL = 1e-4;

/**
 * The one-sided derivatives of the optimum in the budget and in each limit, from the marginal returns there. A unit
 * that a looser limit lets in must come from the cheapest place that the other limits leave open, and a unit that
 * it lets out goes to the best. Where the budget is free, money also comes and goes at `price`. An overlapping
 * total is worth its toll, which is taken off the returns of its members.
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
  for (const [k, { members }] of overlaps.entries()) for (const i of members) net[i] -= tolls[k];
  const nodes = [
    ...spend.map((amount, i) => ({ amount, min: min[i], max: max[i], up: net[i], down: net[i] })),
    ...totals.map((total) => ({
      ...total,
      amount: sumOf(spend, total.members),
      up: -Infinity,
      down: Infinity,
    })),
  ].map(({ amount, min, max, up, down }) => ({
    full: amount >= max * (1 - TOUCHING),
    empty: amount <= min * (1 + TOUCHING),
    // The best return on a unit more inside the node, and the least loss from a unit less.
    up,
    down,
    // The same for a unit taken from, or given to, the rest of the plan.
    source: price ?? Infinity,
    sink: price ?? -Infinity,
  }));
  const root = nodes.length - 1;
  const parentOf = (node: number) => nodes[spend.length + parents[node]];

  for (let node = 0; node < root; node++) {
    const parent = parentOf(node);
    if (!nodes[node].full) parent.up = Math.max(parent.up, nodes[node].up);
    if (!nodes[node].empty) parent.down = Math.min(parent.down, nodes[node].down);
  }
  const binding = tolls.flatMap((toll, k): Binding[] =>
    Math.abs(toll) <= LEVEL * Math.abs(marginals[overlaps[k].members[0]])
      ? []
      : [{ node: nodes.length + k, side: toll > 0 ? "max" : "min", worth: Math.abs(toll) }],
  );
  for (let node = root - 1; node >= 0; node--) {
    const parent = parentOf(node);
    const own = nodes[node];
    own.source = Math.min(parent.down, parent.full ? Infinity : parent.source);
    own.sink = Math.max(parent.up, parent.empty ? -Infinity : parent.sink);
    if (own.full && own.up - own.source > LEVEL * Math.abs(own.up)) {
      binding.push({ node, side: "max", worth: own.up - own.source });
    }
    // Nothing can be spent below 0, so a minimum of 0 cannot be loosened.
    const floor = node < spend.length ? min[node] : totals[node - spend.length].min;
    if (own.empty && floor > 0 && own.sink - own.down > LEVEL * Math.abs(own.down)) {
      binding.push({ node, side: "min", worth: own.sink - own.down });
    }
  }
  binding.sort((a, b) => b.worth - a.worth);
  return { shadowPrice: nodes[root].up === -Infinity ? 0 : nodes[root].up, binding };
}
