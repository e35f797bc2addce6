import { type Kernel, matrixOf, stack } from "../kernel/kernel.ts";
import type { Transform } from "../media/transform.ts";
import type { Passes, Run, Weights } from "./passes.ts";

/** The general passes of any carry-over and a Hill curve, each as one call of the kernel, which skips lags of no weight. */
export function laggedPasses(
  { hillForward, hillBackward }: Required<Kernel>["fused"],
  transform: Transform,
  runs: readonly Run[],
  { money, score }: Weights,
): Passes {
  const { kernel, values, gradient, maxLag, lags, halfAt, path } = transform;
  const { rows, width } = money;
  const pitch = width + (width % 2);
  const sloped = transform.saturation.parameters.length > 1;
  const { times } = runs[0].setting;
  const stretch = times && path?.stretch(times);
  const exposures = runs.map(({ exposure }) => exposure);
  // A region with no usual exposure has zeros where the others' is unknown.
  const unknown = exposures.reduce(
    (most, own) => Math.max(most, own.findLastIndex((value) => value < 0) + 1),
    0,
  );
  const effect = kernel.allocate(rows * pitch);
  const byEarly = kernel.allocate(Math.min(unknown, width));
  // `Layout`, in assembly/lagged.ts.
  const fields = Uint32Array.of(
    rows,
    width,
    maxLag,
    unknown,
    ...[
      stack(kernel, exposures, maxLag + width).values,
      kernel.allocate(Float64Array.from(exposures, (own) => Math.max(-own[0], 0))),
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
    ].map((vector) => vector?.address ?? 0),
  );
  const layout = kernel.allocate(fields.length / 2);
  new Uint32Array(layout.buffer, layout.address).set(fields);

  return {
    effect: matrixOf(effect, rows, width, pitch),
    forward(moments) {
      if (stretch) path?.refresh(stretch);
      const { shortest, longest } = lags;
      const slope = sloped ? values[halfAt + 1] : 1;
      const earlier = values[values.length - 1];
      hillForward(
        moments.address,
        layout.address,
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
        layout.address,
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
