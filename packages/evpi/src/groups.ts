/** Draws gathered by the quantity that a study measures. Each group stands for its members from here on. */
export interface Groups {
  /** Each draw's group. */
  readonly of: Int32Array;
  /** The mean of the quantity in each group, ascending. */
  readonly centres: Float64Array;
  readonly sizes: Float64Array;
}

/** One group for each cell. `cuts` must be values of `quantity`, so that only the last cell can be empty. */
export function groupDraws(quantity: ArrayLike<number>, cuts: readonly number[]): Groups {
  const of = new Int32Array(quantity.length);
  const sizes = new Float64Array(cuts.length + 1);
  const centres = new Float64Array(cuts.length + 1);
  for (let i = 0; i < of.length; i++) {
    let g = 0;
    while (g < cuts.length && quantity[i] > cuts[g]) g++;
    of[i] = g;
    // A running mean of equal values is exact, so a quantity with few values keeps them.
    centres[g] += (quantity[i] - centres[g]) / ++sizes[g];
  }
  const count = sizes.findLastIndex((size) => size > 0) + 1;
  return { of, centres: centres.subarray(0, count), sizes: sizes.subarray(0, count) };
}
