import {
  type Check,
  type Fit,
  InputError,
  listed,
  type Panel,
  percent,
  periodsPerYear,
  quantile,
} from "@mmm/core";
import { createRandom, mean, sum } from "@mmm/numerics";
import { createProblem, type Problem } from "../density/problem.ts";
import { createDesign, type Design } from "../design.ts";
import { slicePanel } from "../forecast/rows.ts";
import { type Draws, unsplit } from "../parameters.ts";
import { createPredictor } from "../predict.ts";
import type { RunOptions } from "../sampling/round.ts";
import { samplePosterior } from "../sampling/sample-posterior.ts";
import { type Earlier, earlierFor } from "../sampling/warm-start.ts";
import { regionOf } from "../series.ts";
import { studyWindow } from "../study-window.ts";
import { surveyed } from "../survey/survey.ts";
import { figures, NOTHING_TO_DO, orLetItMove } from "./wording.ts";

const ABOUT = { id: "holdout", title: "Fit on held-out periods" };
/** Predictions mix far faster than parameters do, so a short run serves. */
const SHORT_RUN = { chains: 2, warmup: 200, draws: 250, maxDraws: 250 };
const SHORT_RUN_RHAT = 1.1;

/** Periods that are missed by more than this share of their KPI are not predicted, however wide the intervals. */
const USELESS_ERROR = 0.25;

/** The model as it would have been fitted to the earlier rows alone: nothing of the later ones reaches its scales. */
function earlierModel(fit: Fit, panel: Panel) {
  const evidence = fit.evidence.filter(({ quantity }) => {
    const { whole, through } = studyWindow(fit.panel, fit.spec, quantity);
    return whole || through < panel.dates.length;
  });
  return surveyed(panel, fit.spec, evidence, fit);
}

/** The draws, if the chains settle. A warm start may only save time, so a refit that fails with one is run without. */
async function refit(fit: Fit, problem: Problem, options: RunOptions): Promise<Draws | undefined> {
  const settled = async (start?: Earlier) => {
    const { draws, diagnostics } = await samplePosterior(
      problem,
      { ...SHORT_RUN, seed: fit.seed },
      options,
      start,
    );
    return diagnostics.maxRhat <= SHORT_RUN_RHAT ? draws : undefined;
  };
  const warm = earlierFor(problem.design, unsplit(fit.posterior));
  return (warm && (await settled(warm))) ?? settled();
}

/** The whole market's KPI in each period, beside its mean prediction and whether the 90% interval holds it. */
function forecast({ panel, seed }: Fit, design: Design, draws: Draws, known: number) {
  const { periods, money, origin, y } = design;
  const count = draws.sigma.length;
  const { run, moveLevel, errors, noise, expected, residual } = createPredictor(design, draws);
  const random = createRandom(seed).split("holdout");
  const outcomes = new Float64Array(periods * count);
  const drawn = new Float64Array(y.length);
  for (let draw = 0; draw < count; draw++) {
    run(draw);
    drawn.set(residual);
    errors.forecast(noise, drawn, known, random);
    for (let row = 0; row < y.length; row++) drawn[row] += expected[row];
    moveLevel(draw, known);
    for (let row = 0; row < y.length; row++) {
      const t = row % periods;
      outcomes[t * count + draw] += money[row] * ((t < known ? expected[row] : drawn[row]) + origin);
    }
  }
  return Array.from({ length: periods }, (_, t) => {
    const observed = sum(
      panel.geos.map((_, g) => panel.kpi[g * periods + t] * panel.kpiValue[g * periods + t]),
    );
    const sorted = regionOf(outcomes, t, count).sort();
    const covered = observed >= quantile(sorted, 0.05) && observed <= quantile(sorted, 0.95);
    return { observed, miss: Math.abs(observed - mean(sorted)), covered };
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
  const periods = fit.panel.dates.length;
  const held = Math.max(Math.min(Math.round(periods / 10), Math.floor(periodsPerYear(fit.panel) / 4)), 1);
  const panel = slicePanel(fit.panel, 0, periods - held);
  const late = [...panel.channels, ...panel.organic]
    .filter((own) => !(sum(own.exposure) > 0) || ("spend" in own && !(sum(own.spend as Float64Array) > 0)))
    .map(({ name }) => name);
  if (late.length > 0) {
    return notRun(
      `${listed(late)} ran only in the last ${held} periods.`,
      "Fit again when there is more data.",
      late,
    );
  }
  let earlier: ReturnType<typeof earlierModel>;
  try {
    earlier = earlierModel(fit, panel);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return notRun(
      `the data without its last ${held} periods cannot be fitted.`,
      "Fit again when there is more data.",
    );
  }
  const draws = await refit(fit, createProblem(earlier), options);
  if (!draws) {
    return notRun(
      `the short refit without the last ${held} periods did not settle.`,
      "Rely on the leave-one-out check.",
    );
  }

  const line = forecast(fit, createDesign(fit.panel, fit.spec, earlier.scales), draws, periods - held);
  const usual = sum(line.map(({ observed }) => Math.abs(observed))) / periods;
  const error = relativeError(line.slice(-held), usual);
  const fittedError = relativeError(line.slice(0, -held), usual);
  const coverage = line.slice(-held).filter(({ covered }) => covered).length / held;
  // Under persistent errors the periods miss together, so few held says little until it is under a half.
  const unlikely =
    !fit.posterior.persistence && coverage < 0.9 - 3 * Math.sqrt(0.09 / held) && error >= 1.5 * fittedError;
  const followed = coverage >= 0.5 && !unlikely;
  const sound = followed && error <= USELESS_ERROR;
  const meaning = sound
    ? ""
    : followed
      ? ", but only by being too wide to be of use"
      : ", so the recent past does not follow the model";
  return {
    ...ABOUT,
    status: sound ? "pass" : "warn",
    finding:
      `Fitted without the last ${held} periods, the model missed them by ${percent(error)}, against ${percent(fittedError)} on the periods that it saw. ` +
      `Its 90% intervals held ${percent(coverage)} of them${meaning}.`,
    advice: sound ? NOTHING_TO_DO : `Add a control for what changed lately${orLetItMove(fit.spec)}.`,
    channels: [],
    figures: figures({ periods: held, error, fittedError, coverage }),
  };
}
