import { adstock, adstockWeights, type ChannelResult, hill, type Panel } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { positiveMedian } from "./series.ts";

/** A channel's return, carry-over and saturation. */
export interface Effect {
  readonly roi: number;
  readonly decay: number;
  readonly half: number;
  readonly slope?: number;
  readonly delay?: number;
}

export function estimatedEffect({ roi, decay, half, slope, delay }: ChannelResult): Effect {
  return {
    roi: roi.mean,
    decay: decay.median,
    half: half.median,
    slope: slope?.median,
    delay: delay?.median,
  };
}

/** A paid channel's exposure per head, over the median of its positive values. */
export function scaledExposure({ channels, population }: Panel, c: number): Float64Array {
  const perHead = channels[c].exposure.map((value, row) => value / population[row]);
  const unit = positiveMedian(perHead);
  return perHead.map((value) => value / unit);
}

/** The KPI that a paid channel brings in each row, by the model's equations, with one coefficient for all regions. */
export function effectOf(panel: Panel, maxLag: number, c: number, effect: Effect): Float64Array {
  const { dates, population, kpiValue } = panel;
  const exposure = scaledExposure(panel, c);
  const weights = adstockWeights(effect.decay, maxLag, effect.delay);
  const carried = new Float64Array(exposure.length);
  for (let first = 0; first < carried.length; first += dates.length)
    carried.set(adstock(exposure.subarray(first, first + dates.length), weights), first);
  const shape = carried.map((stock, row) => population[row] * hill(stock, effect.half, effect.slope));
  const money = sum(shape.map((units, row) => units * kpiValue[row]));
  const scale = (effect.roi * sum(panel.channels[c].spend)) / money;
  return shape.map((units) => units * scale);
}
