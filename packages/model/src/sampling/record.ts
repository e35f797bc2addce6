import type { ChannelDraws } from "@mmm/core";
import type { Random } from "@mmm/numerics";
import type { Transition } from "@mmm/sampler";
import type { Block } from "../density/block.ts";
import type { Channel } from "../density/channel.ts";
import type { Density } from "../density/density.ts";
import type { Design } from "../design.ts";
import { columnsOf, type Draws, drawsOf, emptyDraws } from "../parameters.ts";
import { regionOf } from "../series.ts";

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

function recordBlock({ parameters, values }: Block, to: ChannelDraws | Draws, i: number): void {
  for (let p = 0; p < values.length; p++) drawsOf(to, parameters[p])[i] = values[p];
}

function recordChannel(
  { roi, shape, factors, k, hierarchy, demand }: Channel,
  random: Random,
  to: ChannelDraws,
  i: number,
) {
  const regions = factors.length;
  to.roi[i] = roi;
  recordBlock(shape, to, i);
  if (demand && to.demand) to.demand[i] = demand.value;
  if (demand) recordBlock(demand.lasting, to, i);
  for (let g = 0; g < regions; g++) to.beta[i * regions + g] = k * factors[g];
  if (!hierarchy || !to.spread) return;
  const { exposed, spread } = hierarchy;
  to.spread[i] = spread;
  if (exposed.length === regions) return;
  // The data says nothing of a dark region's `u`, nor of the other regions' mean `u`: both come from the prior.
  const mean = random.normal() / Math.sqrt(exposed.length);
  for (let g = 0, next = 0; g < regions; g++) {
    if (exposed[next] === g) next++;
    else to.beta[i * regions + g] = k * Math.exp(spread * (random.normal() - mean));
  }
}

/** The last log density without the Jacobian of a chain's own coordinates, so that chains can be compared. */
export function untunedLogDensity({ channels }: Density, lastValue: number): number {
  let logDensity = lastValue;
  for (const { logJacobian, shape, hierarchy, demand } of channels)
    logDensity -=
      logJacobian + shape.logJacobian + (hierarchy?.logJacobian ?? 0) + (demand?.logJacobian ?? 0);
  return logDensity;
}

/** Writes the parameters of the last evaluation as draw `i`, drawing those that were integrated out. */
export function recordParameters(
  density: Density,
  lastValue: number,
  random: Random,
  to: Draws,
  i: number,
): void {
  const { channels, noise, pooling, likelihood, design } = density;
  to.stats.logDensity[i] = untunedLogDensity(density, lastValue);
  for (let c = 0; c < channels.length; c++) recordChannel(channels[c], random, to.media[c], i);
  recordBlock(noise, to, i);
  recordBlock(pooling, to, i);
  likelihood.drawBaseline(
    random,
    regionOf(to.level, i, design.regions),
    regionOf(to.gamma, i, design.terms.length),
  );
}

export function recordTransition(transition: Transition, { stats }: Draws, i: number): void {
  stats.acceptance[i] = transition.acceptance;
  stats.treeDepth[i] = transition.treeDepth;
  stats.leapfrogs[i] = transition.leapfrogs;
  stats.divergent[i] = transition.divergent ? 1 : 0;
  stats.energy[i] = transition.energy;
}
