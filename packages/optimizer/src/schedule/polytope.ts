// A box cut by limits on weighted sums. Limits on channels and on periods cross each other, so they make no tree.
import { solvePositiveDefinite, sum } from "@mmm/numerics";
import { clamp } from "../solve/curve.ts";
import type { Total } from "../solve/limits.ts";
import { firstRoot } from "../solve/root.ts";

/** A finite limit on `Σ weights[k] · x[members[k]]`. The weights are positive. */
export interface Row extends Total {
  readonly weights: readonly number[];
}

export interface Polytope {
  readonly low: Float64Array;
  readonly high: Float64Array;
  /** Each variable's typical size, above 0. Distance is `Σ change² / size`. */
  readonly size: Float64Array;
  readonly rows: readonly Row[];
}

/** The rows that cannot all be met. */
export class Conflict extends Error {
  readonly rows: readonly Row[];

  constructor(rows: readonly Row[]) {
    super(`These limits conflict: ${rows.map(({ label }) => label).join(", ")}.`);
    this.rows = rows;
  }
}

/** A row is met to this share of its size; `ROUGHLY` is enough once rounding has stopped all progress. */
const MET = 1e-13;
const ROUGHLY = 1e-9;
/** How much more freely a row's sum moves than its members do. */
const GIVE = 100;
/** Added to the Newton system, which is singular where rows are redundant or their members are all at a bound. */
const RIDGE = 1e-10;
/** A line search ends where the dual's slope has fallen to this share. */
const LEVEL = 1e-4;
const LONGEST_STEP = 1e3;
const MAX_STEPS = 500;

export function rowSum({ members, weights }: Row, x: Float64Array): number {
  let total = 0;
  for (let k = 0; k < members.length; k++) total += weights[k] * x[members[k]];
  return total;
}

/** What each variable pays for one unit, at these prices of the rows. */
function charges({ rows, low }: Polytope, prices: ArrayLike<number>): Float64Array {
  const charged = new Float64Array(low.length);
  rows.forEach(({ members, weights }, r) => {
    for (let k = 0; k < members.length; k++) charged[members[k]] += prices[r] * weights[k];
  });
  return charged;
}

/** By weak duality, at any prices: no `y` in the polytope has a greater `gradient · (y − x)`. */
export function dualBound(
  polytope: Polytope,
  x: Float64Array,
  gradient: Float64Array,
  prices: ArrayLike<number>,
): number {
  const { low, high, rows } = polytope;
  const charged = charges(polytope, prices);
  let bound = 0;
  for (let j = 0; j < x.length; j++) {
    const net = gradient[j] - charged[j];
    bound += net * ((net > 0 ? high[j] : low[j]) - x[j]);
  }
  return rows.reduce(
    (total, row, r) => total + prices[r] * ((prices[r] > 0 ? row.max : row.min) - rowSum(row, x)),
    bound,
  );
}

/**
 * The point of the polytope that is nearest to `from + move`, with the rows' Lagrange multipliers, by a semismooth
 * Newton method on the dual. Each row's sum is one more variable, kept near its value at `from`, which leaves the
 * dual unconstrained. Throws a `Conflict` where the polytope is empty: the dual then rises for ever along some
 * direction, and the rows in that direction are those at fault (Farkas's lemma).
 */
export function nearestPoint(
  polytope: Polytope,
  from: Float64Array,
  move: Float64Array = new Float64Array(from.length),
  guess: readonly number[] = polytope.rows.map(() => 0),
): { point: Float64Array; prices: readonly number[] } {
  const { low, high, size, rows } = polytope;
  const sizes = rows.map((row) => rowSum(row, size) || 1);
  const sums = rows.map((row) => rowSum(row, from));
  const none = new Float64Array(from.length);

  function at(prices: readonly number[]) {
    const point = charges(polytope, prices);
    for (let j = 0; j < point.length; j++)
      point[j] = clamp(from[j] + move[j] - size[j] * point[j], low[j], high[j]);
    const wanted = rows.map(({ min, max }, r) => clamp(sums[r] + GIVE * sizes[r] * prices[r], min, max));
    const excess = rows.map((row, r) => rowSum(row, point) - wanted[r]);
    const error = excess.reduce(
      (most, each, r) => Math.max(most, Math.abs(each) / Math.max(sizes[r], wanted[r])),
      0,
    );
    return { point, prices, wanted, excess, error };
  }

  function newtonStep({ point, wanted, excess }: ReturnType<typeof at>): number[] {
    const free = size.map((own, j) => (point[j] > low[j] && point[j] < high[j] ? own : 0));
    const hessian = rows.map(({ members, weights, min, max }, r) => {
      const spread = new Float64Array(free.length);
      for (const [k, j] of members.entries()) spread[j] = weights[k] * free[j];
      const line = rows.map((other) => rowSum(other, spread));
      line[r] += sizes[r] * (wanted[r] > min && wanted[r] < max ? GIVE : RIDGE);
      return line;
    });
    return solvePositiveDefinite(hessian, excess);
  }

  let here = at(guess);
  let direction: readonly number[] = here.excess;
  for (let step = 0; step < MAX_STEPS && here.error > MET; step++) {
    const { prices, error } = here;
    direction = newtonStep(here);
    const reach = direction.reduce((total, each, r) => total + Math.abs(each) * sizes[r], 0);
    if (dualBound(polytope, from, none, direction) < -ROUGHLY * reach) break;
    const along = (share: number) => at(prices.map((price, r) => price + share * direction[r]));
    const slope = ({ excess }: typeof here) => sum(excess.map((each, r) => each * direction[r]));
    const before = slope(here);
    // The dual may end in a plateau, and a step far along it would cost the prices their digits.
    const rising = (there: typeof here) => slope(there) - LEVEL * before;
    const longest = Math.min(LONGEST_STEP / Math.max(...direction.map(Math.abs)), 1);
    const whole = along(longest);
    const taken = rising(whole) > 0 || (longest === 1 && whole.error < LEVEL * error);
    here = taken
      ? whole
      : along(firstRoot((share) => rising(along(share)), 0, rising(here), longest, rising(whole)));
    if (here.error <= ROUGHLY && here.error > error / 2) break;
  }
  if (here.error <= ROUGHLY) return here;
  const largest = Math.max(...direction.map(Math.abs));
  throw new Conflict(rows.filter((_, r) => Math.abs(direction[r]) > 1e-3 * largest));
}
