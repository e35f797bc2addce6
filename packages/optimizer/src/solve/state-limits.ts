import { InputError } from "@mmm/core";
import { curveOf } from "./curve.ts";
import { exceeds, type Limits, money, nestLimits, type Range, sumOf, type Total } from "./limits.ts";
import { maximise } from "./maximise.ts";

/** Each multiplies the work by about ten where it binds. */
const MAX_OVERLAPS = 3;

/** For each total, the others that share some of its curves, though neither lies inside the other. */
function crossings(totals: readonly Total[]): Map<Total, Set<Total>> {
  const crossed = new Map(totals.map((total) => [total, new Set<Total>()]));
  for (const large of totals) {
    const members = new Set(large.members);
    for (const small of totals) {
      if (small.members.length > members.size) continue;
      if (small.members.some((i) => members.has(i)) && !small.members.every((i) => members.has(i))) {
        crossed.get(large)?.add(small);
        crossed.get(small)?.add(large);
      }
    }
  }
  return crossed;
}

/** A few totals without which the rest are disjoint or nested: in turn, the one that crosses the most. */
function overlapsAmong(totals: readonly Total[]): Total[] {
  const crossed = crossings(totals);
  const overlaps: Total[] = [];
  for (;;) {
    const [worst] = [...crossed]
      .sort(([, a], [, b]) => b.size - a.size)
      .filter(([, others]) => others.size > 0);
    if (!worst) return overlaps;
    const [total, others] = worst;
    if (overlaps.push(total) > MAX_OVERLAPS) {
      throw new InputError(
        `Too many limited totals partly overlap others: ${overlaps.map(({ label }) => label).join(", ")}. ` +
          `At most ${MAX_OVERLAPS} may; the rest must be disjoint or lie inside one another. Drop or merge some.`,
      );
    }
    crossed.delete(total);
    for (const other of others) crossed.get(other)?.delete(total);
  }
}

/** The least (−1) or the most (1) that some curves can spend together. */
function extreme(limits: Limits, members: readonly number[], direction: 1 | -1): number {
  const counted = new Set(members);
  const lines = limits.min.map((low, i) => {
    const slope = counted.has(i) ? direction : 0;
    return curveOf({
      nodes: [low, limits.reach[i]],
      slopes: [slope, slope],
      value: (spend) => slope * spend,
      crossing: () => low,
    });
  });
  return sumOf(maximise(lines, limits, 0).spend, members);
}

/** Checks and arranges any limits. Throws an InputError that explains what cannot be met, then gives `advice`. */
export function stateLimits(
  curves: readonly Omit<Total, "members">[],
  groups: readonly Total[],
  budget: Range,
  advice: readonly string[] = [],
): Limits {
  const overlaps = overlapsAmong(groups);
  let limits = nestLimits(
    curves,
    groups.filter((group) => !overlaps.includes(group)),
    budget,
    advice,
  );
  const unbounded = curves[limits.reach.indexOf(Infinity)];
  if (unbounded)
    throw new InputError(
      `Nothing bounds the spend of ${unbounded.label}. Give it a maximum, or give a budget.`,
    );
  for (const total of overlaps) {
    const { label, members, min, max } = total;
    const [least, most] = [extreme(limits, members, -1), extreme(limits, members, 1)];
    if (exceeds(Math.max(least, min), Math.min(most, max))) {
      const own = max === Infinity ? `at least ${money(min)}` : `from ${money(min)} to ${money(max)}`;
      const problem = `The other limits leave ${label} from ${money(least)} to ${money(most)}, but its own are ${own}.`;
      throw new InputError([`${problem} Loosen one or the other.`, ...advice]);
    }
    limits = { ...limits, overlaps: [...limits.overlaps, total] };
    limits = {
      ...limits,
      least: extreme(
        limits,
        curves.map((_, i) => i),
        -1,
      ),
    };
  }
  return limits;
}
