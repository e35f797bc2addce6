import { sum } from "@mmm/numerics";
import { type Kernel, matrixOf, rowOf, stack } from "../kernel/kernel.ts";
import type { Transform } from "../media/transform.ts";
import type { Passes, Weighed } from "./passes.ts";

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
export function geometricPasses(
  { geometricForward, geometricBackward }: Required<Kernel>["fused"],
  { kernel, values, gradient, maxLag, lags }: Transform,
  { runs, money, score }: Weighed,
): Passes {
  const { weights, derivatives } = lags;
  const { rows, width } = money;
  const steps = Math.ceil(width / 2);
  /** The second lane starts `steps` periods after the first. */
  const interleaved = (series: Float64Array, lead: number, beyond: number) =>
    new Float64Array(2 * (lead + steps)).map((_, i) => series[(i >> 1) + (i % 2) * steps] ?? beyond);
  const pitch = 2 * (2 * maxLag + 1 + steps);
  const [x, effect, byDecay] = [pitch, 2 * steps, 2 * steps].map((each) => kernel.allocate(rows * each));
  for (const [g, { exposure }] of runs.entries())
    x.set(interleaved(markDark(exposure, maxLag), maxLag, DARK), g * pitch + 2 * (maxLag + 1));
  const worth = stack(
    kernel,
    runs.map((_, g) => interleaved(rowOf(money, g), 0, 0)),
    2 * steps,
  ).values;
  const [constants, sums] = [4, 2].map(kernel.allocate);
  return {
    effect: matrixOf(effect, rows, width, 2 * steps),
    forward(moments) {
      const last = weights[maxLag] / weights[0];
      constants[0] = values[0];
      constants[1] = values[0] * last;
      constants[2] = (maxLag + 1) * last;
      constants[3] = values[1] / weights[0];
      geometricForward(
        moments.address,
        effect.address,
        byDecay.address,
        x.address,
        worth.address,
        constants.address,
        rows,
        steps,
        maxLag,
      );
    },
    backward(factors) {
      geometricBackward(
        sums.address,
        factors.address,
        effect.address,
        byDecay.address,
        money.values.address,
        score.values.address,
        rows,
        width,
      );
      const logShareSlope = -lags.share * sum(derivatives[0]);
      gradient[0] += sums[0] * constants[3] + sums[1] * logShareSlope;
      gradient[1] -= sums[1] / values[1];
    },
  };
}
