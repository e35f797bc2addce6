import { addScaled, dot } from "@mmm/numerics";
import type { Groups } from "./groups.ts";
import type { Prepared } from "./problem.ts";
import { addDifference } from "./vectors.ts";

/** One term of a regression: in group `g`, the expected state departs from its mean by `shape[g] · effect`. */
export interface Term {
  readonly shape: Float64Array;
  readonly effect: Float64Array;
}

/** A column that keeps less of its squared length than this is taken to repeat the ones before it. */
const DEPENDENT = 1e-12;

/** Modified Gram–Schmidt under `weights`. Dependent columns are dropped, as happens with few distinct values. */
function orthonormal(columns: readonly Float64Array[], weights: Float64Array): Float64Array[] {
  const inner = (a: Float64Array, b: Float64Array) => a.reduce((sum, x, g) => sum + weights[g] * x * b[g], 0);
  const basis: Float64Array[] = [];
  for (const column of columns) {
    const rest = column.slice();
    for (const unit of basis) addScaled(rest, -inner(rest, unit), unit);
    const squares = inner(rest, rest);
    if (squares > DEPENDENT * inner(column, column)) basis.push(rest.map((x) => x / Math.sqrt(squares)));
  }
  return basis;
}

/**
 * The regression of the state on the measured quantity, learned from the draws that `teaches` accepts: a line
 * that may bend at each of `knots`. Its terms average 0 over all the draws, so a study that says nothing leaves
 * the mean state, and today's action, as they are.
 */
export function fitTrend(
  { draws, mean }: Prepared,
  { of, centres, sizes }: Groups,
  knots: readonly number[],
  teaches: (draw: number) => boolean,
): Term[] {
  const counts = new Float64Array(sizes.length);
  const sums = Array.from(sizes, () => new Float64Array(mean.length));
  for (let i = 0; i < draws.length; i++) {
    if (!teaches(i)) continue;
    counts[of[i]]++;
    addDifference(sums[of[i]], draws[i], mean);
  }
  const range = centres[centres.length - 1] - centres[0] || 1;
  const ramps = [centres[0], ...knots].map((knot) => centres.map((x) => Math.max(x - knot, 0) / range));
  const [, ...shapes] = orthonormal([centres.map(() => 1), ...ramps], counts);
  return shapes.map((shape) => {
    const effect = new Float64Array(mean.length);
    for (let g = 0; g < sums.length; g++) addScaled(effect, shape[g], sums[g]);
    const average = dot(shape, sizes) / draws.length;
    return { shape: shape.map((x) => x - average), effect };
  });
}
