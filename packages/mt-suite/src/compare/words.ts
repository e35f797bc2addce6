import {
  allOf,
  close,
  type Expectation,
  identical,
  inconclusive,
  property,
  randomFrom,
} from "@mmm/metamorphic";
import { faultless } from "../report/read/said.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { plausibleDraw } from "../robust/markets.ts";
import { scaled } from "../robust/scales.ts";
import type { Draw } from "../robust/types.ts";
import { times } from "../sampler/targets.ts";
import { COMPARED, compared, restated, small } from "./comparing.ts";
import { baseOf, editsOf, type Run } from "./edits.ts";
import { reads } from "./findings.ts";
import { noise } from "./monte-carlo.ts";

export const named = property({
  ...{ ...COMPARED, id: "compare.named-differences", runs: 2 },
  claim:
    "Each difference between two runs' inputs is stated once, with its rows, its column or its setting and both values. What leaves the meaning as it was is none.",
  async check(seed, trial) {
    const results: Expectation[] = [];
    for (const [edit, [first, second, ...said]] of Object.entries(editsOf(baseOf(seed)))) {
      const { pair, sound } = await compared(trial, [first, second], seed);
      const texts = said.flatMap(([, own], i) => reads("it", pair.differences[i]?.what, own));
      results.push(
        allOf({
          [edit]: [
            identical(
              pair.differences.map(({ kind }) => kind),
              said.map(([kind]) => kind),
            ),
            faultless(texts),
            sound,
          ],
        }),
      );
    }
    return results;
  },
});

/** Draws whose returns have these means and sds exactly. */
function returning(
  run: Run,
  seed: number,
  shapes: readonly (readonly [mean: number, sd: number])[],
  count = 240,
  held = 1,
): Run {
  const draw = plausibleDraw(scaled(run), randomFrom(seed));
  const steps = noise(count / held, randomFrom(seed));
  const at = (d: number): Draw => ({
    ...draw,
    media: draw.media.map((own, c) => ({
      ...own,
      roi: shapes[c] ? shapes[c][0] + shapes[c][1] * steps[Math.floor(d / held)] : own.roi,
    })),
  });
  return { ...run, draws: times(count, at) };
}

export const moves = property({
  ...{ ...COMPARED, id: "compare.moves-in-words", runs: 24 },
  claim:
    "A return is said to have risen, fallen or become more or less certain, by its own figures. Runs of the same input have not changed, whatever their draws.",
  async check(seed, trial) {
    const { oneOf, below } = diceFor({ seed }, "moves");
    const later = times(2, () =>
      oneOf<readonly [number, number]>([10, 1], [13, 1], [8, 1], [10.9, 1], [9.1, 1], [10, 0.4], [10, 2.2]),
    );
    const base = small(seed);
    const [before, second] = [
      returning(base, seed, [
        [10, 1],
        [10, 1],
      ]),
      returning(base, seed, later),
    ];
    const isSame = below(5) === 0;
    const defects = oneOf([], [], ["one.flag", "other.flag"]);
    const { pair, sound } = await compared(
      trial,
      [
        { ...before, defects },
        { ...(isSame ? second : restated(second)), converged: below(3) > 0, defects },
      ],
      seed,
    );
    return [
      sound,
      close(
        pair.returns.map(({ sds }) => sds),
        later.map(([mean]) => mean - 10),
        { atol: 1e-9, rtol: 0.003 },
      ),
      identical(
        pair.returns.map(({ spread }) => [
          spread.beyondError,
          Math.sign(Math.round(spread.change * 1e6)) + 0,
        ]),
        later.map(([, sd]) => [sd !== 1, Math.sign(sd - 1)]),
      ),
    ];
  },
});

/** Student's quantile from the normal one, by Cornish and Fisher's expansion. */
const student = (z: number, nu: number) =>
  z +
  (z ** 3 + z) / (4 * nu) +
  (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * nu ** 2) +
  (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / (384 * nu ** 3);

export const threshold = property({
  ...{ ...COMPARED, id: "compare.threshold", runs: 4 },
  claim:
    "A return has moved once it passes Student's quantile, for its stretches of independent draws and for half of 1% over all of a comparison's tests. So has a part of an explanation.",
  conditions:
    "The product's approximation of the quantile and the suite's agree to 1% from 7 degrees of freedom on.",
  async check(seed, trial) {
    const base = small(seed);
    const at = (shifts: readonly number[]) =>
      returning(
        base,
        seed,
        shifts.map((shift) => [10 + shift, 1]),
        160,
        seed % 2 ? 2 : 4,
      );
    const first = at([0, 0]);
    const { mcse } = (await compared(trial, [first, first], seed)).pair.returns[0].mean;
    // Each run has half of the variance, and an effective draw in six is an independent stretch.
    const freedom = 2 * Math.max(2 / mcse ** 2 / 6, 2);
    const about = (z: number) => restated(at([0.97, 1.03].map((part) => part * mcse * student(z, freedom))));
    if (freedom < 7) return inconclusive("The draws have too few stretches.");
    // The normal scores of 0.005 over 4, 8 and 2 two-sided tests.
    const one = await compared(trial, [first, about(3.2272)], seed);
    const two = await compared(trial, [first, about(3.4205), about(3.4205)], seed);
    const explained = await compared(trial, [first, about(3.0233)], seed, true);
    const { channels = [], finding, refits } = explained.pair.explanation ?? {};
    return [
      [one, two, explained].map(({ sound }) => sound),
      [one.pair, ...two.comparison.pairs].map(({ returns }) =>
        identical(
          returns.map(({ changed }) => changed),
          [false, true],
        ),
      ),
      identical(
        [refits, channels.map(({ parts }) => parts.map(({ cause, beyondError }) => [cause, beyondError]))],
        [0, [[["settings", false]], [["settings", true]]]],
      ),
      faultless(reads("the explanation", finding, /is settings for search\.$/)),
    ];
  },
});
