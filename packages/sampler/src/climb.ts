import { addScaled, dot } from "@mmm/numerics";
import { type LogDensity, type Point, pointAt } from "./target.ts";

/** How many past steps shape the next direction. */
const MEMORY = 8;
/** A gain in log density below this cannot matter to a sampler's start. */
const NEGLIGIBLE = 1e-3;

interface Pair {
  readonly step: Float64Array;
  /** The fall in the gradient along the step. */
  readonly fall: Float64Array;
  readonly curvature: number;
}

/** The L-BFGS direction, by the two-loop recursion. `pairs` has the newest first. */
function direction(gradient: Float64Array, pairs: readonly Pair[]): Float64Array {
  const rest = gradient.slice();
  const shares = pairs.map(({ step, fall, curvature }) => {
    const share = dot(step, rest) / curvature;
    addScaled(rest, -share, fall);
    return share;
  });
  const scale = pairs.length > 0 ? pairs[0].curvature / dot(pairs[0].fall, pairs[0].fall) : 1;
  const result = rest.map((value) => value * scale);
  for (let k = pairs.length - 1; k >= 0; k--) {
    addScaled(result, shares[k] - dot(pairs[k].fall, result) / pairs[k].curvature, pairs[k].step);
  }
  return result;
}

/** Backtracks to a step that gains enough (Armijo), from one that moves no coordinate by more than `reach`. */
function search(logDensity: LogDensity, from: Point, along: Float64Array, reach: number): Point | undefined {
  const slope = dot(along, from.gradient);
  const longest = along.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  for (let length = Math.min(1, reach / longest); length * longest > 1e-12; length /= 3) {
    const next = pointAt(
      logDensity,
      from.position.map((value, i) => value + length * along[i]),
    );
    const gained = next.logDensity - from.logDensity >= 1e-4 * length * slope;
    if (gained && Number.isFinite(next.logDensity + dot(next.gradient, next.gradient))) return next;
  }
  return undefined;
}

/** A position near a local maximum, by L-BFGS: close enough to start a chain from, not a precise optimum. */
export function climb(logDensity: LogDensity, start: ArrayLike<number>, maxIterations = 200): Float64Array {
  let point = pointAt(logDensity, start);
  const pairs: Pair[] = [];
  for (let i = 0, stalled = 0; i < maxIterations && stalled < 3; i++) {
    const from = point;
    const next = search(logDensity, from, direction(from.gradient, pairs), 2);
    if (!next) break;
    const step = next.position.map((value, k) => value - from.position[k]);
    const fall = next.gradient.map((value, k) => from.gradient[k] - value);
    const curvature = dot(step, fall);
    if (curvature > 0) pairs.unshift({ step, fall, curvature });
    pairs.length = Math.min(pairs.length, MEMORY);
    stalled = next.logDensity - from.logDensity < NEGLIGIBLE ? stalled + 1 : 0;
    point = next;
  }
  return point.position;
}
