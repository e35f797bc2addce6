import { climb } from "@mmm/sampler";
import { CARRY_OVERS } from "../media/index.ts";
import type { Channel } from "./channel.ts";
import type { Density } from "./density.ts";

/** A bounded parameter's coordinates from 0.1% to 99% of its range. */
const GRID = Array.from({ length: 50 }, (_, i) => -4.2 + 0.15 * i);
const MOST_SCANS = 3;
/** A smaller gain in log density is one that a chain finds by itself. */
const WORTHWHILE = 3;

/** The coordinates in which the likelihood may have many peaks. */
export function ruggedOf({ channels }: Density): { channel: Channel; at: number }[] {
  return channels.flatMap((channel) => {
    const place = CARRY_OVERS[channel.medium.carryOver].rugged;
    return place === undefined ? [] : [{ channel, at: channel.shape.at + place }];
  });
}

/** Moves each rugged coordinate in turn to the best place on the grid, and returns the gain. */
function scan(density: Density, position: Float64Array): number {
  let gain = 0;
  density.eachAlone(position, ruggedOf(density), ({ at }, value) => {
    const places = [position[at], ...GRID];
    const values = places.map((place) => {
      position[at] = place;
      return value() || -Infinity;
    });
    const best = values.indexOf(Math.max(...values));
    position[at] = places[best];
    gain += values[best] - values[0];
  });
  return gain;
}

/** A position near a mode. A climb alone would leave a delay at the peak nearest to its start. */
export function modeFrom(density: Density, start: Float64Array): Float64Array {
  let mode: Float64Array = start.slice();
  scan(density, mode);
  for (let scans = 1; ; scans++) {
    mode = climb(density.logDensity, mode);
    if (scans === MOST_SCANS) return mode;
    const moved = mode.slice();
    if (!(scan(density, moved) > WORTHWHILE)) return mode;
    mode = moved;
  }
}
