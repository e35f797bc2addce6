// A refit that starts from an earlier fit's draws. They set how its chains move, and nothing of its density.
import { mean, type Random } from "@mmm/numerics";
import {
  type ChainState,
  type LogDensity,
  type WarmStart,
  type WarmUpOptions,
  warmUpFrom,
} from "@mmm/sampler";
import type { Density } from "../density/density.ts";
import { locate } from "../density/locate.ts";
import type { Design } from "../design.ts";
import { channelEntries, type Draws, drawsOf, emptyDraws, marketEntries } from "../parameters.ts";
import { regionOf, thinned } from "../series.ts";

/** Some of an earlier fit's draws, laid out for the refit's design. */
export interface Earlier extends Omit<WarmStart, "draws"> {
  readonly draws: Draws;
}

/** Enough for a dense metric, at the cost of about 20 iterations. */
const DRAWS = 200;

/** Nothing, unless the earlier fit was sampled and has every parameter that the refit samples. */
export function earlierFor(design: Design, all: Draws): Earlier | undefined {
  const [stepSize, leapfrogs] = [all.stats.stepSize, all.stats.leapfrogs].map((own) => mean(own));
  if (!(stepSize > 0)) return undefined;
  const chosen = thinned(all.sigma.length, DRAWS);
  const draws = emptyDraws(design, chosen.length);
  const holders = [
    ...design.media.map((medium, c) => ({
      from: all.media[c],
      to: draws.media[c],
      entries: channelEntries(design, medium),
    })),
    { from: all, to: draws, entries: marketEntries(design).filter(({ watched }) => watched) },
  ];
  for (const { from, to, entries } of holders) {
    for (const entry of entries) {
      if (!drawsOf(from, entry)) return undefined;
      for (const [i, draw] of chosen.entries())
        drawsOf(to, entry).set(regionOf(drawsOf(from, entry), draw, entry.width), i * entry.width);
    }
  }
  return { draws, stepSize, leapfrogs };
}

/**
 * Even chains start at an earlier draw, and odd ones at the mode that they climbed to themselves. So R̂ shows
 * whether the start mattered, as it would if the earlier fit had chosen between modes.
 */
export function warmStart(
  density: Density,
  steering: LogDensity,
  mode: Float64Array,
  { draws, ...pace }: Earlier,
  chain: number,
  random: Random,
  { iterations, onIteration, ...options }: WarmUpOptions & { iterations: number },
): ChainState | undefined {
  const located = Array.from(draws.sigma, (_, draw) => locate(density, draws, draw));
  const start = chain % 2 === 0 ? located[Math.floor(random.uniform() * located.length)] : mode;
  const state = warmUpFrom(steering, start, { draws: located, ...pace }, random, options);
  // Progress is counted against the whole warm-up.
  for (let i = 0; state && i < iterations; i++) onIteration?.();
  return state;
}
