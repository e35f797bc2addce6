import type { ChannelDraws, Posterior } from "@mmm/core";
import type { Random } from "@mmm/numerics";
import type { Transition } from "@mmm/sampler";
import type { Channel } from "../density/channel.ts";
import { type Density, LOG_SIGMA } from "../density/density.ts";
import type { Design } from "../design.ts";
import { DECAY, DELAY, HALF, SLOPE } from "../kernel/kernel.ts";

/** Draws of every parameter, with paid and organic channels still in one list. */
export interface Draws extends Pick<Posterior, "sigma" | "level" | "gamma" | "stats"> {
  readonly media: readonly ChannelDraws[];
}

export function emptyDraws({ media, regions, terms }: Design, count: number): Draws {
  const column = (width = 1) => new Float64Array(count * width);
  return {
    media: media.map(({ name, learnedSlope, delayed }) => ({
      name,
      roi: column(),
      decay: column(),
      half: column(),
      ...(learnedSlope && { slope: column() }),
      ...(delayed && { delay: column() }),
      ...(regions > 1 && { spread: column() }),
      beta: column(regions),
    })),
    sigma: column(),
    level: column(regions),
    gamma: column(terms.length),
    stats: {
      logDensity: column(),
      acceptance: column(),
      stepSize: column(),
      treeDepth: column(),
      leapfrogs: column(),
      divergent: column(),
      energy: column(),
    },
  };
}

/** Every array of the draws, in a fixed order. */
export function columnsOf({ media, sigma, level, gamma, stats }: Draws): Float64Array[] {
  const arrays = (holder: object) => Object.values(holder).filter((value) => value instanceof Float64Array);
  return [...media.flatMap(arrays), sigma, level, gamma, ...arrays(stats)];
}

/** The parts, one after another. */
export function joinDraws(design: Design, parts: readonly Draws[]): Draws {
  const joined = emptyDraws(
    design,
    parts.reduce((count, part) => count + part.sigma.length, 0),
  );
  const columns = columnsOf(joined);
  const filled = columns.map(() => 0);
  for (const part of parts) {
    for (const [i, column] of columnsOf(part).entries()) {
      columns[i].set(column, filled[i]);
      filled[i] += column.length;
    }
  }
  return joined;
}

function recordChannel(
  { roi, shape, beta, k, hierarchy }: Channel,
  random: Random,
  to: ChannelDraws,
  i: number,
) {
  to.roi[i] = roi;
  to.decay[i] = shape[DECAY];
  to.half[i] = shape[HALF];
  if (to.slope) to.slope[i] = shape[SLOPE];
  if (to.delay) to.delay[i] = shape[DELAY];
  for (let g = 0; g < beta.length; g++) to.beta[i * beta.length + g] = beta[g];
  if (!hierarchy || !to.spread) return;
  const { lit, spread } = hierarchy;
  to.spread[i] = spread;
  if (lit.length === beta.length) return;
  // The data says nothing of a dark region's `u`, nor of the lit regions' mean `u`: both come from the prior.
  const mean = random.normal() / Math.sqrt(lit.length);
  for (let g = 0, next = 0; g < beta.length; g++) {
    if (lit[next] === g) next++;
    else to.beta[i * beta.length + g] = k * Math.exp(spread * (random.normal() - mean));
  }
}

/** The log density without the Jacobian of a chain's own coordinates, so that chains can be compared. */
export function untunedLogDensity({ value, channels }: Density, position: Float64Array): number {
  let logDensity = value(position);
  for (const { logJacobian, hierarchy } of channels)
    logDensity -= logJacobian + (hierarchy?.logJacobian ?? 0);
  return logDensity;
}

/** Writes the parameters at `position` as draw `i`, drawing those that were integrated out. */
export function recordParameters(
  density: Density,
  position: Float64Array,
  random: Random,
  to: Draws,
  i: number,
): void {
  const { channels, kernel, baseline } = density;
  to.stats.logDensity[i] = untunedLogDensity(density, position);
  for (let c = 0; c < channels.length; c++) recordChannel(channels[c], random, to.media[c], i);
  to.sigma[i] = Math.exp(position[LOG_SIGMA]);
  baseline.solve(
    to.sigma[i],
    baseline.silence.map(() => random.normal()),
  );
  to.level.set(kernel.level, i * kernel.level.length);
  to.gamma.set(kernel.gamma, i * kernel.gamma.length);
}

export function recordTransition(transition: Transition, { stats }: Draws, i: number): void {
  stats.acceptance[i] = transition.acceptance;
  stats.treeDepth[i] = transition.treeDepth;
  stats.leapfrogs[i] = transition.leapfrogs;
  stats.divergent[i] = transition.divergent ? 1 : 0;
  stats.energy[i] = transition.energy;
}
