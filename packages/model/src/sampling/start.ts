import type { Random } from "@mmm/numerics";
import { type WarmUpOptions, warmUp } from "@mmm/sampler";
import type { Density } from "../density/density.ts";
import { tune, tuneAt } from "../density/tune.ts";
import { steeringFrom } from "./steering.ts";

/** The iterations that carry a chain from a mode to a typical draw. */
const SETTLING = 40;

/**
 * Tunes the density's coordinates for a new chain, and returns its start. Varying effects can follow the noise, so their
 * mode may have the data know each wave a hundred times too well. They are tuned again at a typical draw.
 */
export function startOf(density: Density, random: Random, stepping: WarmUpOptions): Float64Array {
  const mode = tune(density, random);
  if (!density.design.media.some(({ varying }) => varying)) return mode;
  const options = { ...stepping, iterations: SETTLING, dense: 0, onIteration: undefined };
  return tuneAt(density, warmUp(steeringFrom(density, mode), mode, random, options).position);
}
