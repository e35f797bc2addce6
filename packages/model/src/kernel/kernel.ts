/** Where each of a channel's shape parameters sits in its group of `SHAPE` numbers. */
export const DECAY = 0;
export const HALF = 1;
export const SLOPE = 2;
export const DELAY = 3;
export const SHAPE = 4;

/**
 * The buffers through which the log density and its kernel talk. Those with one entry for each channel `c` in
 * each region `g` are indexed by `c · regions + g`.
 */
export interface Buffers {
  /** In: decay, half, slope and delay. */
  readonly shapes: Float64Array;
  /** Out of `transform`: the sums over time of `money · h`, then of `h`, then of `h²`. */
  readonly moments: Float64Array;
  readonly beta: Float64Array;
  /** Out of `project`: what the media leave of the KPI, summed by region and against each baseline term. */
  readonly regionSums: Float64Array;
  readonly termSums: Float64Array;
  readonly level: Float64Array;
  readonly gamma: Float64Array;
  /** Out of `correlate`: the sum over time of `residual · h`. */
  readonly overlaps: Float64Array;
  /** In: the log density's derivative in `h` is these four times the residual, the money, `h` and 1. */
  readonly adjoint: Float64Array;
  /** Out of `backpropagate`: the derivatives in decay, log half, log slope and delay. */
  readonly shapeGradient: Float64Array;
}

/** All of a gradient's work that grows with the rows, as four passes that run in this order. */
export interface Kernel extends Buffers {
  readonly name: "simd" | "plain";
  /** Adstock and Hill, from `shapes`. */
  transform(): void;
  /** Takes the media from the KPI, by `beta`. */
  project(): void;
  /** Takes the baseline too, by `level` and `gamma`, and returns the residual sum of squares. */
  correlate(): number;
  backpropagate(): void;
}

/** The length of each buffer. */
export function bufferSizes(channels: number, regions: number, terms: number): Record<keyof Buffers, number> {
  const series = channels * regions;
  return {
    shapes: SHAPE * channels,
    moments: 3 * series,
    beta: series,
    regionSums: regions,
    termSums: terms,
    level: regions,
    gamma: terms,
    overlaps: series,
    adjoint: 4 * series,
    shapeGradient: SHAPE * channels,
  };
}

/** One array for each named size. */
export function allocate<Name extends string>(
  sizes: Record<Name, number>,
  make: (size: number) => Float64Array,
): Record<Name, Float64Array> {
  const entries = Object.entries<number>(sizes).map(([name, size]) => [name, make(size)]);
  return Object.fromEntries(entries) as Record<Name, Float64Array>;
}
