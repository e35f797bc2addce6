import { addScaled, dot, pow } from "@mmm/numerics";
import type { Process } from "../errors/process.ts";
import { indicator } from "../terms/events.ts";
import { BASELINE_SD } from "../terms/term.ts";
import type { Candidate } from "./candidates.ts";

/** A series as a regression on columns with standard normal coefficients, plus a process. */
export interface Regression {
  readonly series: Float64Array;
  readonly columns: readonly Float64Array[];
  readonly process: Process;
}

/** The noise was estimated with the strongest event still in it, so much weaker new ones wait for a new estimate. */
const WEAKEST = 1 / 3;

/** Each candidate's indicator times a vector. */
function sumsOver(candidates: readonly Candidate[], vector: Float64Array): Float64Array {
  const running = new Float64Array(vector.length + 1);
  for (let t = 0; t < vector.length; t++) running[t + 1] = running[t] + vector[t];
  const sums = new Float64Array(candidates.length);
  for (let i = 0; i < sums.length; i++)
    for (const run of candidates[i].runs) sums[i] += running[run[1]] - running[run[0]];
  return sums;
}

/**
 * Forward selection, as in indicator saturation (Hendry, Johansen and Santos, 2008): candidates with at most `most` columns, each the
 * one whose gain in profile likelihood most exceeds its cost. Every column's coefficient is refitted for each, so an
 * event is found even where the media have been explaining it. The process was estimated with the events `before`.
 */
export function selectEvents(
  { series, columns, process }: Regression,
  candidates: readonly Candidate[],
  most: number,
  before: readonly Candidate[],
): Candidate[] {
  /** The inverse covariance is the process's less the outer products of these. */
  const absorbed: Float64Array[] = [];
  const information = Float64Array.from(candidates, ({ runs }) => process.information(runs));
  let freedom = series.length - 1;

  function solve(vector: Float64Array): Float64Array {
    const solved = vector.slice();
    process.solve(solved);
    for (const each of absorbed) addScaled(solved, -dot(each, vector), each);
    return solved;
  }

  function absorb(column: Float64Array): void {
    const solved = solve(column);
    const precision = 1 + dot(solved, column);
    const direction = solved.map((value) => value / Math.sqrt(precision));
    absorbed.push(direction);
    sumsOver(candidates, direction).forEach((overlap, i) => {
      information[i] -= overlap * overlap;
    });
    freedom -= 1 - 1 / precision;
  }

  for (const column of columns) absorb(column);
  const chosen: Candidate[] = [];
  for (let strongest = 0, room = most; freedom > 2; ) {
    const score = solve(series);
    const misfit = dot(score, series);
    const gains = sumsOver(candidates, score).map((sum, i) => {
      const explained = (sum * sum) / (information[i] + pow(BASELINE_SD, -2)) / misfit;
      return -0.5 * (freedom - 1) * Math.log1p(-Math.min(explained, 1 - 1e-12));
    });
    // Rounding must not decide between candidates that are the same here, such as a last wild spell and a step.
    const best = gains.reduce(
      (at, gain, i) => (gain - candidates[i].cost > gains[at] - candidates[at].cost + 1e-6 ? i : at),
      0,
    );
    if (!before.includes(candidates[best])) strongest = Math.max(strongest, gains[best]);
    const least = before.includes(candidates[best]) ? 0 : WEAKEST * strongest;
    if (!(gains[best] > Math.max(candidates[best].cost, least))) break;
    const added = candidates[best].columns ?? [candidates[best].runs];
    room -= added.length;
    if (room < 0) break;
    chosen.push(candidates[best]);
    for (const runs of added) absorb(indicator(runs, series.length, BASELINE_SD));
  }
  return chosen;
}
