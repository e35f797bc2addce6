import { summarise } from "@mmm/core";
import type { Random } from "@mmm/numerics";
import { draw, type WarmUpOptions, warmUp } from "@mmm/sampler";
import type { Density } from "../density/density.ts";
import { tune, tuneAt } from "../density/tune.ts";
import { steeringFrom } from "./steering.ts";

/** The iterations that carry a chain from a mode to typical draws, and how many of those it then takes. */
const SETTLING = 30;
const TYPICAL = 15;

/**
 * Tunes the density's coordinates for a new chain, and returns its start. Varying effects can follow the noise, so their
 * mode may have the data know each wave a hundred times too well. They are tuned again at the median of some draws. One draw
 * would not do: among many channels, some channel is always far out in a tail, and would be tuned for that.
 */
export function startOf(density: Density, random: Random, stepping: WarmUpOptions): Float64Array {
  const mode = tune(density, random);
  if (!density.design.media.some(({ varying }) => varying)) return mode;
  const { logDensity, jump } = steeringFrom(density, mode, random);
  const options = { ...stepping, iterations: SETTLING, dense: 0, jump };
  const settled = warmUp(logDensity, mode, random, options);
  const draws: Float64Array[] = [];
  draw(logDensity, settled, random, TYPICAL, (position) => draws.push(position.slice()), jump);
  const median = mode.map((_, i) => summarise(draws.map((own) => own[i])).median);
  return tuneAt(density, median);
}
