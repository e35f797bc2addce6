import type { LogDensity } from "@mmm/sampler";
import type { Density } from "../density/density.ts";

/** Errors of this size in the log density cost about as large a share of the draws. */
const TOLERATED = 0.05;
/** Moves of every coordinate, each of which rounds afresh. */
const NUDGES = [0, 1e-4, -1e-4];

/**
 * The log density that a chain's trajectories follow from `start`. Under persistent errors it is the rough one, unless the
 * data has so little noise that single precision cannot follow it.
 */
export function steeringFrom(
  { design, value, logDensity, roughLogDensity }: Density,
  start: Float64Array,
): LogDensity {
  const gradient = new Float64Array(start.length);
  const close = (nudge: number) => {
    const position = start.map((coordinate) => coordinate + nudge);
    return Math.abs(roughLogDensity(position, gradient) - value(position)) < TOLERATED;
  };
  return design.errors === "persistent" && NUDGES.every(close) ? roughLogDensity : logDensity;
}
