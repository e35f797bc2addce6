import { type Kernel, type Vector, vectorOf } from "../kernel/kernel.ts";
import type { Series } from "../media/part.ts";
import type { Span } from "./spans.ts";

/** The arrays in which the exposure before each span is carried into it. `load` takes a channel's taps under one draw. */
export function createOpenings(kernel: Kernel, spans: readonly Span[], maxLag: number) {
  /** Zeros, and then the weights from the longest lag to the shortest. */
  const falling = kernel.allocate(2 * maxLag + 2);
  const [exposures, stocks] = [maxLag, maxLag + 1].map(kernel.allocate);
  const openings = spans.map((span) => {
    // Exposure before the first row counts as baseline.
    const lags = Math.min(maxLag, span.first);
    const reached = Math.min(span.shares.length, maxLag + 1);
    return {
      kernel,
      span,
      // The exposure starts `maxLag` periods before the stock.
      opening: maxLag + span.first,
      earlier: vectorOf(exposures.subarray(0, lags)),
      weights: vectorOf(falling.subarray(falling.length - lags - reached)),
      /** The stock that the earlier periods leave, from the last period that they reach to the first. */
      left: vectorOf(stocks.subarray(0, reached)),
    };
  });
  return { openings, load: (taps: Vector) => falling.set(taps, maxLag + 1) };
}

/**
 * The part of a span's money that earlier exposure brought. Saturation acts on the stock as a whole, so each period's
 * money is shared out in proportion to where its stock came from. Exposure acts at lag 0 on its own days.
 */
export function carriedOver(
  { kernel, span, opening, earlier, weights, left }: ReturnType<typeof createOpenings>["openings"][number],
  { weighted: exposure, stock }: Series,
  money: Vector,
): number {
  const { first, shares, before } = span;
  for (let j = 0; j < earlier.length; j++) earlier[j] = exposure[opening - earlier.length + j];
  kernel.slide(left, weights, earlier);
  const opened = before * exposure[opening];
  let total = 0;
  for (let i = 0; i < left.length; i++) {
    const carried = left[left.length - 1 - i] + (i > 0 ? opened * weights[weights.length - 1 - i] : 0);
    if (carried > 0 && stock[first + i] > 0)
      total += (shares[i] * money[first + i] * carried) / stock[first + i];
  }
  return total;
}
