import type { Medium } from "../design.ts";
import { logitNormal, type Parameter, uniform } from "../parameter.ts";
import { delayed } from "./delayed.ts";
import { FREQUENCY_PARAMETERS } from "./frequency.ts";
import { geometric } from "./geometric.ts";
import { concaveHill, flexibleHill, gentleHill, learnedHill } from "./hill.ts";
import type { CarryOver, Saturation, Warp } from "./part.ts";
import { varyingParameters } from "./varying.ts";
import { weibull } from "./weibull.ts";

/** By the value of a channel's `adstock`. */
export const CARRY_OVERS: Record<string, CarryOver> = { geometric, delayed, weibull };

/** By the value of a channel's `hill`. */
export const SATURATIONS: Record<string, Saturation> = {
  fixed: concaveHill,
  learned: learnedHill,
  flexible: flexibleHill,
  gentle: gentleHill,
};

/** The exposure before the first row, where it is unknown, as a multiple of the usual one. */
const earlier = uniform("earlier", 1.5);

function carryOverParameters(medium: Medium, maxLag: number): readonly Parameter[] {
  const parameters = CARRY_OVERS[medium.carryOver].parameters(Math.min(medium.maxLag, maxLag));
  return medium.decay
    ? parameters.with(0, logitNormal("decay", medium.decay.mu, medium.decay.sigma))
    : parameters;
}

/** A stated prior on the decay is not uniform, and already has a coordinate that suits it. */
export function warpOf(medium: Medium, maxLag: number): Warp | undefined {
  return medium.decay ? undefined : CARRY_OVERS[medium.carryOver].warp?.(Math.min(medium.maxLag, maxLag));
}

/** The parameters of a channel's carry-over, those of its saturation, frequency and change over time, and last any `earlier`. */
export function shapeParameters(medium: Medium, maxLag: number): Parameter[] {
  return [
    ...carryOverParameters(medium, maxLag),
    ...SATURATIONS[medium.saturation].parameters,
    ...(medium.frequency ? FREQUENCY_PARAMETERS : []),
    ...(medium.varying ? varyingParameters(medium.varying) : []),
    ...(medium.before.some((value) => value < 0) ? [earlier] : []),
  ];
}
