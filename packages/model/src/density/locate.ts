import type { Posterior } from "@mmm/core";
import { regionOf } from "../series.ts";
import { type Density, LOG_SIGMA } from "./density.ts";
import { shareCoordinate } from "./share.ts";
import { inverseSoftplus } from "./softplus.ts";

/** The position of one of a posterior's draws in a density's coordinates. */
export function locate(density: Density, posterior: Posterior, draw: number): Float64Array {
  const { channels, design } = density;
  const media = [...posterior.channels, ...posterior.organic];
  const position = new Float64Array(density.dimension);
  position[LOG_SIGMA] = Math.log(posterior.sigma[draw]);
  for (const [c, { at, hierarchy, tuning }] of channels.entries()) {
    const { decay, half, slope, delay, spread, beta } = media[c];
    const shape = [shareCoordinate(decay[draw]), Math.log(half[draw])];
    if (slope) shape.push(Math.log(slope[draw]));
    if (delay) shape.push(shareCoordinate(delay[draw] / design.maxLag));
    position.set([inverseSoftplus(1), ...shape], at);
    if (!hierarchy || !spread) continue;
    hierarchy.precision = tuning.precision;
    hierarchy.locate(position, spread[draw], regionOf(beta, draw, design.regions));
  }
  // `roi` is proportional to the size, which so far is 1.
  density.value(position);
  for (const [c, { at, roi }] of channels.entries()) position[at] = inverseSoftplus(media[c].roi[draw] / roi);
  return position;
}
