import { percent } from "@mmm/core";
import { type Check, refitProbe } from "../check.ts";
import { freerBaseline, periodsText } from "../wording.ts";
import { judgeShifts } from "./decision.ts";

/** About six weeks, which is slower than most campaigns and faster than the seasons. */
const KNOT_EVERY = { daily: 42, weekly: 6, monthly: 4 };
/** Each knot is a term of the baseline, and a fit's cost grows with their number. */
const MOST_KNOTS = 30;
/**
 * In the refit's sds. Where the first model is right, a shift's variance is the refit's less the first fit's
 * (Hausman), about half the refit's, so the first limit is nearly 3 of its own sds. Where the baseline does drift,
 * the refit is the better model, and the first estimate has to lie within its error.
 */
const LIMITS = { steady: 2, drifting: 1 };
/** Knots that explain nothing leave the noise as it is, give or take 3.5% on two years of weeks. */
const QUIETER = 0.93;

/** A demand that comes and goes slowly, and that spend follows, is taken up by a baseline that may drift. */
export const drift: Check = {
  id: "drift",
  kind: "should",
  claim: "The returns stay when the baseline may drift.",
  meaning: "Its return changes when the baseline is allowed to drift more freely.",
  advice: ({ spec }) =>
    `Slow swings in demand are being credited to the channel, or hide it. Add a control for demand, or ${freerBaseline(spec)}.`,
  probes(baseline) {
    const { problem } = baseline;
    const { cadence, dates } = problem.panel;
    const knotEvery = Math.max(KNOT_EVERY[cadence], Math.ceil(dates.length / MOST_KNOTS));
    if (knotEvery >= (problem.spec.knotEvery ?? Infinity)) return [];
    return [
      refitProbe(
        baseline,
        `A baseline that may turn every ${periodsText(knotEvery, cadence)}`,
        () => ({ problem: { ...problem, spec: { ...problem.spec, knotEvery } } }),
        (answer) => {
          const ratio = answer.noise / baseline.answer.noise;
          const drifts = ratio < QUIETER;
          const {
            channels,
            detail,
            figures = [],
          } = judgeShifts(baseline, answer, drifts ? LIMITS.drifting : LIMITS.steady);
          return {
            channels,
            detail: drifts
              ? `The baseline does drift: the noise falls by ${percent(1 - ratio, 0)}. ${detail}`
              : detail,
            figures: [...figures, { name: "noiseRatio", value: ratio }],
          };
        },
      ),
    ];
  },
};
