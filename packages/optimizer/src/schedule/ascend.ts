import { dot } from "@mmm/numerics";
import { dualBound, nearestPoint, type Polytope } from "./polytope.ts";

/** A smooth function, which writes its gradient. */
export type Objective = (x: Float64Array, gradient: Float64Array) => number;

export interface Peak {
  readonly x: Float64Array;
  readonly value: number;
  /** Where the objective is concave, nothing in the polytope is worth more. */
  readonly bound: number;
  /** The rows' Lagrange multipliers. */
  readonly prices: readonly number[];
}

export interface Effort {
  /** The duality gap that counts as none. */
  readonly gap: number;
  readonly steps: number;
}

/** How many of the latest values the line search may fall back to. */
const MEMORY = 10;
/** A move of more sizes than this would cost the projection its digits. */
const LONGEST_MOVE = 1e3;

/**
 * A local maximum, by the spectral projected gradient method (Birgin, Martínez and Raydan, 2000). Each projection's
 * multipliers bound the objective's tangent plane over the polytope, and so a concave objective itself.
 */
export function ascend(objective: Objective, polytope: Polytope, start: Float64Array, effort: Effort): Peak {
  const { size, low, high } = polytope;
  const probe = (x: Float64Array) => {
    const gradient = new Float64Array(x.length);
    return { x, gradient, value: objective(x, gradient) };
  };
  let here = probe(nearestPoint(polytope, start).point);
  let best = here;
  let proof = { bound: Infinity, prices: polytope.rows.map(() => 0) };
  let prices = proof.prices;
  let stride = Number.NaN;
  const recent = [here.value];
  for (let step = 0; step < effort.steps; step++) {
    const { x, gradient, value } = here;
    const steepest =
      gradient.reduce((most, slope, j) => (low[j] < high[j] ? Math.max(most, Math.abs(slope)) : most), 0) ||
      1;
    stride = Math.min(stride || 1 / steepest, LONGEST_MOVE / steepest);
    const move = gradient.map((slope, j) => stride * size[j] * slope);
    const next = nearestPoint(
      polytope,
      x,
      move,
      prices.map((price) => price * stride),
    );
    prices = next.prices.map((price) => price / stride);
    const gap = dualBound(polytope, x, gradient, prices);
    // Off a concave objective an earlier plane may lie below a later point, and then it bounds nothing.
    if (value + gap < proof.bound || proof.bound < best.value) proof = { bound: value + gap, prices };
    if (gap <= effort.gap) break;

    const direction = next.point.map((to, j) => to - x[j]);
    const promise = dot(direction, gradient);
    const floor = Math.min(...recent.slice(-MEMORY));
    here = probe(next.point);
    for (let share = 1; here.value < floor + 1e-4 * share * promise && share > 1e-9; ) {
      share /= 4;
      here = probe(x.map((from, j) => from + share * direction[j]));
    }
    const moved = here.x.map((to, j) => to - x[j]);
    const bend = dot(moved, gradient) - dot(moved, here.gradient);
    stride = bend > 0 ? moved.reduce((total, dx, j) => total + (dx * dx) / size[j], 0) / bend : Infinity;
    recent.push(here.value);
    if (here.value >= best.value) best = here;
  }
  return { x: best.x, value: best.value, ...proof };
}
