import { emptyReading, student } from "../parameter.ts";
import { POOLED } from "../priors.ts";
import type { Block } from "./block.ts";
import type { Channel } from "./channel.ts";

const own = student("deviation", POOLED.own);
const reading = emptyReading();

/**
 * The log prior of every channel's log `roi`, whose derivative it leaves in `byLogRoi`. Pooled channels are drawn about
 * their market's own `level`, so a market where everything returns ten times the usual is one surprise and not many.
 */
export function returnsPrior(channels: readonly Channel[], level: Block): number {
  let logPrior = 0;
  let byLevel = 0;
  for (const channel of channels) {
    const { mu, sigma, pooled } = channel.medium.prior;
    if (pooled) {
      own.read(channel.logRoi - mu - level.values[0], reading);
      logPrior += reading.logPrior;
      channel.byLogRoi = reading.logPriorSlope;
      byLevel -= reading.logPriorSlope;
    } else {
      const z = (channel.logRoi - mu) / sigma;
      logPrior -= 0.5 * z * z;
      channel.byLogRoi = -z / sigma;
    }
  }
  level.gradient.fill(byLevel);
  return logPrior;
}
