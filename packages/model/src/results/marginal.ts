import type { Fit } from "@mmm/core";
import { designOf } from "../design.ts";
import { unsplit } from "../parameters.ts";
import { createPredictor } from "../predict.ts";

/** Each paid channel's draws of `dR/dx` at `x` = 1, over all rows. The stock is proportional to `x`. */
export function marginalReturns(fit: Fit): Float64Array[] {
  const { kernel, money, channel } = createPredictor(designOf(fit), unsplit(fit.posterior));
  return fit.posterior.channels.map(({ roi, beta }, c) =>
    roi.map((_, draw) => {
      let slope = 0;
      for (const [g, { adjoint, rise, stock }] of channel(c, draw).entries()) {
        slope += beta[draw * money.length + g] * kernel.multiply(adjoint, rise, stock, money[g]);
      }
      return slope;
    }),
  );
}
