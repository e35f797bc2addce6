// Each method is only a way to weigh the donors. All else is shared.
import { dot } from "@mmm/numerics";
import type { Region } from "./regions.ts";
import { simplexMinimum } from "./simplex.ts";
import type { Method } from "./types.ts";

/** Weights for the donors that add up to 1, chosen from the given periods alone. */
export type Weigh = (target: Region, donors: readonly Region[], periods: readonly number[]) => number[];

/** Only the closest donors are used: more would fit noise, and cost the cube of their number. */
const MAX_DONORS = 40;
/** Of each donor's own squared distance. It picks one answer where several fit equally well. */
const RIDGE = 1e-6;
/** Lets a donor that matches exactly take all the weight without dividing by 0. */
const FLOOR = 1e-24;

/** The controls pooled into one: each counts by its size. */
const pooled: Weigh = (_, donors) => {
  const market = donors.reduce((sum, { size }) => sum + size, 0);
  return donors.map(({ size }) => size / market);
};

/** Since the weights add up to 1, the mix's error is `Σ wⱼ·dⱼ`, with dⱼ the target less donor j, centred. */
const synthetic: Weigh = (target, donors, periods) => {
  const n = periods.length;
  const differences = new Float64Array(donors.length * n);
  const closest = donors
    .map(({ kpi }, index) => {
      const difference = differences.subarray(index * n, (index + 1) * n);
      let total = 0;
      for (let k = 0; k < n; k++) {
        difference[k] = target.kpi[periods[k]] - kpi[periods[k]];
        total += difference[k];
      }
      const level = total / n;
      for (let k = 0; k < n; k++) difference[k] -= level;
      return { index, difference, distance: dot(difference, difference) };
    })
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MAX_DONORS);
  const q = closest.map(() => new Array<number>(closest.length).fill(0));
  for (const [i, { difference, distance }] of closest.entries()) {
    q[i][i] = distance * (1 + RIDGE) + FLOOR;
    for (let j = 0; j < i; j++) q[i][j] = q[j][i] = dot(difference, closest[j].difference);
  }
  const weights = donors.map(() => 0);
  for (const [k, weight] of simplexMinimum(q).entries()) weights[closest[k].index] = weight;
  return weights;
};

export const WEIGH: Readonly<Record<Method, Weigh>> = { did: pooled, synthetic };
