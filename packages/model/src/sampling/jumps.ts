import type { Random } from "@mmm/numerics";
import type { Jump } from "@mmm/sampler";
import type { Density } from "../density/density.ts";
import { ruggedOf } from "../density/mode.ts";

/** Proposals for each channel between two trajectories. */
const TRIES = 5;
/** The Normal from which the coordinate is proposed. It covers the prior, and favours short delays, as data does. */
const PROPOSAL = { mean: -0.5, sd: 2 };
/** The sd of the step that the size takes at the same time, since each delay has its own best size. */
const SIZE_STEP = 0.7;

const logProposal = (x: number) => -0.5 * ((x - PROPOSAL.mean) / PROPOSAL.sd) ** 2;

/**
 * Metropolis–Hastings moves for a parameter in which the likelihood has many peaks. A weak channel's delay has one at each
 * lag where its exposure happens to match the noise, and a trajectory seldom crosses from one to the next.
 */
export function jumpsOf(density: Density, random: Random): Jump | undefined {
  const rugged = ruggedOf(density);
  if (rugged.length === 0) return undefined;
  // The channels take their turns in either order, which makes the whole move reversible.
  const orders = [rugged, rugged.toReversed()];
  const move = (position: Float64Array) =>
    density.eachAlone(position, orders[random.integer(2)], ({ channel, at }, value) => {
      let current = value();
      for (let i = 0; i < TRIES; i++) {
        const from = position[at];
        const size = position[channel.at];
        position[at] = PROPOSAL.mean + PROPOSAL.sd * random.normal();
        position[channel.at] += SIZE_STEP * random.normal();
        const proposed = value();
        const logOdds = proposed - current + logProposal(from) - logProposal(position[at]);
        if (Math.log(random.uniform()) < logOdds) current = proposed;
        else {
          position[at] = from;
          position[channel.at] = size;
        }
      }
    });
  return { coordinates: rugged.map(({ at }) => at), move };
}
