import { listed, type Panel } from "@mmm/core";
import { mean, sum } from "@mmm/numerics";
import { type Baseline, type Check, refitProbe } from "../check.ts";
import { effectOf, estimatedEffect } from "../effect.ts";
import { withControls } from "../problem.ts";
import { byPeriod, largestFirst } from "../series.ts";
import { judgeShifts } from "./decision.ts";

/** In the refit's sds. The hardest pull among a hundred ordinary periods is about half of one. */
const LIMIT = 1.4;
const MOST_LISTED = 4;

/**
 * The period that pulls hardest on a channel's coefficient: `x·e / (1 − h)`, as in a regression on it alone. One that
 * the model has set aside has no residual, and so no pull.
 */
function mostInfluential({ problem, answer, actual, fitted }: Baseline, c: number): number {
  const effect = effectOf(problem, c, estimatedEffect(answer.channels[c]));
  const totals = byPeriod(effect, problem.panel.dates.length);
  const usual = mean(totals);
  const x = totals.map((value) => value - usual);
  const squares = sum(x.map((value) => value ** 2)) || 1;
  const pull = (t: number) => Math.abs(x[t] * (actual[t] - fitted[t])) / (1 - x[t] ** 2 / squares);
  return largestFirst([...x.keys()], pull)[0];
}

/** The row of a period whose KPI per head is furthest from its region's mean. */
function oddestRow({ geos, dates, kpi, population }: Panel, t: number): number {
  const perHead = kpi.map((units, row) => units / population[row]);
  const oddness = (row: number) =>
    Math.abs(perHead[row] - mean(perHead.subarray(row - t, row - t + dates.length)));
  return largestFirst(
    geos.map((_, g) => g * dates.length + t),
    oddness,
  )[0];
}

/** A control that is 1 in one period takes that period's KPI out of the fit, and leaves its spend to carry over. */
export const outlier: Check = {
  id: "outlier",
  kind: "should",
  claim: "No single period carries a channel.",
  meaning: "Its return hangs on a single period.",
  advice: "Check the data of these dates. If something else happened then, give it a control of its own.",
  probes(baseline) {
    const { problem } = baseline;
    const { panel } = problem;
    const { dates, geos, channels, kpi } = panel;
    const own = channels.map((_, c) => mostInfluential(baseline, c));
    const periods = [...new Set(own)].sort((a, b) => a - b);
    const indicator = (isOn: (row: number) => boolean) => ({
      name: "outlier",
      values: kpi.map((_, row) => Number(isOn(row))),
    });
    const changed = () => {
      const rows = geos.length > 1 ? periods.map((t) => oddestRow(panel, t)) : [];
      return {
        problem: withControls(problem, [
          ...periods.map((t) => indicator((row) => row % dates.length === t)),
          ...rows.map((odd) => indicator((row) => row === odd)),
        ]),
      };
    };
    const which =
      periods.length > MOST_LISTED ? `${periods.length} periods` : listed(periods.map((t) => dates[t]));
    return [
      refitProbe(baseline, `Without the KPI of ${which}`, changed, (answer) => {
        const judgement = judgeShifts(baseline, answer, LIMIT);
        const pulls = channels.flatMap(({ name }, c) =>
          judgement.channels.includes(name) ? [` What pulls hardest on ${name} is ${dates[own[c]]}.`] : [],
        );
        return { ...judgement, detail: judgement.detail + pulls.join("") };
      }),
    ];
  },
};
