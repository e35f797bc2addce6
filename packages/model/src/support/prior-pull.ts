import type { Fit } from "@mmm/core";
import { scalesOf } from "../design.ts";
import { emptyReading, student } from "../parameter.ts";
import { unsplit } from "../parameters.ts";
import { POOLED } from "../priors.ts";

/** In each draw, how hard the prior pulls a channel's log `roi` down: minus the slope of its log density. */
export function priorPull(fit: Fit, channel: number): Float64Array {
  const { media, returnLevel } = unsplit(fit.posterior);
  const { mu, sigma, pooled } = scalesOf(fit).media[channel].prior;
  const [own, reading] = [student("deviation", POOLED.own), emptyReading()];
  return media[channel].roi.map((roi, draw) => {
    if (!pooled) return (Math.log(roi) - mu) / sigma ** 2;
    own.read(Math.log(roi) - mu - (returnLevel?.[draw] ?? 0), reading);
    return -reading.logPriorSlope;
  });
}
