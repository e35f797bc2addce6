import { logNormal, logStudent } from "../parameter.ts";
import type { Saturation } from "./part.ts";

const half = logNormal("half", 0, 0.7);

/** `a / (a + half)`. */
export const concaveHill: Saturation = {
  parameters: [half],
  isHill: true,
  forward: (values, { effect, rise, stock }, kernel) => kernel.concaveHill(effect, rise, stock, values[0]),
};

/** The same curve for reach, which may be all but straight: the frequency has already taken up much of the bend. */
export const gentleHill: Saturation = { ...concaveHill, parameters: [logNormal("half", 1.4, 1.2)] };

/** `aⁿ / (aⁿ + halfⁿ)`, which is S-shaped where the slope `n` is above 1. */
export const learnedHill: Saturation = {
  parameters: [half, logNormal("slope", 0, 0.5)],
  isHill: true,
  forward: (values, { effect, rise, effectBy, stock }, kernel) =>
    kernel.hill(effect, rise, effectBy[0], stock, values[0], values[1]),
};

/**
 * The same curve where nobody has asked for an S, so its slope stays nearer 1. Its `half` has long tails, or a channel that
 * is far from saturating would be fitted with an S, which understates what its first spend brings.
 */
export const flexibleHill: Saturation = {
  ...learnedHill,
  parameters: [
    logStudent("half", 0, { scale: 0.6, freedom: 3 }, 0.1, 100),
    logStudent("slope", 0.05, { scale: 0.12, freedom: 2 }, 0.5, 8),
  ],
};
