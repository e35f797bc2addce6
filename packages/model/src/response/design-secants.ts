import { type Fit, hill, InputError } from "@mmm/core";
import { carry, designOf, type Shape, shapeOf } from "../results/fitted.ts";
import { thinned } from "../series.ts";
import { channelPlace } from "../study-window.ts";
import { type Flight, scheduleOf } from "./flight.ts";
import { costsOf, DEFAULT_DRAWS, type ResponseOptions } from "./response-draws.ts";
import { windowOf } from "./window.ts";

/** An experiment that changes one channel's spend by a fraction (−1 is a hold-out) for some periods. */
export interface SpendChange {
  readonly channel: string;
  readonly change: number;
  readonly periods: number;
}

/** A flight cut into consecutive runs of the experiment, each with the periods that its carry-over reaches. */
function runsOf({ moving, fixed, money, region }: Flight, periods: number, maxLag: number) {
  const end = moving.length - maxLag;
  const runs = [];
  for (let start = maxLag; start < end; start += periods) {
    const stop = Math.min(start + periods, end);
    const changed = moving.slice(start, stop + maxLag).fill(0, stop - start);
    runs.push({ start, changed, stock: new Float64Array(changed.length) });
  }
  return { region, money, runs, exposure: moving.map((value, i) => value + fixed[i]) };
}

function moneyMoved(
  flight: ReturnType<typeof runsOf>,
  shape: Shape,
  change: number,
  usual: Float64Array,
): number {
  const { half, slope } = shape;
  const { money } = flight;
  carry(usual, flight.exposure, 0, shape);
  let total = 0;
  for (const { start, changed, stock } of flight.runs) {
    carry(stock, changed, 0, shape);
    for (let i = 0; i < stock.length; i++) {
      const before = usual[start + i];
      const after = Math.max(before + change * stock[i], 0);
      total += money[start + i] * (hill(after, half, slope) - hill(before, half, slope));
    }
  }
  return total;
}

/**
 * Draws of the secant that an experiment would measure, for the draws of `responseDraws`. The experiment is run at
 * each place in the planning window in turn, so the result is that of average periods, weighted by their spend.
 */
export function designSecants(
  fit: Fit,
  experiment: SpendChange,
  options: ResponseOptions = {},
): Float64Array {
  const { change, periods } = experiment;
  if (!(change >= -1 && change !== 0 && Number.isInteger(periods) && periods > 0)) {
    throw new InputError(
      `An experiment on "${experiment.channel}" needs a change of −1 or more, other than 0, and a whole number of periods.`,
    );
  }
  const { panel, posterior } = fit;
  const { regions, maxLag } = designOf(fit);
  const c = channelPlace(panel, experiment.channel);
  const everywhere = panel.geos.map((_, g) => g);
  const schedule = scheduleOf(fit, c, everywhere, windowOf(panel, options.window), costsOf(fit, options)[c]);
  const flights = schedule.flights.map((flight) => runsOf(flight, periods, maxLag));
  const usual = new Float64Array(flights[0].exposure.length);
  const channel = posterior.channels[c];
  return Float64Array.from(thinned(posterior.sigma.length, options.draws ?? DEFAULT_DRAWS), (draw) => {
    const shape = shapeOf(channel, draw, maxLag);
    let moved = 0;
    for (const flight of flights) {
      moved += channel.beta[draw * regions + flight.region] * moneyMoved(flight, shape, change, usual);
    }
    return moved / (change * schedule.base);
  });
}
