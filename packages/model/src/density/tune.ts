import { pow, type Random, sum } from "@mmm/numerics";
import { REGIONS } from "../errors/persistent-likelihood.ts";
import { inverseSoftplus } from "../softplus.ts";
import type { Channel } from "./channel.ts";
import type { Density } from "./density.ts";
import { modeFrom } from "./mode.ts";
import { UNTUNED_SHIFT } from "./tuning.ts";
import { WavesBlock } from "./waves.ts";

const STEP = 0.01;

/** Weighs each source by its precision about the log size, and moves `position` to the same parameters. */
function tuneChannel(channel: Channel, position: Float64Array, noise: Float64Array): void {
  // Where the market has errors of its own, they average the regions', and no region's factor is judged against them.
  const ofRegion = noise[REGIONS] ?? noise[0];
  const sigma = Math.max(noise[0], ofRegion);
  const { k, roi, hierarchy } = channel;
  const excess = channel.readDemand(position);
  const amplitude = channel.amplitude() * excess;
  const predictions = channel.studies.map(({ prediction }) => k * prediction);
  const data = (amplitude / sigma) ** 2;
  const studies = channel.studies.map(({ precision }, s) => precision * predictions[s] ** 2);
  const prior = pow(channel.medium.prior.sigma, -2);
  const measured = data + sum(studies);
  const all = prior + measured;
  const logStudies = studies.map((weight, s) => (weight > 0 ? weight * Math.log(predictions[s]) : 0));
  const logSize = (prior * Math.log(roi) + data * Math.log(amplitude) + sum(logStudies)) / all;
  // The softplus turns linear at a standard error or two of the likelihood.
  const size = Math.max(0.7 * Math.sqrt(measured), 1e-3);
  const precision = hierarchy ? (channel.amplitude() / ofRegion) ** 2 / hierarchy.exposed.length : 0;
  const sharpness = pow(excess, (-2 * data) / all);
  position[channel.at] = inverseSoftplus(size);
  hierarchy?.recentre(position, precision);
  channel.tuning = {
    roi: prior / all,
    amplitude: data / all,
    studies: studies.map((weight) => weight / all),
    offset: logSize - Math.log(size),
    precision: precision / sharpness,
    waves: channel.tuning.waves.map((own) => own / sharpness),
  };
}

/** The fall of the log density's slope along one coordinate, by a central difference. */
function curvature({ logDensity }: Density, position: Float64Array, coordinate: number): number {
  const [below, above] = [-STEP, STEP].map((step) => {
    const gradient = new Float64Array(position.length);
    logDensity(position.with(coordinate, position[coordinate] + step), gradient);
    return gradient[coordinate];
  });
  return (below - above) / (2 * STEP);
}

/** Resets the density's coordinates, and returns a position amid the priors, with each global coordinate moved. */
export function centralStart(density: Density, move = () => 0): Float64Array {
  const start = new Float64Array(density.dimension);
  for (let i = 0; i < density.global; i++) start[i] = move();
  for (const channel of density.channels) {
    channel.tuning = channel.untuned;
    start[channel.at] -= UNTUNED_SHIFT;
  }
  // A folded scale has no gradient at 0.
  for (let i = 2; i < density.noise.values.length; i += 3) start[i] ||= 1;
  return start;
}

/** Tunes the density's coordinates to a position, which it moves to about the same parameters and returns. */
export function tuneAt(density: Density, position: Float64Array): Float64Array {
  density.value(position);
  for (const channel of density.channels) tuneChannel(channel, position, density.noise.values);
  for (const channel of density.channels) {
    if (!(channel.shape instanceof WavesBlock)) continue;
    const waves = channel.shape.recentre(position, (coordinate) => curvature(density, position, coordinate));
    channel.tuning = { ...channel.tuning, waves };
  }
  return position;
}

/**
 * Climbs from a random start, tunes the density's coordinates to the mode that it finds, and returns that mode.
 * Chains start apart, so they can still disagree about a posterior with several modes.
 */
export function tune(density: Density, random: Random): Float64Array {
  const start = centralStart(density, () => 2 * random.uniform() - 1);
  return tuneAt(density, modeFrom(density, start));
}
