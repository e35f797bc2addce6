import type { Study } from "@mmm/core";
import { mean, normalCdf, normalQuantile, variance } from "@mmm/numerics";

/** The chance that a sound study is flagged, against the data and again against all of its peers together. */
const FALSE_ALARM = 0.01;
/** Each study is compared with this many of its channel's most precise, so that the work grows linearly. */
const MOST_PEERS = 200;
/** Enough for the spread of a difference to within 5%. */
const PAIRED_DRAWS = 250;

/** A study, and draws of what it measures from a fit that has seen no study. Equal quantities share one array. */
export interface Foretold {
  readonly study: Study;
  readonly draws: Float64Array;
}

/** Whether a result is in either far tail of its predictive distribution, the mixture of `Normal(draw, se)`. */
export function conflictsWithData({ study, draws }: Foretold): boolean {
  const below = mean(draws.map((draw) => normalCdf((study.estimate - draw) / study.se)));
  return Math.min(below, 1 - below) < FALSE_ALARM / 2;
}

/** The mean and variance of the difference between two quantities. */
function gapBetween(a: Float64Array, b: Float64Array): readonly [number, number] {
  if (a === b) return [0, 0];
  const step = Math.ceil(a.length / PAIRED_DRAWS);
  const gaps = new Float64Array(Math.floor(a.length / step)).map((_, i) => a[i * step] - b[i * step]);
  return [mean(gaps), variance(gaps)];
}

/**
 * For each study, those of its channel that it disagrees with. Studies of other windows, regions or spends need
 * not read the same, so a pair's difference is judged against the difference that the model expects.
 */
export function disagreements(all: readonly Foretold[]): Map<Study, string[]> {
  const found = new Map(all.map(({ study }): [Study, string[]] => [study, []]));
  for (const channel of new Set(all.map(({ study }) => study.channel))) {
    const group = all
      .filter(({ study }) => study.channel === channel)
      .sort((a, b) => a.study.se - b.study.se);
    // Bonferroni's correction, over each study's peers.
    const limit = -normalQuantile(FALSE_ALARM / (2 * Math.max(group.length - 1, 1)));
    for (const [i, a] of group.slice(0, MOST_PEERS).entries()) {
      for (const b of group.slice(i + 1)) {
        const [expected, spread] = gapBetween(a.draws, b.draws);
        const surprise = a.study.estimate - b.study.estimate - expected;
        if (Math.abs(surprise) <= limit * Math.sqrt(a.study.se ** 2 + b.study.se ** 2 + spread)) continue;
        found.get(a.study)?.push(b.study.id);
        found.get(b.study)?.push(a.study.id);
      }
    }
  }
  return found;
}
