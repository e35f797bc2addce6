import type { Random } from "@mmm/numerics";
import type { Jump, LogDensity } from "@mmm/sampler";
import type { Density } from "../density/density.ts";
import { jumpsOf } from "./jumps.ts";

/** Errors of this size in the log density cost about as large a share of the draws. */
const TOLERATED = 0.05;
/** Moves of every coordinate, each of which rounds afresh. */
const NUDGES = [0, 1e-4, -1e-4];

/** What a chain's trajectories and jumps follow. */
interface Steering {
  readonly rough: boolean;
  readonly logDensity: LogDensity;
  readonly jump: Jump | undefined;
}

/**
 * Under persistent errors a chain follows the rough density, unless the data has so little noise that single precision
 * cannot follow it at `start`.
 */
export function steeringFrom(density: Density, start: Float64Array, random: Random): Steering {
  const { design, value, logDensity, roughLogDensity, roughly } = density;
  const gradient = new Float64Array(start.length);
  const close = (nudge: number) => {
    const position = start.map((coordinate) => coordinate + nudge);
    return Math.abs(roughLogDensity(position, gradient) - value(position)) < TOLERATED;
  };
  const jump = jumpsOf(density, random);
  if (design.errors !== "persistent" || !NUDGES.every(close)) return { rough: false, logDensity, jump };
  return {
    rough: true,
    logDensity: roughLogDensity,
    jump: jump && { ...jump, move: (position) => roughly(() => jump.move(position)) },
  };
}
