import { mean } from "@mmm/numerics";
import { diagnose } from "@mmm/sampler";

export const CHAINS = 4;
export const DRAWS = 1000;

export interface Run {
  /** For a run with fewer than `DRAWS` a chain, what the full one would take. */
  readonly seconds: number;
  readonly divergences: number;
  /** Of each channel's `roi`, then each one's `decay`, then each one's `half`; chain after chain. */
  readonly draws: readonly Float64Array[];
}

/** The least bulk ESS and the greatest R̂. A short run's ESS is scaled up to `DRAWS` a chain. */
export function measure({ seconds, divergences, draws }: Run) {
  const all = draws.map((own) => diagnose(own, CHAINS));
  const ess = (Math.min(...all.map(({ bulkEss }) => bulkEss)) * CHAINS * DRAWS) / draws[0].length;
  return { seconds, ess, rate: ess / seconds, rhat: Math.max(...all.map(({ rhat }) => rhat)), divergences };
}

/**
 * The least of several estimates lies below the least ESS, and further below in a short run. This is what the same
 * cut does to a full run: its least ESS, over the mean of that in its parts of `length` draws a chain.
 */
export function shortfall(run: Run, length: number): number {
  const part = (first: number) => (own: Float64Array) =>
    own.filter((_, i) => i % DRAWS >= first && i % DRAWS < first + length);
  const parts = Array.from({ length: Math.floor(DRAWS / length) }, (_, i) =>
    measure({ ...run, draws: run.draws.map(part(i * length)) }),
  );
  return measure(run).ess / mean(parts.map(({ ess }) => ess));
}

/** The widest gap between two runs' means of a logarithm, in standard errors. It shows whether they fit one model. */
export function widestGap(a: Run, b: Run): number {
  const gaps = a.draws.map((own, i) => {
    const [first, second] = [own, b.draws[i]].map((draws) => draws.map(Math.log));
    const error = Math.hypot(diagnose(first, CHAINS).mcse, diagnose(second, CHAINS).mcse);
    return Math.abs(mean(first) - mean(second)) / error;
  });
  return Math.max(...gaps);
}
