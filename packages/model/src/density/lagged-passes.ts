import { type Kernel, matrixOf, stack, type Vector } from "../kernel/kernel.ts";
import type { Transform } from "../media/transform.ts";
import type { Passes, Run, Weighed } from "./passes.ts";

/** How many places at the start of a run have unknown exposure. A region with no usual exposure has zeros there. */
export const unknownIn = (runs: readonly Run[]): number =>
  runs.reduce((most, { exposure }) => Math.max(most, exposure.findLastIndex((value) => value < 0) + 1), 0);

/** The usual exposure of each run, which its unknown places hold with a minus sign. */
export const usualIn = (runs: readonly Run[]): Float64Array =>
  Float64Array.from(runs, ({ exposure }) => Math.max(-exposure[0], 0));

/** The address of a record of sizes and then addresses, in which an absent array is 0. */
export function layoutOf(
  kernel: Kernel,
  sizes: readonly number[],
  arrays: readonly (Vector | undefined)[],
): number {
  const fields = [...sizes, ...arrays.map((vector) => vector?.address ?? 0)];
  const { buffer, address } = kernel.allocate(Math.ceil(fields.length / 2));
  new Uint32Array(buffer, address).set(fields);
  return address;
}

/** The general passes of any carry-over and a Hill curve, each as one call of the kernel, which skips lags of no weight. */
export function laggedPasses(
  { hillForward, hillBackward }: Required<Kernel>["fused"],
  transform: Transform,
  { runs, money, score }: Weighed,
): Passes {
  const { kernel, values, gradient, maxLag, lags, halfAt, path } = transform;
  const { rows, width } = money;
  const pitch = width + (width % 2);
  const sloped = transform.saturation.parameters.length > 1;
  const { times } = runs[0].setting;
  const stretch = times && path?.stretch(times);
  const exposures = runs.map(({ exposure }) => exposure);
  const unknown = unknownIn(runs);
  const effect = kernel.allocate(rows * pitch);
  const byEarly = kernel.allocate(Math.min(unknown, width));
  // `Layout`, in assembly/lagged.ts.
  const layout = layoutOf(
    kernel,
    [rows, width, maxLag, unknown],
    [
      stack(kernel, exposures, maxLag + width).values,
      kernel.allocate(usualIn(runs)),
      money.values,
      effect,
      kernel.allocate(rows * pitch),
      sloped ? kernel.allocate(rows * pitch) : undefined,
      stretch?.multiple,
      stretch?.byLog.values,
      transform.taps,
      transform.byTaps,
      byEarly,
      kernel.allocate(pitch + maxLag + 1),
    ],
  );

  return {
    effect: matrixOf(effect, rows, width, pitch),
    forward(moments) {
      if (stretch) path?.refresh(stretch);
      const { shortest, longest } = lags;
      const slope = sloped ? values[halfAt + 1] : 1;
      const earlier = values[values.length - 1];
      hillForward(
        moments.address,
        layout,
        maxLag - longest,
        longest - shortest + 1,
        values[halfAt],
        slope,
        earlier,
      );
    },
    backward(factors) {
      const { shortest, longest } = lags;
      const bySlope = hillBackward(
        layout,
        factors.address,
        score.values.address,
        maxLag - longest,
        longest - shortest + 1,
      );
      if (sloped) gradient[halfAt + 1] += bySlope;
      if (stretch) path?.backward(stretch);
      transform.backwardFromTaps();
      transform.backwardToEarlier(byEarly, unknown, 1);
    },
  };
}
