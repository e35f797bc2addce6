import { type Kernel, matrixOf, rowOf, type Vector } from "../kernel/kernel.ts";
import type { Transform } from "../media/transform.ts";
import { layoutOf, unknownIn, usualIn } from "./lagged-passes.ts";
import type { Passes, Run, Weights } from "./passes.ts";

/** The lags at either end are left out while they move the curve by less than about this share. */
const LOG_NEGLIGIBLE = Math.log(1e-5);
/** The loops work in blocks, and so pass the end of an array by up to this many numbers. */
const SLACK = 40;

/** A bound on what a channel's rough passes take from a kernel, beyond its room for each cell. */
export const ROUGH_ROOM = 16 * SLACK;

/** Rows of singles, each `pitch` after the one before. */
function singles(kernel: Kernel, rows: number, pitch: number, of?: (row: number) => Float64Array): Vector {
  const room = kernel.allocate(Math.ceil((rows * pitch + SLACK) / 2));
  const values = new Float32Array(room.buffer, room.address);
  for (let row = 0; of && row < rows; row++) values.set(of(row), row * pitch);
  return room;
}

/**
 * `laggedPasses` of a Hill curve with a slope, to about five digits and in under half the time. A chain may steer by
 * them, since it corrects each draw by the exact density.
 */
export function roughPasses(
  { roughForward, roughBackward }: Required<Kernel>["fused"],
  transform: Transform,
  runs: readonly Run[],
  { money, score }: Weights,
): Passes {
  const { kernel, values, gradient, maxLag, taps, halfAt, path } = transform;
  const { rows, width } = money;
  const pitch = 4 * Math.ceil(width / 4);
  const { times } = runs[0].setting;
  const stretch = times && path?.stretch(times);
  const unknown = unknownIn(runs);
  const effect = kernel.allocate(rows * pitch);
  const byEarly = kernel.allocate(Math.min(unknown, width));
  // `Layout`, in assembly/rough.ts.
  const layout = layoutOf(
    kernel,
    [rows, width, pitch, maxLag, unknown],
    [
      singles(kernel, rows, maxLag + pitch, (g) => runs[g].exposure),
      singles(kernel, rows, pitch, (g) => rowOf(money, g)),
      ...[rows, rows, rows, 1].map((count) => singles(kernel, count, pitch)),
      singles(kernel, 1, pitch + 2 * maxLag),
      usualIn(kernel, runs),
      effect,
      stretch?.multiple,
      stretch?.byLog.values,
      taps,
      transform.byTaps,
      byEarly,
    ],
  );
  let [first, last] = [0, maxLag];

  return {
    effect: matrixOf(effect, rows, width, pitch),
    forward(moments) {
      if (stretch) path?.refresh(stretch);
      const slope = values[halfAt + 1];
      // Under a slope below 1, a small stock has an effect of its own size to that power.
      const least = Math.exp(LOG_NEGLIGIBLE / Math.min(slope, 1));
      for (first = 0; first < maxLag && taps[first] < least; ) first++;
      for (last = maxLag; last > first && taps[last] < least; ) last--;
      const earlier = values[values.length - 1];
      roughForward(moments.address, layout, first, last - first + 1, values[halfAt], slope, earlier);
    },
    backward(factors) {
      const slope = values[halfAt + 1];
      gradient[halfAt + 1] += roughBackward(
        layout,
        factors.address,
        score.values.address,
        first,
        last - first + 1,
        slope,
      );
      if (stretch) path?.backward(stretch);
      transform.backwardFromTaps();
      transform.backwardToEarlier(byEarly, unknown, 1);
    },
  };
}
