import type { Random } from "@mmm/numerics";
import { climb } from "@mmm/sampler";
import { sum } from "../series.ts";
import { type Channel, UNTUNED_SHIFT } from "./channel.ts";
import { type Density, LOG_SIGMA } from "./density.ts";
import { inverseSoftplus } from "./softplus.ts";

/** Weighs each source by its precision about the log size, and moves `position` to the same parameters. */
function tuneChannel(channel: Channel, position: Float64Array): void {
  const { k, roi, swing, hierarchy, predictions } = channel;
  const data = k * k * swing * Math.exp(-2 * position[LOG_SIGMA]);
  const direct = sum(channel.direct.map(({ precision }) => precision * roi * roi));
  const studies = channel.windowed.map(({ precision }, s) => precision * (k * predictions[s].value) ** 2);
  const prior = channel.medium.prior.sigma ** -2;
  const measured = data + direct + sum(studies);
  const all = prior + measured;
  const logStudies = studies.map((weight, s) =>
    weight > 0 ? weight * Math.log(k * predictions[s].value) : 0,
  );
  const logSize =
    ((prior + direct) * Math.log(roi) + data * Math.log(k * Math.sqrt(swing)) + sum(logStudies)) / all;
  // The softplus turns linear at a standard error or two of the likelihood.
  const size = Math.max(0.7 * Math.sqrt(measured), 1e-3);
  const precision = hierarchy ? data / hierarchy.lit.length : 0;
  position[channel.at] = inverseSoftplus(size);
  hierarchy?.recentre(position, precision);
  channel.tuning = {
    roi: (prior + direct) / all,
    amplitude: data / all,
    studies: studies.map((weight) => weight / all),
    offset: logSize - Math.log(size),
    precision,
  };
}

/**
 * Climbs from a random start, tunes the density's coordinates to the mode that it finds, and returns that mode.
 * Chains start apart, so they can still disagree about a posterior with several modes.
 */
export function tune(density: Density, random: Random): Float64Array {
  const start = new Float64Array(density.dimension);
  for (let i = 0; i < density.global; i++) start[i] = 2 * random.uniform() - 1;
  for (const channel of density.channels) {
    channel.tuning = channel.untuned;
    start[channel.at] -= UNTUNED_SHIFT;
  }
  const mode = climb(density.logDensity, start);
  density.value(mode);
  for (const channel of density.channels) tuneChannel(channel, mode);
  return mode;
}
