// A control that a forecast leaves out is guessed by the rule that would have served best in the data.
import { type Panel, periodsPerYear } from "@mmm/core";
import { mean, sum } from "@mmm/numerics";
import { regionsOf, thinned } from "../series.ts";

interface Rule {
  readonly words: string;
  /** The periods that it needs. */
  needs(year: number): number;
  /** From a series' past, its value in the next period, which is step 0, and in later ones. */
  guess(past: Float64Array, year: number): (step: number) => number;
}

const constant = (value: number) => () => value;

const RULES: readonly Rule[] = [
  { words: "stays at its last value", needs: () => 1, guess: (past) => constant(past[past.length - 1]) },
  {
    words: "stays at its average of the last year",
    needs: () => 1,
    guess: (past, year) => constant(mean(past.subarray(-year))),
  },
  {
    words: "repeats the same periods of the last year",
    needs: (year) => year,
    guess: (past, year) => (step) => past[past.length - year + (step % year)],
  },
];

const MOST_ORIGINS = 100;

export interface Guess {
  readonly words: string;
  /** Like each of `misses`, it is at `region · horizon + step`. */
  readonly values: Float64Array;
  /** By how much the rule missed, from each of some earlier periods. */
  readonly misses: readonly Float64Array[];
}

/** A control in the `horizon` periods after the data. */
export function guessControl(panel: Panel, column: Float64Array, horizon: number): Guess {
  const periods = panel.dates.length;
  const year = periodsPerYear(panel);
  const regions = regionsOf(column, periods);
  // Every rule is tried from the same periods. A horizon that outruns the data repeats the steps that it has.
  const earliest = periods >= 1.25 * year ? year : Math.ceil(periods / 2);
  const steps = Math.min(horizon, Math.ceil((periods - earliest) / 2));
  const origins = thinned(periods - earliest - steps + 1, MOST_ORIGINS).map((t) => earliest + t);
  function paths(
    rule: Rule,
    origin: number,
    value: (guess: (step: number) => number, own: Float64Array, step: number) => number,
  ) {
    const guesses = regions.map((own) => rule.guess(own.subarray(0, origin), year));
    return new Float64Array(regions.length * horizon).map((_, i) => {
      const g = Math.floor(i / horizon);
      return value(guesses[g], regions[g], i % horizon);
    });
  }
  const tried = RULES.filter(({ needs }) => needs(year) <= earliest).map((rule) => {
    const misses = origins.map((origin) =>
      paths(rule, origin, (guess, own, step) => own[origin + (step % steps)] - guess(step % steps)),
    );
    return { rule, misses, loss: sum(misses.map((path) => sum(path.map((miss) => miss * miss)))) };
  });
  const { rule, misses } = tried.reduce((best, each) => (each.loss < best.loss ? each : best));
  return { words: rule.words, values: paths(rule, periods, (guess, _, step) => guess(step)), misses };
}
