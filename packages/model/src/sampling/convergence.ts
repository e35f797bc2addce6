import type { ChannelDraws, Diagnostics } from "@mmm/core";
import { type Convergence, diagnose } from "@mmm/sampler";
import { sum } from "../series.ts";
import type { Draws } from "./record.ts";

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

/** The parameters of a channel that must converge. */
export function watched({ roi, decay, half, slope, delay }: ChannelDraws): Float64Array[] {
  return [roi, decay, half, slope, delay].filter((draws) => draws !== undefined);
}

export function diagnosticsOf({ media, sigma, stats }: Draws, chains: number): Diagnostics {
  const all = [...media.flatMap(watched), sigma].map((draws) => convergenceOf(draws, chains));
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
