import type { ChannelDraws, Fit } from "@mmm/core";
import { designOf } from "../design.ts";
import type { Series } from "../media/part.ts";
import { unsplit } from "../parameters.ts";
import { createPredictor } from "../predict.ts";
import type { Predictor } from "../sweep.ts";

/** `dR/dx` at `x` = 1 over all rows, from a channel's series under one draw. The stock is proportional to `x`. */
export function marginalOf(
  { kernel, money }: Predictor,
  series: readonly Series[],
  { beta }: ChannelDraws,
  draw: number,
): number {
  let slope = 0;
  for (const [g, { adjoint, rise, stock }] of series.entries())
    slope += beta[draw * money.length + g] * kernel.multiply(adjoint, rise, stock, money[g]);
  return slope;
}

/** Each paid channel's draws of that. */
export function marginalReturns(fit: Fit): Float64Array[] {
  const predictor = createPredictor(designOf(fit), unsplit(fit.posterior));
  return fit.posterior.channels.map((channel, c) =>
    channel.roi.map((_, draw) => marginalOf(predictor, predictor.channel(c, draw), channel, draw)),
  );
}
