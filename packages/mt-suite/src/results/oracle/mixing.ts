// R̂ and the effective sample size, from Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021).
import { sum } from "../../arithmetic.ts";
import { cumulative } from "../../information/normal.ts";
import { mean, times, variance } from "../../sampler/targets.ts";

/** Φ⁻¹, by Newton's method, which from 0 never overshoots. */
export function normalQuantile(p: number): number {
  let z = 0;
  for (let step = 1; Math.abs(step) > 1e-10; z += step)
    step = (p - cumulative(z)) * Math.sqrt(2 * Math.PI) * Math.exp(z ** 2 / 2);
  return z;
}

/** Blom's normal scores. Ties share their mean rank. */
function scores(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const scoreOf = (value: number) =>
    normalQuantile(
      ((sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2 + 5 / 8) / (values.length + 1 / 4),
    );
  const known = new Map([...new Set(values)].map((value) => [value, scoreOf(value)]));
  return values.map((value) => known.get(value) as number);
}

function spreadOf(values: readonly number[], chains: number) {
  const length = values.length / chains;
  const runs = times(chains, (i) => values.slice(i * length, (i + 1) * length));
  const within = mean(runs.map(variance));
  return { runs, length, within, pooled: (within * (length - 1)) / length + variance(runs.map(mean)) };
}

function rhatOf(values: readonly number[], chains: number): number {
  const { within, pooled } = spreadOf(values, chains);
  return pooled === 0 ? 1 : Math.sqrt(pooled / within);
}

/** Geyer's initial monotone sequence, with Stan's last term and its cap. */
function essOf(values: readonly number[], chains: number): number {
  const { runs, length, within, pooled } = spreadOf(values, chains);
  if (pooled === 0) return values.length;
  const centred = runs.map((run) => run.map((value) => value - mean(run)));
  const covariance = (lag: number) =>
    mean(centred.map((run) => sum(run.slice(lag).map((value, i) => value * run[i])) / length));
  const rho = (lag: number) => (lag === 0 ? 1 : 1 - (within - covariance(lag)) / pooled);
  const pairs: number[] = [];
  let lag = 0;
  for (; lag < length - 4 && rho(lag) + rho(lag + 1) > 0; lag += 2)
    pairs.push(Math.min(rho(lag) + rho(lag + 1), ...pairs));
  return values.length / Math.max(2 * sum(pairs) - 1 + Math.max(rho(lag), 0), 1 / Math.log10(values.length));
}

/** What stands for the infinite R̂ of chains that never moved. */
const STUCK = 1000;

/** Of chains of an even length, laid one after another. Each is split in two. */
export function diagnosed(draws: readonly number[], chains: number) {
  const sorted = draws.toSorted((a, b) => a - b);
  const tail = (p: number) =>
    draws.map((value) => Number(value <= sorted[Math.floor(p * (draws.length - 1))]));
  // Whether the two middle draws tie in their distance from it hangs on its rounding, so this is the usual formula.
  const median = (sorted[draws.length / 2 - 1] + sorted[draws.length / 2]) / 2;
  const folded = draws.map((value) => Math.abs(value - median));
  return {
    rhat: Math.max(rhatOf(scores(draws), 2 * chains), rhatOf(scores(folded), 2 * chains)),
    bulkEss: essOf(scores(draws), 2 * chains),
    tailEss: Math.min(essOf(tail(0.05), 2 * chains), essOf(tail(0.95), 2 * chains)),
    mcse: Math.sqrt(spreadOf(draws, 2 * chains).pooled / essOf(draws, 2 * chains)),
  };
}

/** The same as a fit reports it. */
export function mixingOf(draws: readonly number[], chains: number) {
  if (draws.every((value) => value === draws[0])) return { rhat: STUCK, ess: 1, tailEss: 1 };
  const { rhat, bulkEss, tailEss } = diagnosed(draws, chains);
  return { rhat: Math.min(rhat, STUCK), ess: bulkEss, tailEss };
}
