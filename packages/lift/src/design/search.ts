// Chooses test regions from the earlier half of the history. The later half's KPI can count against one, but never for it.
import { dot, solvePositiveDefinite, sum } from "@mmm/numerics";
import { LEVEL } from "../estimate.ts";
import { studentCritical } from "../placebos.ts";
import { MIN_CONTROLS } from "../regions.ts";
import type { Brief } from "./brief.ts";
import { precisionOf, swingsOf } from "./covariance.ts";
import type { Member } from "./market.ts";

/** Of many regions, only this many of the most promising are tried, and half as many are tested at most. */
const POOL = 60;

export interface TestGroup {
  readonly members: readonly Member[];
  /** In proportion to the margin that the earlier half predicts for its return. */
  readonly loss: number;
}

/** Indices of members. */
type Group = readonly number[];

/** Takes the best of `moves` until none lowers the loss. */
function descend(from: Group, moves: (group: Group) => Group[], loss: (group: Group) => number): Group {
  let [best, least] = [from, loss(from)];
  for (let group: Group | undefined; group !== best; ) {
    group = best;
    for (const next of moves(group)) {
      const value = loss(next);
      // A gain within rounding would let the units of the data decide between equal groups.
      if (value < least * (1 - 1e-9)) [best, least] = [next, value];
    }
  }
  return best;
}

/**
 * The regions that make a change while a few are held back as controls: as few of the `free` ones as the limit allows, evenly
 * spread by spend, so that they are like the rest.
 */
function rollOut(
  members: readonly Member[],
  included: Group,
  free: Group,
  fits: (group: Group) => boolean,
): Group {
  const bySpend = free.toSorted((i, j) => members[i].spend - members[j].spend);
  for (let count = 0; ; count++) {
    const held = Array.from(
      { length: count },
      (_, k) => bySpend[Math.floor(((k + 0.5) * free.length) / count)],
    );
    const group = [...included, ...free.filter((i) => !held.includes(i))];
    if ((fits(group) && members.length - group.length >= MIN_CONTROLS) || count === free.length) return group;
  }
}

/**
 * A function from a limit on the group's usual spend to the regions whose return would be measured best: the least
 * noise against the best mix of the rest, over the spend that can be changed. Included regions pass any limit. A limit
 * above half of the spend asks for a roll-out.
 */
export function regionSearch(members: readonly Member[], brief: Brief): (limit: number) => TestGroup {
  const precision = precisionOf(
    members.map(({ early }) => early),
    members.map(({ late }) => late),
    swingsOf(
      members.map(({ spending }) => spending),
      Math.max(...brief.periods),
      brief.effect ?? 0,
      brief.chosenFrom,
    ),
  );
  const all = [...members.keys()];
  const included = all.filter((i) => brief.include.includes(members[i].name));
  const free = all.filter((i) => {
    const { name, spend } = members[i];
    return spend > 0 && !included.includes(i) && !brief.control.includes(name);
  });
  const most = Math.max(Math.min(POOL / 2, all.length >> 1, all.length - MIN_CONTROLS), included.length);
  // Each region that is tested is one placebo fewer, which widens the interval.
  const critical = Array.from({ length: all.length - MIN_CONTROLS + 1 }, (_, k) =>
    studentCritical(LEVEL, all.length - k - 1),
  );
  const spendOf = (group: Group) => sum(group.map((i) => members[i].spend));
  const loss = (group: Group) => {
    if (spendOf(group) <= 0) return Infinity;
    const sizes = Float64Array.from(group, (i) => members[i].kpi);
    const block = group.map((i) => group.map((j) => precision[i][j]));
    const variance = dot(sizes, new Float64Array(solvePositiveDefinite(block, sizes)));
    return (critical[group.length] * Math.sqrt(variance)) / spendOf(group);
  };
  // Were regions independent, the best group would be filled in this order: by variance per unit of spend.
  const burden = (i: number) => members[i].kpi ** 2 / precision[i][i] / members[i].spend;
  const ranked = free.toSorted((i, j) => burden(i) - burden(j));

  const groupOf = (group: Group) => ({
    members: members.filter((_, i) => group.includes(i)),
    loss: loss(group),
  });

  return (limit) => {
    const within = (group: Group) => spendOf(group) <= limit;
    if (limit > spendOf(all) / 2) return groupOf(rollOut(members, included, free, within));
    const fits = (group: Group) => group.length <= most && within(group);
    const affordable = ranked.filter((i) => fits([...included, i]));
    // Half of the pool are the best alone, since the best for their spend may be too small to reach the limit.
    const alone = affordable.toSorted((i, j) => loss([i]) - loss([j])).slice(0, POOL / 2);
    const pool = [...new Set([...alone, ...affordable])].slice(0, POOL);
    const moves = (group: Group) => {
      const fewer = group.filter((i) => !included.includes(i)).map((i) => group.filter((j) => j !== i));
      const others = pool.filter((i) => !group.includes(i));
      const joined = [group, ...fewer].flatMap((rest) => others.map((i) => [...rest, i]));
      return [...fewer, ...joined.filter(fits)];
    };
    const filled = [...included];
    for (const i of affordable) if (fits([...filled, i])) filled.push(i);
    const [grown, refined] = [included, filled].map((from) => descend(from, moves, loss));
    const best = loss(refined) < loss(grown) * (1 - 1e-9) ? refined : grown;
    return groupOf(best);
  };
}
