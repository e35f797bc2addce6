import { createRandom } from "@mmm/numerics";
import { draw } from "./draw.ts";
import type { LogDensity } from "./target.ts";
import { type WarmUpOptions, warmUp } from "./warm-up.ts";

export interface SampleOptions extends WarmUpOptions {
  /** Default 1. */
  readonly seed?: number;
  /** Default 4. */
  readonly chains?: number;
  /** Per chain. Default 1,000. */
  readonly draws?: number;
}

export interface Samples {
  /** For each coordinate, its draws, chain after chain. */
  readonly coordinates: readonly Float64Array[];
  readonly chains: number;
  readonly divergences: number;
  readonly leapfrogs: number;
}

/** Samples any log density on this thread. Each chain starts within 1 of `start` in every coordinate. */
export function sample(
  logDensity: LogDensity,
  start: readonly number[],
  options: SampleOptions = {},
): Samples {
  const { seed = 1, chains = 4, draws = 1000 } = options;
  const coordinates = start.map(() => new Float64Array(chains * draws));
  let divergences = 0;
  let leapfrogs = 0;
  for (let chain = 0; chain < chains; chain++) {
    const random = createRandom(seed).split(chain);
    const jittered = start.map((value) => value + 2 * random.uniform() - 1);
    draw(
      logDensity,
      warmUp(logDensity, jittered, random, options),
      random,
      draws,
      (position, transition, i) => {
        for (let k = 0; k < position.length; k++) coordinates[k][chain * draws + i] = position[k];
        divergences += Number(transition.divergent);
        leapfrogs += transition.leapfrogs;
      },
    );
  }
  return { coordinates, chains, divergences, leapfrogs };
}
