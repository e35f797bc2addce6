import { type Check, type Fit, PERIODS_PER_YEAR, quantile } from "@mmm/core";
import { createRandom } from "@mmm/numerics";
import { createProblem, type Problem } from "../density/problem.ts";
import type { Design } from "../design.ts";
import type { Draws } from "../sampling/record.ts";
import type { RunOptions } from "../sampling/round.ts";
import { samplePosterior } from "../sampling/sample-posterior.ts";
import { regionOf, sum, thinned } from "../series.ts";
import { createPredictor } from "./predictions.ts";
import { figures, listed, NOTHING_TO_DO, percent } from "./wording.ts";

const ABOUT = { id: "holdout", title: "Fit on held-out periods" };
/** Predictions mix far faster than parameters do, so a short run serves. */
const SHORT_RUN = { chains: 2, warmup: 200, draws: 250, maxDraws: 250 };
const SHORT_RUN_RHAT = 1.1;

/** The problem on its first `kept` periods. It keeps the fit's scales, so its draws can predict the rest. */
function truncated(fit: Fit, { design, measurements }: Problem, kept: number): Problem {
  const head = <Column extends Float64Array | Uint8Array>(column: Column) =>
    column.filter((_, row) => row % design.periods < kept) as Column;
  const media = design.media.map((medium, c) => ({
    ...medium,
    exposure: head(medium.exposure),
    lit: head(medium.lit),
    total:
      c < fit.panel.channels.length
        ? sum(head(fit.panel.channels[c].spend))
        : (medium.total * kept) / design.periods,
  }));
  const [y, money] = [design.y, design.money].map(head);
  const [shared, controls] = [design.shared, design.controls].map((columns) => columns.map(head));
  return {
    design: { ...design, periods: kept, y, money, shared, controls, media },
    measurements: measurements.filter(({ window }) => window.whole || window.through < kept),
  };
}

/** The whole market's KPI in each period, beside its mean prediction and whether the 90% interval holds it. */
function forecast({ panel, seed }: Fit, design: Design, draws: Draws) {
  const { regions, periods, money, origin } = design;
  const count = draws.sigma.length;
  const predict = createPredictor(design, draws, thinned(count, count));
  const random = createRandom(seed).split("holdout");
  const totals = new Float64Array(periods * count);
  const [actual, variance] = [0, 1].map(() => new Float64Array(periods));
  for (let g = 0; g < regions; g++) {
    const expected = predict(g);
    for (let t = 0, row = g * periods; t < periods; t++, row++) {
      actual[t] += panel.kpi[row] * panel.kpiValue[row];
      variance[t] += money[row] ** 2;
      for (let i = 0; i < count; i++)
        totals[t * count + i] += money[row] * (expected[i * periods + t] + origin);
    }
  }
  return Array.from(actual, (observed, t) => {
    const means = regionOf(totals, t, count);
    const noisy = means
      .map((mean, i) => mean + Math.sqrt(variance[t]) * draws.sigma[i] * random.normal())
      .sort();
    const covered = observed >= quantile(noisy, 0.05) && observed <= quantile(noisy, 0.95);
    return { observed, miss: Math.abs(observed - sum(means) / count), covered };
  });
}

/** Total absolute error over total KPI. Unlike MAPE, it stays finite when a period's KPI is 0. */
function relativeError(periods: readonly { observed: number; miss: number }[], usual: number): number {
  return (
    sum(periods.map(({ miss }) => miss)) /
    (sum(periods.map(({ observed }) => Math.abs(observed))) || usual * periods.length)
  );
}

function notRun(finding: string, advice: string, channels: string[] = []): Check {
  return {
    ...ABOUT,
    status: "warn",
    finding: `This check could not be made: ${finding}`,
    advice,
    channels,
    figures: [],
  };
}

/** Refits without the last tenth of the periods, at most a quarter of a year, and predicts them. */
export async function holdoutCheck(fit: Fit, options: RunOptions): Promise<Check> {
  const problem = createProblem(fit.panel, fit.spec, fit.evidence);
  const { periods } = problem.design;
  const held = Math.max(Math.min(Math.round(periods / 10), PERIODS_PER_YEAR[fit.panel.cadence] / 4), 1);
  const earlier = truncated(fit, problem, periods - held);
  const late = earlier.design.media
    .filter(({ exposure, total }) => !(sum(exposure) > 0 && total > 0))
    .map(({ name }) => name);
  if (late.length > 0) {
    return notRun(
      `${listed(late)} ran only in the last ${held} periods.`,
      "Fit again when there is more data.",
      late,
    );
  }
  const { draws, diagnostics } = await samplePosterior(earlier, { ...SHORT_RUN, seed: fit.seed }, options);
  if (diagnostics.maxRhat > SHORT_RUN_RHAT) {
    return notRun(
      `the short refit without the last ${held} periods did not settle.`,
      "Rely on the leave-one-out check.",
    );
  }

  const line = forecast(fit, problem.design, draws);
  const usual = sum(line.map(({ observed }) => Math.abs(observed))) / periods;
  const error = relativeError(line.slice(-held), usual);
  const fittedError = relativeError(line.slice(0, -held), usual);
  const coverage = line.slice(-held).filter(({ covered }) => covered).length / held;
  // Narrow intervals alone are the coverage check's to report. Here the misses must also have grown.
  const sound = coverage >= Math.min(0.9 - 3 * Math.sqrt(0.09 / held), 0.7) || error < 1.5 * fittedError;
  return {
    ...ABOUT,
    status: sound ? "pass" : "warn",
    finding:
      `Fitted without the last ${held} periods, the model missed them by ${percent(error)}, against ${percent(fittedError)} on the periods that it saw. ` +
      `Its 90% intervals held ${percent(coverage)} of them${sound ? "." : ", so the recent past does not follow the model."}`,
    advice: sound
      ? NOTHING_TO_DO
      : "Add a control for what changed lately, or let the baseline vary over time with `knotEvery`.",
    channels: [],
    figures: figures({ periods: held, error, fittedError, coverage }),
  };
}
