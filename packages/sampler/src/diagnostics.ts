// The diagnostics of Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021).
import { sum } from "@mmm/numerics";
import { normalScores } from "./normal-scores.ts";

export interface Convergence {
  /** Rank-normalised and split: the larger of the R̂ of the draws and of their distance from the median. */
  readonly rhat: number;
  readonly bulkEss: number;
  /** The smaller ESS of the 5% and 95% quantiles. */
  readonly tailEss: number;
  /** The Monte Carlo standard error of the mean. */
  readonly mcse: number;
}

/** Equal runs of draws, each less its own mean, with the variance within runs and the pooled variance. */
interface Runs {
  readonly centred: Float64Array;
  readonly length: number;
  readonly within: number;
  readonly pooled: number;
}

function runsOf(values: Float64Array, length: number): Runs {
  const count = values.length / length;
  const centred = new Float64Array(values.length);
  const means = new Float64Array(count);
  let squares = 0;
  for (let run = 0; run < count; run++) {
    const start = run * length;
    let shift = 0;
    for (let i = start; i < start + length; i++) shift += values[i] - values[start];
    means[run] = values[start] + shift / length;
    for (let i = start; i < start + length; i++) {
      centred[i] = values[i] - means[run];
      squares += centred[i] * centred[i];
    }
  }
  const grand = sum(means) / count;
  const between = means.reduce((sum, mean) => sum + (mean - grand) ** 2, 0) / (count - 1);
  return {
    centred,
    length,
    within: squares / (count * (length - 1)),
    pooled: squares / values.length + between,
  };
}

function autocorrelation({ centred, length, within, pooled }: Runs, lag: number): number {
  let sum = 0;
  for (let start = 0; start < centred.length; start += length) {
    for (let i = start + lag; i < start + length; i++) sum += centred[i] * centred[i - lag];
  }
  return 1 - (within - sum / centred.length) / pooled;
}

/** By Geyer's initial monotone sequence. Lags are computed only until it ends, which beats an FFT for NUTS. */
function ess(runs: Runs): number {
  const total = runs.centred.length;
  if (runs.pooled === 0) return total;
  let time = -1;
  let even = 1;
  let pair = 1 + autocorrelation(runs, 1);
  let least = pair;
  for (let lag = 2; lag < runs.length - 2 && pair > 0; lag += 2) {
    least = Math.min(least, pair);
    time += 2 * least;
    even = autocorrelation(runs, lag);
    pair = even + autocorrelation(runs, lag + 1);
  }
  return total / Math.max(time + Math.max(even, 0), 1 / Math.log10(total));
}

function rhat({ within, pooled }: Runs): number {
  return pooled === 0 ? 1 : Math.sqrt(pooled / within);
}

/** Both halves of every chain, without the middle draw of an odd length. */
function halves(draws: ArrayLike<number>, chains: number, half: number): Float64Array {
  const length = draws.length / chains;
  const kept = new Float64Array(2 * half * chains);
  for (let chain = 0; chain < chains; chain++) {
    for (let i = 0; i < half; i++) {
      kept[2 * half * chain + i] = draws[chain * length + i];
      kept[2 * half * chain + half + i] = draws[(chain + 1) * length - half + i];
    }
  }
  return kept;
}

function atOrBelow(values: Float64Array, limit: number): Float64Array {
  const flags = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) flags[i] = values[i] <= limit ? 1 : 0;
  return flags;
}

/**
 * How well one quantity's draws, laid chain after chain, have mixed. R̂ is infinite when each chain is stuck at
 * its own value.
 */
export function diagnose(draws: ArrayLike<number>, chains: number): Convergence {
  if (!Number.isInteger(draws.length / chains) || draws.length < 4 * chains) {
    throw new RangeError(`${draws.length} draws do not make ${chains} equal chains of 4 draws or more.`);
  }
  const half = Math.floor(draws.length / chains / 2);
  const values = halves(draws, chains, half);
  const count = values.length;
  const sorted = values.slice().sort();
  const tails = [0.05, 0.95].map((p) => runsOf(atOrBelow(values, sorted[Math.floor(p * (count - 1))]), half));
  const [bulk, spread] = normalScores(values, sorted).map((scores) => runsOf(scores, half));
  const plain = runsOf(values, half);
  return {
    rhat: Math.max(rhat(bulk), rhat(spread)),
    bulkEss: ess(bulk),
    tailEss: Math.min(...tails.map(ess)),
    mcse: Math.sqrt(plain.pooled / ess(plain)),
  };
}
