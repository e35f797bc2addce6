import { type Fit, InputError } from "@mmm/core";
import { mean } from "@mmm/numerics";
import { linksFrom } from "../funnel/link.ts";
import type { Scenario } from "../media/contrast.ts";
import { partOf } from "../media/setting.ts";
import { contrastDraws } from "../results/predict-study.ts";
import { thinned } from "../series.ts";
import { channelPlace } from "../study-window.ts";
import { type Flight, scheduleOf } from "./flight.ts";
import { frequenciesOf } from "./frequencies.ts";
import { costsOf, DEFAULT_DRAWS, type ResponseOptions } from "./response-draws.ts";
import { windowOf } from "./window.ts";

/** An experiment that changes one channel's spend by a fraction (−1 is a hold-out) for some periods. */
export interface SpendChange {
  readonly channel: string;
  readonly change: number;
  readonly periods: number;
}

/** A part of the work, for a caller that infers the rest. */
interface SecantPart {
  /** Places among the draws. */
  readonly draws?: readonly number[];
  /** The regions whose share of the channel's direct effect is wanted. */
  readonly regions?: readonly number[];
}

/** A flight cut into consecutive runs of the experiment, each with its carry-over, less the flight as it was. */
function runsOf(
  { moving, fixed, setting, money, region }: Flight,
  { change, periods }: SpendChange,
  maxLag: number,
): Scenario[] {
  const usual = moving.map((value, i) => value + fixed[i]);
  const unchanged = new Float64Array(money.length);
  const runs: Scenario[] = [{ region, exposure: usual, setting, worth: unchanged }];
  const end = money.length - maxLag;
  for (let start = 0; start < end; start += periods) {
    const stop = Math.min(start + periods, end);
    const exposure = usual.slice(start, stop + 2 * maxLag);
    for (let i = maxLag; i < maxLag + stop - start; i++) exposure[i] += change * moving[start + i];
    for (let t = start; t < stop + maxLag; t++) unchanged[t] -= money[t];
    runs.push({
      region,
      exposure,
      setting: partOf(setting, maxLag, start, stop + maxLag),
      worth: money.subarray(start, stop + maxLag),
    });
  }
  return runs;
}

/**
 * Draws of the secant that an experiment would measure, for the draws of `responseDraws`. The experiment is run at
 * each place in the planning window in turn, so the result is that of average periods, weighted by their spend.
 */
export function designSecants(
  fit: Fit,
  experiment: SpendChange,
  options: ResponseOptions = {},
  only: SecantPart = {},
): Float64Array {
  const { change, periods } = experiment;
  if (!(change >= -1 && change !== 0 && Number.isInteger(periods) && periods > 0)) {
    throw new InputError(
      `An experiment on "${experiment.channel}" needs a change of −1 or more, other than 0, and a whole number of periods.`,
    );
  }
  const { panel, posterior, spec } = fit;
  const c = channelPlace(panel, experiment.channel);
  const everywhere = panel.geos.map((_, g) => g);
  const schedule = scheduleOf(
    fit,
    c,
    everywhere,
    windowOf(panel, options.window),
    costsOf(fit, options)[c],
    frequenciesOf(fit, options)[c],
  );
  const scenarios = schedule.flights
    .filter(({ region }) => only.regions?.includes(region) ?? true)
    .flatMap((flight) => runsOf(flight, experiment, spec.maxLag));
  const all = thinned(posterior.sigma.length, options.draws ?? DEFAULT_DRAWS);
  const chosen = only.draws?.map((place) => all[place]) ?? all;
  const secants = contrastDraws(fit, c, scenarios, chosen).map((moved) => moved / (change * schedule.base));
  if (only.regions) return secants;
  // The channels that it drives follow it: each adds the spend induced, times what a change of that size returns there.
  for (const { driven, fit: link } of linksFrom(fit, c)) {
    const costs = costsOf(fit, options);
    const { current } = scheduleOf(fit, driven, everywhere, windowOf(panel, options.window), costs[driven]);
    const own = {
      ...options,
      frequencies: undefined,
      costs: [{ channel: experiment.channel, multiple: costs[c] }],
    };
    const induced = designSecants(link, experiment, own).map((spend) => spend * costs[driven]);
    const share = Math.max((mean(induced) * change * schedule.base) / current, -1);
    if (current === 0 || share === 0) continue;
    const channel = panel.channels[driven].name;
    const returns = designSecants(fit, { channel, change: share, periods }, options, only);
    for (let d = 0; d < secants.length; d++) secants[d] += induced[only.draws?.[d] ?? d] * returns[d];
  }
  return secants;
}
