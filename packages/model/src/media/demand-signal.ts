import type { ChannelDraws, Scale } from "@mmm/core";
import { mean, pow, variance } from "@mmm/numerics";
import { regionsOf } from "../series.ts";

/** A share of the usual exposure. Adding it keeps a quiet period from having the most say in the logarithm. */
export const DEMAND_SHIFT = 0.25;
/** In the lasting signal, a period's weight falls by this factor for each week of distance. */
const WEEKLY_MEMORY = 0.6;

/**
 * What a channel's scaled exposure shows of the demand that it follows. Demand multiplies what would have been spent, so
 * it is linear in the logarithm. That also bends as a response does, so the data is not asked to tell the two apart by shape.
 * An exposure less what a driver induces in it may fall below 0.
 */
export function demandSignal(exposure: Float64Array, shift: number | undefined): Float64Array {
  return shift === undefined ? exposure : exposure.map((value) => Math.log(Math.max(value, 0) + shift));
}

/** The periods of some rows. Only the first `fitted` are the fit's own. */
interface Periods {
  readonly periods: number;
  readonly fitted: number;
  readonly periodDays: number;
}

/**
 * The signal averaged over the periods around each row. Where demand lasts, next week's spend also tells of this week's
 * demand, though it cannot have caused this week's sales. Periods after the fitted ones tell of no earlier period.
 */
export function lastingSignal(signal: Float64Array, { periods, fitted, periodDays }: Periods): Float64Array {
  const memory = pow(WEEKLY_MEMORY, periodDays / 7);
  function weighted(own: Float64Array): Float64Array {
    const sums = new Float64Array(periods);
    let [past, future] = [0, 0];
    for (let t = 0; t < periods; t++) {
      past = own[t] + memory * past;
      sums[t] = past;
    }
    for (let t = Math.min(fitted, periods) - 2; t >= 0; t--) {
      future = memory * (own[t + 1] + future);
      sums[t] += future;
    }
    return sums;
  }
  const weights = weighted(new Float64Array(periods).fill(1));
  const sums = regionsOf(signal, periods).map(weighted);
  return signal.map((_, row) => sums[Math.floor(row / periods)][row % periods] / weights[row % periods]);
}

/** The mean over all rows, and the sd within regions, of a signal and of its lasting form. */
export function signalScales(
  signal: Float64Array,
  periods: number,
  periodDays: number,
): Scale & { lasting: Scale } {
  const scaleOf = (rows: Float64Array) => ({
    mean: mean(rows),
    sd: Math.sqrt(mean(regionsOf(rows, periods).map(variance))),
  });
  return {
    ...scaleOf(signal),
    lasting: scaleOf(lastingSignal(signal, { periods, fitted: periods, periodDays })),
  };
}

/** The coefficient of each of the demand term's columns: the signal in the same period, and the lasting one. */
export function demandCoefficient(
  { demand, lasting }: Pick<ChannelDraws, "demand" | "lasting">,
  column: number,
  draw: number,
): number {
  const share = lasting?.[draw] ?? 0;
  return (demand?.[draw] ?? 0) * (column === 0 ? 1 - share : share);
}
