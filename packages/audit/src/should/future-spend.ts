import { hasPart, hill, listed, type Panel } from "@mmm/core";
import { mean, sum } from "@mmm/numerics";
import type { Answer } from "../answer.ts";
import { type Check, refitProbe } from "../check.ts";
import { scaledExposure } from "../effect.ts";
import { withControls } from "../problem.ts";
import { byPeriod, covariance, largestFirst, persistence } from "../series.ts";
import { controlColumn } from "../table.ts";
import { figure } from "../wording.ts";

/** The weights of the next periods. What spend tells of today's demand fades with the distance. */
const LEADS = [4 / 7, 2 / 7, 1 / 7];
/**
 * Standard errors, which a sound channel passes with chances of 1% and 0.1%. Spend that follows demand is far more
 * usual than spend that leans against it.
 */
const [ABOVE, BELOW] = [2.33, -3.09];

/** A channel's saturated exposure in each row, and in the periods after it. Past the data it is the region's mean. */
function presentAndFuture(panel: Panel, c: number): { present: Float64Array; future: Float64Array } {
  const periods = panel.dates.length;
  const present = scaledExposure(panel, c).map((value) => hill(value, 1));
  const future = new Float64Array(present.length);
  for (let first = 0; first < present.length; first += periods) {
    const own = present.subarray(first, first + periods);
    const usual = mean(own);
    future.set(
      own.map((_, t) => sum(LEADS.map((weight, lead) => weight * (own[t + 1 + lead] ?? usual)))),
      first,
    );
  }
  return { present, future };
}

/**
 * How many times the basic model understates the variance of a coefficient. It takes its errors to be independent, and
 * real ones persist in time, for which the factor is `(1 + ρ·r) / (1 − ρ·r)`, and are shared between regions.
 */
function inflation(panel: Panel, { detail, noise }: Answer, c: number): number {
  const periods = panel.dates.length;
  const residuals = detail?.actual.map((actual, t) => actual - detail.fitted[t]) ?? [];
  const series = presentAndFuture(panel, c);
  const [present, future] = [byPeriod(series.present, periods), byPeriod(series.future, periods)];
  const slope = covariance(present, future) / (covariance(present, present) || Infinity);
  const news = future.map((value, t) => value - slope * present[t]);
  const both = Math.min(Math.max(persistence(residuals) * persistence(news), 0), 0.99);
  const independent = sum(panel.kpiValue.map((value, row) => (value * panel.population[row] * noise) ** 2));
  const shared = Math.max(sum(residuals.map((residual) => residual ** 2)) / independent, 1);
  return (shared * (1 + both)) / (1 - both);
}

/** Spend cannot cause the sales that came before it, so whatever links them is a common cause, or runs backwards. */
export const futureSpend: Check = {
  id: "future-spend",
  kind: "should",
  claim: "Future spend does not explain past sales.",
  meaning: "Its spend moves with sales that came before it, so something else drives both.",
  advice:
    "Spend follows demand here, so the model mistakes that demand for the channel's effect. Add a control for what the budget responds to, or run an experiment.",
  probes(baseline) {
    const { problem } = baseline;
    const { panel } = problem;
    const changed = () => {
      const leads = panel.channels.map(({ name }, c) => ({
        name,
        values: presentAndFuture(panel, c).future,
      }));
      return { problem: withControls(problem, leads), detailed: true };
    };
    const judge = (answer: Answer) => {
      const figures = panel.channels.map(({ name: channel }, c) => {
        const lead = answer.controls.find(({ name }) => name === controlColumn(panel.controls.length + c));
        const understated = hasPart(problem.spec, "persistence") ? 1 : inflation(panel, answer, c);
        const value = lead ? lead.mean / (lead.sd * Math.sqrt(understated)) : 0;
        return { name: "z", channel, value };
      });
      const ranked = largestFirst(figures, ({ value }) => Math.abs(value));
      const linked = ranked.filter(({ value }) => value > ABOVE || value < BELOW);
      const text = (some: typeof figures) =>
        listed(some.map(({ channel, value }) => `${channel} (${figure(Math.abs(value))} standard errors)`));
      const detail =
        linked.length > 0
          ? `Sales move with the spend that comes after them on ${text(linked)}.`
          : `No link stands out from chance. The strongest is for ${text(ranked.slice(0, 1))}.`;
      return { channels: linked.map(({ channel }) => channel), detail, figures };
    };
    return [refitProbe(baseline, "Future spend added as controls", changed, judge)];
  },
};
