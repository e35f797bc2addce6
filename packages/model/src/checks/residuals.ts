import { type Check, type Fit, listed, percent } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { designOf } from "../design.ts";
import { scaleOf } from "../series.ts";
import type { RowFit } from "./rows.ts";
import { figures, NOTHING_TO_DO, orLetItMove } from "./wording.ts";

const MAX_PARETO_K = 0.7;

export function looCheck(fit: Fit, rows: readonly RowFit[]): Check {
  const { dates, geos } = fit.panel;
  const { money } = designOf(fit);
  // In money rather than on the scale of `y`, so that models with other scalings can be compared.
  const pointwise = Float64Array.from(rows, ({ elpd }, row) => elpd - Math.log(money[row] || 1));
  const elpd = sum(pointwise);
  const se = scaleOf(pointwise).sd * Math.sqrt(rows.length);
  const effectiveParameters = sum(rows.map((row) => row.lpd - row.elpd));
  const ranked = rows.map(({ k }, row) => ({ k, row })).sort((a, b) => b.k - a.k);
  // A wild period has a term of its own, which leans on it by design.
  const counted = ranked.filter(({ row }) => !designOf(fit).wild[row % dates.length]);
  const influential = counted.filter(({ k }) => k > MAX_PARETO_K);
  const named = influential
    .slice(0, 3)
    .map(
      ({ row }) =>
        dates[row % dates.length] + (geos.length > 1 ? ` in ${geos[Math.floor(row / dates.length)]}` : ""),
    );
  const score = `The leave-one-out score is ${elpd.toFixed(1)} ± ${se.toFixed(1)}; between two models of the same data, the higher predicts better.`;
  // Among hundreds of rows, the noise in k alone puts one or two past 0.7.
  const sound = counted[0].k < 1 && influential.length <= rows.length / 100;
  return {
    id: "loo",
    title: "Leaving out one row (PSIS-LOO)",
    status: sound ? "pass" : "warn",
    finding: sound
      ? `No single row sways the fit. ${score}`
      : `The fit leans heavily on ${influential.length} of ${rows.length} rows, most of all ${listed(named)}. ${score}`,
    advice: sound
      ? NOTHING_TO_DO
      : "Look at those rows: correct any error, or add a control for what happened then.",
    channels: [],
    figures: figures({
      elpd,
      se,
      effectiveParameters,
      maxParetoK: counted[0].k,
      influentialRows: influential.length,
    }),
  };
}

/** The variance of the whole market's residual, over what it would be if the regions' errors were independent. */
function sharedNoise(fit: Fit, rows: readonly RowFit[]): number {
  const { money, periods } = designOf(fit);
  const market = new Float64Array(periods);
  for (const [row, { residual }] of rows.entries()) market[row % periods] += money[row] * residual;
  const independent = sum(rows.map(({ residual }, row) => (money[row] * residual) ** 2));
  return independent > 0 ? sum(market.map((residual) => residual ** 2)) / independent : 1;
}

export function coverageCheck(fit: Fit, rows: readonly RowFit[]): Check {
  const coverage = rows.filter(({ covered }) => covered).length / rows.length;
  // Three standard errors of each, and never less than a gap that would matter.
  const calibrated = Math.abs(coverage - 0.9) <= Math.max(3 * Math.sqrt(0.09 / rows.length), 0.04);
  const marketVarianceRatio = sharedNoise(fit, rows);
  const shared =
    !fit.posterior.persistence &&
    marketVarianceRatio > 1 + Math.max(3 * Math.sqrt(2 / fit.panel.dates.length), 0.5);
  const meaning = calibrated
    ? "as they should"
    : coverage < 0.9
      ? "so the model is surer than it should be"
      : "so a few large misses have widened them for all the rest";
  const together = ` The regions miss together, which the model does not expect: its intervals for the whole market are ${Math.sqrt(marketVarianceRatio).toFixed(1)} times too narrow, and those of the returns may be too.`;
  return {
    id: "coverage",
    title: "Coverage of the intervals",
    status: calibrated && !shared ? "pass" : "warn",
    finding: `The model's 90% intervals hold ${percent(coverage)} of the rows, ${meaning}.${shared ? together : ""}`,
    advice: shared
      ? `Add controls for what moves all regions at once${orLetItMove(fit.spec)}.`
      : calibrated
        ? NOTHING_TO_DO
        : "Find the largest misses in actual against fitted, and add controls for their causes.",
    channels: [],
    figures: figures({ coverage, marketVarianceRatio }),
  };
}

export function autocorrelationCheck({ panel, spec }: Fit, rows: readonly RowFit[]): Check {
  const lagged = rows.map(({ residual }, row) =>
    row % panel.dates.length === 0 ? 0 : residual * rows[row - 1].residual,
  );
  const autocorrelation = sum(lagged) / (sum(rows.map(({ residual }) => residual ** 2)) || 1);
  // Three standard errors of independent noise, and never less than a correlation that would matter.
  const sound = autocorrelation <= Math.max(3 / Math.sqrt(rows.length), 0.2);
  const measured = `correlation ${autocorrelation.toFixed(2)} from one period to the next`;
  return {
    id: "autocorrelation",
    title: "Runs in the errors",
    status: sound ? "pass" : "warn",
    finding: sound
      ? `The model's errors do not run in streaks (${measured}).`
      : `The model's errors run in streaks (${measured}), so something slow is missing and the intervals are too narrow.`,
    advice: sound ? NOTHING_TO_DO : `Add the missing control or more \`seasonality\`${orLetItMove(spec)}.`,
    channels: [],
    figures: figures({ autocorrelation }),
  };
}
