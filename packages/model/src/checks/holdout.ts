import { type Check, type Fit, listed, PERIODS_PER_YEAR, percent, quantile } from "@mmm/core";
import { createRandom, mean, sum } from "@mmm/numerics";
import { createProblem, type Problem } from "../density/problem.ts";
import type { Design } from "../design.ts";
import type { Draws } from "../parameters.ts";
import { createPredictor } from "../predict.ts";
import type { RunOptions } from "../sampling/round.ts";
import { samplePosterior } from "../sampling/sample-posterior.ts";
import { regionOf } from "../series.ts";
import { figures, NOTHING_TO_DO } from "./wording.ts";

const ABOUT = { id: "holdout", title: "Fit on held-out periods" };
/** Predictions mix far faster than parameters do, so a short run serves. */
const SHORT_RUN = { chains: 2, warmup: 200, draws: 250, maxDraws: 250 };
const SHORT_RUN_RHAT = 1.1;

/** The problem on its first `kept` periods. It keeps the fit's scales, so its draws can predict the rest. */
function truncated(fit: Fit, { design, measurements }: Problem, kept: number): Problem {
  const head = (column: Float64Array) => column.filter((_, row) => row % design.periods < kept);
  const media = design.media.map((medium, c) => ({
    ...medium,
    exposure: head(medium.exposure),
    total:
      c < fit.panel.channels.length
        ? sum(head(fit.panel.channels[c].spend))
        : (medium.total * kept) / design.periods,
  }));
  const [y, money] = [design.y, design.money].map(head);
  const [shared, byRegion] = [design.shared, design.byRegion].map((columns) => columns.map(head));
  return {
    design: { ...design, periods: kept, y, money, shared, byRegion, media },
    measurements: measurements.filter(({ window }) => window.whole || window.through < kept),
  };
}

/** The whole market's KPI in each period, beside its mean prediction and whether the 90% interval holds it. */
function forecast({ panel, seed }: Fit, design: Design, draws: Draws, known: number) {
  const { periods, money, origin, y } = design;
  const count = draws.sigma.length;
  const { run, errors, noise, expected, residual } = createPredictor(design, draws);
  const random = createRandom(seed).split("holdout");
  const [means, outcomes] = [0, 1].map(() => new Float64Array(periods * count));
  for (let draw = 0; draw < count; draw++) {
    run(draw);
    errors.forecast(noise, residual, known, random);
    for (let row = 0; row < y.length; row++) {
      const at = (row % periods) * count + draw;
      means[at] += money[row] * (expected[row] + origin);
      outcomes[at] += money[row] * (expected[row] + origin + residual[row]);
    }
  }
  return Array.from({ length: periods }, (_, t) => {
    const observed = sum(
      panel.geos.map((_, g) => panel.kpi[g * periods + t] * panel.kpiValue[g * periods + t]),
    );
    const sorted = regionOf(outcomes, t, count).sort();
    const covered = observed >= quantile(sorted, 0.05) && observed <= quantile(sorted, 0.95);
    return { observed, miss: Math.abs(observed - mean(regionOf(means, t, count))), covered };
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
  const problem = createProblem(fit);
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

  const line = forecast(fit, problem.design, draws, periods - held);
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
