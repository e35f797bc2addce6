import type { Medium } from "../design.ts";
import { DECAY, DELAY, HALF, SLOPE } from "../kernel/kernel.ts";
import { HALF_SD, SLOPE_SD } from "../priors.ts";
import { shareAt, shareBend, shareSlope } from "./share.ts";

/** A channel's shape has coordinates for decay and log half, then for log slope and delay if it has them. */
export function shapeDimension({ learnedSlope, delayed }: Medium): number {
  return 2 + Number(learnedSlope) + Number(delayed);
}

/** Fills `shape` from the coordinates at `at`, and returns their log prior. */
export function readShape(
  { learnedSlope, delayed }: Medium,
  maxLag: number,
  position: Float64Array,
  at: number,
  shape: Float64Array,
): number {
  const decay = shareAt(position[at]);
  shape[DECAY] = decay;
  shape[HALF] = Math.exp(position[at + 1]);
  shape[SLOPE] = learnedSlope ? Math.exp(position[at + 2]) : 1;
  // A uniform prior leaves only the Jacobian.
  let logPrior = Math.log(shareSlope(position[at], decay)) - 0.5 * (position[at + 1] / HALF_SD) ** 2;
  if (learnedSlope) logPrior -= 0.5 * (position[at + 2] / SLOPE_SD) ** 2;
  if (delayed) {
    const x = position[at + (learnedSlope ? 3 : 2)];
    const share = shareAt(x);
    shape[DELAY] = maxLag * share;
    logPrior += Math.log(shareSlope(x, share));
  }
  return logPrior;
}

/** Writes the gradient in the shape's coordinates, from the likelihood's derivatives `pull` and the priors. */
export function writeShapeGradient(
  { learnedSlope, delayed }: Medium,
  maxLag: number,
  position: Float64Array,
  at: number,
  shape: Float64Array,
  pull: Float64Array,
  gradient: Float64Array,
): void {
  const decay = shape[DECAY];
  gradient[at] = pull[DECAY] * shareSlope(position[at], decay) + shareBend(position[at], decay);
  gradient[at + 1] = pull[HALF] - position[at + 1] / HALF_SD ** 2;
  if (learnedSlope) gradient[at + 2] = pull[SLOPE] - position[at + 2] / SLOPE_SD ** 2;
  if (delayed) {
    const share = shape[DELAY] / maxLag;
    const last = at + (learnedSlope ? 3 : 2);
    gradient[last] =
      pull[DELAY] * maxLag * shareSlope(position[last], share) + shareBend(position[last], share);
  }
}
