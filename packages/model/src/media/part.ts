// What a media transform is made of: a carry-over, which turns exposure into a stock, and a saturation curve.
import type { Kernel, Vector } from "../kernel/kernel.ts";
import type { Parameter } from "../parameter.ts";
import type { Delivery } from "./frequency.ts";
import type { Stretch } from "./varying.ts";

/** One channel's passage through its transform, in one region over a run of periods. */
export interface Series {
  /** It starts `maxLag` periods before the rest. */
  readonly exposure: Vector;
  /** What is carried over: the exposure itself, or that weighted by the frequency of its `delivery`. */
  readonly weighted: Vector;
  readonly delivery: Delivery | undefined;
  /** Only for a varying effect. It multiplies `effect`, `rise` and `effectBy`. */
  readonly stretch: Stretch | undefined;
  /** How many of its first periods are unknown, and their usual exposure. */
  readonly unknown: number;
  readonly usual: number;
  readonly stock: Vector;
  readonly effect: Vector;
  /** The effect's derivative in the stock. */
  readonly rise: Vector;
  /** The effect's derivative in each of the saturation's parameters after `half`. */
  readonly effectBy: readonly Vector[];
  /** Room for a derivative in the effect. Series of one length share it. */
  readonly adjoint: Vector;
}

/** A one-to-one map of some uniform parameters' ranges onto themselves, under which they are easier to sample. */
export interface Warp {
  /** Turns the leading values as sampled into the parameters', in place. It returns the log Jacobian. */
  forward(values: Float64Array): number;
  /** After `forward`, turns a gradient in the parameters into that in the sampled values, with the log Jacobian's. */
  backward(gradient: Float64Array): void;
  inverse(values: Float64Array): void;
}

export interface CarryOver {
  /** The first is `decay`. */
  parameters(maxLag: number): readonly Parameter[];
  /** Writes each lag's weight, and its derivative in each parameter. The weights need not add up to 1. */
  weights(values: Float64Array, weights: Float64Array, derivatives: readonly Vector[], kernel: Kernel): void;
  warp?(maxLag: number): Warp;
  /** The place of a parameter in which the likelihood may have many peaks. A fit also jumps between them. */
  readonly rugged?: number;
}

export interface Saturation {
  /** The first is `half`, and the effect depends on the stock only through `stock / half`. */
  readonly parameters: readonly Parameter[];
  /** Set where it is the kernel's Hill curve, with any slope as its second parameter. A fit then joins the steps. */
  readonly isHill?: boolean;
  /** Fills `effect`, `rise` and `effectBy` from `stock`. No stock has no effect. */
  forward(values: Float64Array, series: Series, kernel: Kernel): void;
}
