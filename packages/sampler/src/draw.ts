import type { Random } from "@mmm/numerics";
import { MAX_DEPTH, Nuts, type Transition } from "./nuts.ts";
import { type Jump, jumpFrom, type LogDensity, pointAt } from "./target.ts";
import type { ChainState } from "./warm-up.ts";

/**
 * Runs a warmed-up chain for `count` draws, and returns the state from which it can go on. `onDraw` must copy
 * what it keeps: both of its arguments are reused.
 */
export function draw(
  logDensity: LogDensity,
  state: ChainState,
  random: Random,
  count: number,
  onDraw: (position: Float64Array, transition: Readonly<Transition>, index: number) => void,
  jump?: Jump,
): ChainState {
  const point = pointAt(logDensity, state.position);
  const nuts = new Nuts(logDensity, point.position.length, random, state);
  for (let i = 0; i < count; i++) {
    if (jump) jumpFrom(point, logDensity, jump);
    onDraw(point.position, nuts.move(point, state.metric, state.stepSize, MAX_DEPTH), i);
  }
  return { ...state, position: point.position };
}
