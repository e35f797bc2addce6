import type { Medium } from "../design.ts";
import type { Vector } from "../kernel/kernel.ts";
import type { Transform } from "../media/transform.ts";
import type { Passes } from "./passes.ts";

/**
 * Marks a period with no exposure in reach, where the recursion is reset to exactly 0. Its rounding error would
 * otherwise linger, and decay into denormals. The mark is too small to count when it later leaves the recursion.
 */
const DARK = -1e-150;

function markDark(exposure: Float64Array, maxLag: number): Float64Array {
  let last = -Infinity;
  return exposure.map((value, t) => {
    if (value > 0) last = t;
    return t - last <= maxLag ? value : DARK;
  });
}

/**
 * The general passes of geometric adstock and the concave Hill curve, at half their cost and whatever `maxLag` is.
 * The stock is `A / Σ decay^lag`, where `A[t] = x[t] + decay · A[t − 1] − decay^(L + 1) · x[t − 1 − L]`. The kernel
 * works on `A`, and scales `half` to match.
 */
export function fusedPasses(
  medium: Medium,
  transform: Transform,
  exposure: Float64Array,
  money: Vector,
): Passes | undefined {
  const { kernel, values, gradient, maxLag } = transform;
  const basic = medium.carryOver === "geometric" && medium.saturation === "fixed" && medium.maxLag === maxLag;
  if (!kernel.fused || !basic || exposure[0] < 0) return undefined;
  const { fusedForward, fusedBackward } = kernel.fused;
  const { weights, derivatives } = transform.lags;
  const steps = Math.ceil(money.length / 2);
  /** The second lane starts `steps` periods after the first. */
  const interleaved = (series: Float64Array, lead: number, beyond: number) =>
    new Float64Array(2 * (lead + steps)).map((_, i) => series[(i >> 1) + (i % 2) * steps] ?? beyond);
  const [x, worth, effect, byDecay, constants] = [
    2 * (2 * maxLag + 1 + steps),
    interleaved(money, 0, 0),
    money.length,
    money.length,
    4,
  ].map(kernel.allocate);
  x.set(interleaved(markDark(exposure, maxLag), maxLag, DARK), 2 * (maxLag + 1));
  return {
    effect,
    forward(moments) {
      const last = weights[maxLag] / weights[0];
      constants[0] = values[0];
      constants[1] = values[0] * last;
      constants[2] = (maxLag + 1) * last;
      constants[3] = values[1] / weights[0];
      fusedForward(
        moments.address,
        effect.address,
        byDecay.address,
        x.address,
        worth.address,
        constants.address,
        steps,
        maxLag,
      );
    },
    backward(sums, score) {
      fusedBackward(
        sums.address,
        effect.address,
        money.address,
        score.address,
        byDecay.address,
        effect.length,
      );
      gradient[0] += sums[0] * constants[3] + (sums[1] * derivatives[0][0]) / weights[0];
      gradient[1] -= sums[1] / values[1];
    },
  };
}
