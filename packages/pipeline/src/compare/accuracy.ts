import { type AccuracyChange, type Fit, grouped, type Panel, plural } from "@mmm/core";
import { leftOutRows } from "@mmm/model";
import { mean, pow, sampleVariance, sum } from "@mmm/numerics";
import { twoSided } from "./movement.ts";
import { isSame, placesOf, sharedRows } from "./panels.ts";
import { type NamedFit, NotComparable } from "./run.ts";

/** Below this, the standard error is not to be trusted and the models predict alike (Sivula and others, 2020). */
const NEGLIGIBLE = 4;
const MAX_PARETO_K = 0.7;

const known = new WeakMap<Fit, ReturnType<typeof leftOutRows>>();

function scoresOf(fit: Fit) {
  const scores = known.get(fit) ?? leftOutRows(fit);
  known.set(fit, scores);
  return scores;
}

/** The variance of a series' sum where neighbours are correlated, with Newey and West's weights and their rule for lags. */
function longRunVariance(series: Float64Array): number {
  const n = series.length;
  const centre = mean(series);
  const lags = Math.floor(4 * pow(n / 100, 2 / 9));
  let total = 0;
  for (let lag = 0; lag <= lags; lag++) {
    const weight = lag === 0 ? 1 : 2 * (1 - lag / (lags + 1));
    for (let t = lag; t < n; t++) total += weight * (series[t] - centre) * (series[t - lag] - centre);
  }
  return total;
}

/** Which of two runs better predicts each row from the others. A tie reads as a win with a chance of about `alpha`. */
export function compareAccuracy(
  first: NamedFit,
  other: NamedFit,
  alpha: number,
  sameInput: boolean,
): AccuracyChange {
  const [a, b] = [first.fit.panel, other.fit.panel];
  const shared = sharedRows(a, b);
  const [here, there] = [a, b].map((panel) => placesOf(panel, shared));
  const money = ({ kpi, kpiValue }: Panel, row: number) => kpi[row] * kpiValue[row];
  const rows = [...here.keys()].filter((i) => isSame(money(a, here[i]), money(b, there[i])));
  if (rows.length < Math.max(here.length / 2, 2))
    throw new NotComparable(
      "Accuracy is not compared, because the runs do not predict the same KPI on the same rows.",
    );

  const before = rows.map((i) => scoresOf(first.fit)[here[i]]);
  const after = rows.map((i) => scoresOf(other.fit)[there[i]]);
  const gains = rows.map((_, r) => after[r].elpd - before[r].elpd);
  // Regions share their shocks, and so do neighbouring periods: rows taken one by one would overstate the evidence.
  const byPeriod = new Float64Array(shared.dates.length);
  for (const [r, i] of rows.entries()) byPeriod[i % shared.dates.length] += gains[r];
  const se = Math.sqrt(Math.max(rows.length * sampleVariance(gains), longRunVariance(byPeriod)));
  const difference = sum(gains);
  const isClear = !sameInput && Math.abs(difference) > Math.max(twoSided(alpha) * se, NEGLIGIBLE);
  const better = difference > 0 ? other.name : first.name;
  const unreliable = rows.filter((_, r) => Math.max(before[r].k, after[r].k) > MAX_PARETO_K).length;
  const finding = [
    isClear
      ? `"${better}" predicts left-out rows better.`
      : "Neither run predicts left-out rows clearly better.",
    `On ${plural(rows.length, "row")}, the leave-one-out score of "${other.name}" is ${grouped(Math.abs(difference), 1)}`,
    `${difference > 0 ? "higher" : "lower"}, with a standard error of ${grouped(se, 1)}.`,
    ...(unreliable > rows.length / 100
      ? [`The estimate is unreliable for ${plural(unreliable, "row")}.`]
      : []),
    isClear
      ? "Better prediction does not prove better returns."
      : "Choose on what you know, or with an experiment.",
  ];
  return {
    rows: rows.length,
    elpd: [sum(before.map(({ elpd }) => elpd)), sum(after.map(({ elpd }) => elpd))],
    difference,
    se,
    unreliable,
    ...(isClear && { better }),
    finding: finding.join(" "),
  };
}
