import type { Diagnostics } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { type Convergence, diagnose } from "@mmm/sampler";
import type { Design } from "../design.ts";
import { channelEntries, type Draws, drawsOf, marketEntries } from "../parameters.ts";

export const MAX_RHAT = 1.01;
export const MIN_ESS = 400;
export const MAX_DIVERGENT = 0.01;
/** Stands for the infinite R̂ of chains that never moved, since results hold only finite numbers. */
const STUCK = 1000;

const known = new WeakMap<Float64Array, Convergence>();

/** A parameter's diagnostics, worked out once. Too few draws to tell count as stuck. */
export function convergenceOf(draws: Float64Array, chains: number): Convergence {
  let result = known.get(draws);
  if (!result) {
    const moved = draws.length >= 4 * chains && draws.some((value) => value !== draws[0]);
    result = moved ? diagnose(draws, chains) : { rhat: STUCK, bulkEss: 1, tailEss: 1, mcse: 0 };
    result = { ...result, rhat: Math.min(result.rhat, STUCK) };
    known.set(draws, result);
  }
  return result;
}

/** The parameters that must converge: each channel's, and last the market's. */
export function watchedOf(design: Design, draws: Draws): Float64Array[][] {
  const entries = [...design.media.map((medium) => channelEntries(design, medium)), marketEntries(design)];
  return [...draws.media, draws].map((holder, i) =>
    entries[i].filter(({ watched }) => watched).map((entry) => drawsOf(holder, entry)),
  );
}

export function diagnosticsOf(design: Design, draws: Draws, chains: number): Diagnostics {
  const { sigma, stats } = draws;
  const all = watchedOf(design, draws)
    .flat()
    .map((own) => convergenceOf(own, chains));
  const maxRhat = Math.max(...all.map(({ rhat }) => rhat));
  const minEss = Math.min(...all.map(({ bulkEss }) => bulkEss));
  const divergences = sum(stats.divergent);
  return {
    converged: maxRhat <= MAX_RHAT && minEss >= MIN_ESS && divergences < MAX_DIVERGENT * sigma.length,
    maxRhat,
    minEss,
    minTailEss: Math.min(...all.map(({ tailEss }) => tailEss)),
    divergences,
  };
}
