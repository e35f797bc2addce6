import { pow } from "@mmm/numerics";
import { alike, type Curve, concaveStretch } from "./curve.ts";
import type { Limits } from "./limits.ts";
import type { Box } from "./relax.ts";
import { relaxWithTolls } from "./tolls.ts";

export interface Optimum {
  readonly spend: readonly number[];
  /** The sum of the curves there. */
  readonly value: number;
  /** Nothing within the limits beats it by more than this. */
  readonly gap: number;
  /** The Lagrange multiplier of each overlapping total. */
  readonly tolls: readonly number[];
}

/** A box, with the best of its relaxation: a feasible mix, and a bound on every other mix in the box. */
interface Branch extends Box, Omit<Optimum, "gap"> {
  readonly objective: number;
  readonly bound: number;
  /** The curve that lies furthest under its envelope. */
  readonly loosest: number;
}

/** How hard to look. The problem is NP-hard, so the search must be able to stop and state its gap. */
export interface Effort {
  /** The gap that counts as none, as a share of the value. */
  readonly tolerance: number;
  /** The most boxes to split, times the number of curves, and times 4 for each overlapping total. */
  readonly work: number;
}

const THOROUGH: Effort = { tolerance: 1e-12, work: 20_000 };
/** For problems that are solved many times over. */
export const QUICK: Effort = { tolerance: 1e-12, work: 1_000 };

function explore(curves: readonly Curve[], box: Box, limits: Limits, price: number): Branch | undefined {
  const point = relaxWithTolls(curves, box, limits, price);
  if (!point) return undefined;
  const { spend, height, tolls } = point;
  let value = 0;
  let objective = 0;
  let slack = 0;
  let widest = 0;
  let loosest = 0;
  for (let i = 0; i < curves.length; i++) {
    const actual = curves[i].value(spend[i]);
    const under = curves[i].concave ? 0 : height[i] - actual;
    value += actual;
    objective += actual - price * spend[i];
    slack += under;
    if (under > widest) [widest, loosest] = [under, i];
  }
  return { low: box.low, high: box.high, spend, tolls, value, objective, bound: objective + slack, loosest };
}

/**
 * Cuts a box at its loosest curve's spend. Twins can trade places, so only mixes that give each twin at least as much
 * as the next are kept: the search then grows with their number, and not with the number of their subsets.
 */
function split(
  curves: readonly Curve[],
  { parents, overlaps }: Limits,
  { low, high, spend, loosest }: Branch,
): Box[] {
  const cut = spend[loosest];
  const limitedAlike = (i: number) =>
    parents[i] === parents[loosest] &&
    overlaps.every(({ members }) => members.includes(i) === members.includes(loosest));
  const twins = curves.map((curve, i) => alike(curve, curves[loosest]) && limitedAlike(i));
  return [
    { low, high: high.map((end, i) => (twins[i] && i >= loosest ? Math.min(end, cut) : end)) },
    { low: low.map((end, i) => (twins[i] && i <= loosest ? Math.max(end, cut) : end)), high },
  ];
}

/**
 * Two boxes in which every curve is concave, with the loosest curve switched off and on. Among many similar
 * channels splitting makes slow progress, and one of these is usually the optimum.
 */
function roundings(curves: readonly Curve[], { low, high, spend, loosest }: Branch): Box[] {
  return [low[loosest], high[loosest]].map((end) => {
    const stretches = spend.with(loosest, end).map((x, i) => concaveStretch(curves[i], x));
    return { low: stretches.map(([from]) => from), high: stretches.map(([, to]) => to) };
  });
}

/**
 * The global maximum of the sum of the curves, less `price` for each unit spent. Branch and bound on concave
 * envelopes, best bound first; concave curves are their own envelopes and need no branch.
 */
export function maximise(
  curves: readonly Curve[],
  limits: Limits,
  price: number,
  effort = THOROUGH,
): Optimum {
  const root = explore(curves, { low: limits.min, high: limits.reach }, limits, price);
  if (!root) throw new Error("The limits were checked, and yet cannot be met.");
  const tolerance = effort.tolerance * (Math.abs(root.value) + Math.abs(root.bound - root.objective));
  const cost = curves.length * pow(4, limits.overlaps.length);
  let best = root;
  // Ascending bounds.
  const open = [root];
  const gap = () => Math.max((open.at(-1)?.bound ?? -Infinity) - best.objective, 0);
  const visit = (box: Box) => {
    const branch = explore(curves, box, limits, price);
    if (branch && branch.objective > best.objective) best = branch;
    return branch;
  };
  // @loop branches: best, open, splits, cost, effort
  for (let splits = 1; gap() > tolerance && splits * cost <= effort.work; splits++) {
    const parent = open.pop() as Branch;
    if (splits % 8 === 1) roundings(curves, parent).forEach(visit);
    for (const branch of split(curves, limits, parent).map(visit)) {
      if (!branch || branch.bound <= best.objective) continue;
      open.splice(open.findLastIndex((other) => other.bound <= branch.bound) + 1, 0, branch);
    }
  }
  return { spend: best.spend, value: best.value, gap: gap(), tolls: best.tolls };
}
