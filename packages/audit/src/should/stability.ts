// Changes that another analyst might well have made, and that should leave the decision standing.

import { hasPart, PERIODS_PER_YEAR } from "@mmm/core";
import { deriveSeed, randomFrom } from "@mmm/metamorphic";
import { sum } from "@mmm/numerics";
import { type Baseline, type Check, refitProbe } from "../check.ts";
import { keepPeriods, keepRegions, unpooled, withPanel, withPriors } from "../problem.ts";
import { largestFirst } from "../series.ts";
import { periodsText } from "../wording.ts";
import { judgeDecision } from "./decision.ts";

/** The largest regions, and the strongest controls, that are dropped in turn. */
const MOST_REGIONS = 3;
const MOST_CONTROLS = 4;
/** As a share of the noise that the data has. It adds a sixteenth to the variance. */
const SLIGHT = 0.25;

const standing = (baseline: Baseline, change: string, changed: Parameters<typeof refitProbe>[2]) =>
  refitProbe(baseline, change, changed, (answer, stake) => judgeDecision(baseline, answer, stake));

export const lastPeriods: Check = {
  id: "last-periods",
  kind: "should",
  claim: "The decision stands without the latest data.",
  meaning: "The plan for it changes without the latest data.",
  advice: "Look at what changed lately. Move part of the way, and fit again when there is more data.",
  probes(baseline) {
    const { problem } = baseline;
    const { dates, cadence } = problem.panel;
    const count = Math.max(Math.min(Math.round(dates.length / 10), PERIODS_PER_YEAR[cadence] / 4), 1);
    return [
      standing(baseline, `Without the last ${periodsText(count, cadence)}`, () => ({
        problem: keepPeriods(problem, [...dates.keys()].slice(0, -count)),
        market: problem,
      })),
    ];
  },
};

export const region: Check = {
  id: "region",
  kind: "should",
  claim: "The decision stands without any one of the largest regions.",
  meaning: "The plan for it changes without one of the largest regions.",
  advice: ({ request }) =>
    `One region decides this. Check its data${request.byRegion ? "" : ", and consider a plan by region"}.`,
  probes(baseline) {
    const { problem } = baseline;
    const { geos, dates, channels } = problem.panel;
    const spendIn = (g: number) =>
      sum(channels.map(({ spend }) => sum(spend.subarray(g * dates.length, (g + 1) * dates.length))));
    const largest = largestFirst([...geos.keys()], spendIn).slice(0, geos.length > 1 ? MOST_REGIONS : 0);
    return largest.map((g) =>
      standing(baseline, `Without the region ${geos[g]}`, () => ({
        problem: keepRegions(problem, geos.toSpliced(g, 1)),
        market: problem,
      })),
    );
  },
};

export const control: Check = {
  id: "control",
  kind: "should",
  claim: "The decision stands without any one of the strongest controls.",
  meaning: "The plan for it changes without one of the controls.",
  advice:
    "The answer leans on this control. Keep it if it drives both spend and sales. Drop it if the marketing itself moves it.",
  probes(baseline) {
    const { problem, answer } = baseline;
    const { controls } = problem.panel;
    const strongest = largestFirst([...controls.keys()], (j) => Math.abs(answer.controls[j]?.mean ?? 0));
    return strongest.slice(0, MOST_CONTROLS).map((j) =>
      refitProbe(
        baseline,
        `Without the control ${controls[j].name}`,
        () => ({ problem: withPanel(problem, { controls: controls.toSpliced(j, 1) }) }),
        // A model that lacks a real cause is a worse model, so its mere leaning counts for nothing.
        (refit, stake) => judgeDecision(baseline, refit, stake, true),
      ),
    );
  },
};

export const widerPriors: Check = {
  id: "priors",
  kind: "should",
  claim: "The decision stands under wider priors.",
  meaning: "The plan for it changes under wider priors.",
  advice:
    "The prior decides this more than the data does. State one that you can defend, or run an experiment.",
  probes: (baseline) => [
    standing(baseline, "Priors on returns twice as wide", () => ({
      problem: withPriors(
        baseline.problem,
        baseline.priors.map(({ mu, sigma }) => ({ mu, sigma: 2 * sigma })),
      ),
    })),
  ],
};

export const slightNoise: Check = {
  id: "noise",
  kind: "should",
  claim: "The decision stands with slight noise in the KPI.",
  meaning: "The plan for it changes when slight noise is added to the KPI.",
  advice: "The data barely favours this plan. Move part of the way, or run an experiment.",
  probes: (baseline) => [
    standing(baseline, "Slight noise added to the KPI", () => {
      const { problem, answer, priors, regionNoise, seed } = baseline;
      const { kpi, population, dates } = problem.panel;
      const { normal } = randomFrom(deriveSeed(seed, "noise"));
      // One negative row would take the floor from under the baseline, which is another model.
      const least = hasPart(problem.spec, "floor") && kpi.every((units) => units >= 0) ? 0 : -Infinity;
      const noisy = kpi.map((units, row) => {
        const sd = answer.noise * population[row] * (regionNoise?.[Math.floor(row / dates.length)] ?? 1);
        return Math.max(units + SLIGHT * sd * normal(), least);
      });
      return { problem: withPriors(withPanel(problem, { kpi: noisy }), unpooled(problem, priors)) };
    }),
  ],
};
