import { type Draws, drawsOf } from "../parameters.ts";
import { regionOf } from "../series.ts";
import { inverseSoftplus } from "../softplus.ts";
import type { Density } from "./density.ts";

/** The position of one draw in a density's coordinates. */
export function locate(density: Density, draws: Draws, draw: number): Float64Array {
  const { channels, design, noise, pooling } = density;
  const position = new Float64Array(density.dimension);
  for (const block of [noise, pooling])
    block.locate(position, (parameter) => drawsOf(draws, parameter)[draw]);
  // These coordinates depend on the demand's, so they are set again once it is.
  const locateShapes = () => {
    for (const [c, channel] of channels.entries()) {
      const { spread, beta } = draws.media[c];
      channel.readDemand(position);
      channel.shape.locate(position, (parameter) => drawsOf(draws.media[c], parameter)[draw]);
      const precision = channel.sharpness * channel.tuning.precision;
      if (spread)
        channel.hierarchy?.locate(position, precision, spread[draw], regionOf(beta, draw, design.regions));
    }
  };
  for (const [c, { at, demand }] of channels.entries()) {
    position[at] = inverseSoftplus(1);
    demand?.lasting.locate(position, (parameter) => drawsOf(draws.media[c], parameter)[draw]);
  }
  locateShapes();
  // `roi` is proportional to the size, which so far is 1. The demand is set first, since the size counts it.
  const share = (c: number) => draws.media[c].roi[draw] / channels[c].roi;
  density.value(position);
  for (const [c, channel] of channels.entries())
    channel.demand?.locate(position, draws.media[c].demand?.[draw] ?? 0, share(c) * channel.amplitude());
  locateShapes();
  density.value(position);
  for (const [c, { at }] of channels.entries()) position[at] = inverseSoftplus(share(c));
  return position;
}
