import { type Check, type Fit, listed, type ModelSpec, type Panel, percent } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { unsplit } from "../parameters.ts";
import { paidPrior, totalsOf } from "../priors.ts";
import { covariance } from "../series.ts";
import { priorPull } from "../support/prior-pull.ts";
import { NOTHING_TO_DO } from "./wording.ts";

const isStated = ({ channels }: ModelSpec, name: string) =>
  channels?.some((own) => own.name === name && (own.roi ?? own.share));

/**
 * A channel's prior share is how far the posterior mean of log `roi` moves when its prior's centre moves by 1. That is
 * a ratio of variances only under a normal prior: data that push a return far into a long tail also widen its posterior.
 */
export function priorCheck(fit: Fit): Check {
  const shares = unsplit(fit.posterior).media.map(({ name, roi }, c) => ({
    name,
    value: Math.min(Math.max(covariance(roi.map(Math.log), priorPull(fit, c)), 0), 1),
  }));
  const leaning = shares.filter(({ value }) => value > 0.5);
  const sound = leaning.length === 0;
  return {
    id: "prior",
    title: "How much is just the prior",
    status: sound ? "pass" : "warn",
    finding: sound
      ? `The evidence decides every channel's average return: the prior makes up at most ${percent(Math.max(...shares.map(({ value }) => value)))} of any of them.`
      : `The prior, not the data, makes up most of the return of ${listed(leaning.map(({ name, value }) => `${name} (${percent(value)})`))}.`,
    advice: sound
      ? NOTHING_TO_DO
      : `Vary their spend more, or run the test that the decision names, if it names one.${leaning.every(({ name }) => isStated(fit.spec, name)) ? "" : " Until then, state an `roi` range that you believe."}`,
    channels: leaning.map(({ name }) => name),
    figures: shares,
  };
}

/** Below this, the prior has all paid media bring a negligible share of the KPI. */
const NEGLIGIBLE_SHARE = 0.001;

/** Warnings, before any fit, that the KPI's unit makes the default prior on ROI absurd. */
export function priorWarnings(panel: Panel, spec: ModelSpec): string[] {
  if (panel.channels.every(({ name }) => isStated(spec, name))) return [];
  const totals = totalsOf(panel);
  const { kpi } = totals;
  const expected = panel.channels.map(({ name, spend }) => {
    const own = spec.channels?.find((channel) => channel.name === name);
    return sum(spend) * Math.exp(paidPrior(spec, own, sum(spend), totals).mu);
  });
  const share = sum(expected) / kpi;
  // The total of a KPI that can be negative says nothing of its unit.
  if (panel.kpi.some((units) => units < 0)) return [];
  if (!(kpi > 0) || (share >= NEGLIGIBLE_SHARE && share <= 1)) return [];
  const times = Number(share.toPrecision(2)).toLocaleString("en");
  const claim = share > 1 ? `${times} times the whole KPI` : `under ${percent(NEGLIGIBLE_SHARE)} of the KPI`;
  return [
    `The prior on ROI expects the channels to bring ${claim}, so \`kpi\` × \`kpiValue\` is probably not in the money that spend is in. Set \`kpiValue\` to the money per unit of the KPI, say that the KPI is a count with \`kpiUnit: count\`, or state each channel's \`roi\` range.`,
  ];
}
