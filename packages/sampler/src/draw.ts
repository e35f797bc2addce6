import type { Random } from "@mmm/numerics";
import { Hmc } from "./hmc.ts";
import { MAX_DEPTH, Nuts } from "./nuts.ts";
import { copyPoint, type Jump, jumpFrom, type LogDensity, pointAt, type Transition } from "./target.ts";
import type { ChainState } from "./warm-up.ts";

/**
 * Runs a warmed-up chain for `count` draws, and returns the state from which it can go on. `onDraw` must copy
 * what it keeps: both of its arguments are reused.
 *
 * Given an `exact` log density, the draws are of that, and `logDensity` is a cheaper likeness that only steers. A transition
 * is reversible under the likeness, so it is kept with the chance by which the two disagree (Metropolis–Hastings). So is a
 * `jump`, which must then be reversible too. `exact` was last called at the position that `onDraw` gets.
 */
export function draw(
  logDensity: LogDensity,
  state: ChainState,
  random: Random,
  count: number,
  onDraw: (position: Float64Array, transition: Readonly<Transition>, index: number) => void,
  jump?: Jump,
  exact?: (position: Float64Array) => number,
): ChainState {
  const point = pointAt(logDensity, state.position);
  const mover = state.duration
    ? new Hmc(logDensity, point.position.length, random, state, state.duration)
    : new Nuts(logDensity, point.position.length, random, state, jump);
  const start = { ...point, position: point.position.slice(), gradient: point.gradient.slice() };
  const shortfall = () => (exact ? exact(point.position) - point.logDensity : 0);
  let before = shortfall();
  /** Keeps the move from `start`, or takes it back. */
  function correct(): void {
    const after = shortfall();
    if (!exact || Math.log(random.uniform()) < after - before) before = after;
    else {
      copyPoint(start, point);
      exact(point.position);
    }
  }
  for (let i = 0; i < count; i++) {
    if (jump) {
      copyPoint(point, start);
      jumpFrom(point, logDensity, jump);
      correct();
    }
    copyPoint(point, start);
    const transition = mover.move(point, state.metric, state.stepSize, MAX_DEPTH);
    correct();
    onDraw(point.position, transition, i);
  }
  return { ...state, position: point.position };
}
