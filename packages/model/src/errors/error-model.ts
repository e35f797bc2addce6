import type { Random } from "@mmm/numerics";
import type { Design } from "../design.ts";
import type { Kernel, Vector } from "../kernel/kernel.ts";
import type { Parameter } from "../parameter.ts";

/** The density of what the media leave of `y`, with the linear baseline integrated out. */
export interface Likelihood {
  /**
   * The log density of the remainder, up to a constant. It writes the gradient in the parameters' `values`, and
   * replaces the remainder by its score, `Σ⁻¹ · remainder`.
   */
  evaluate(values: Float64Array, gradient: Float64Array): number;
  /** Draws the levels and the coefficients, given what was last evaluated. */
  drawBaseline(random: Random, level: Float64Array, gamma: Float64Array): void;
}

/** What follows from one draw's `values` and its residual: `y` less the media and the linear baseline, row by row. */
export interface Errors {
  /** The variance of the noise in one period's total over the regions, in money. */
  marketVariance(values: Float64Array, period: number): number;
  /** Writes each row's distance from its mean given all the other rows, and its sd given them. */
  leaveOut(values: Float64Array, residual: Float64Array, miss: Float64Array, sd: Float64Array): void;
  /**
   * Only where the level moves. From each region's first `known` residuals, writes a draw of the level's movement
   * about its mean, which it holds from then on. `normals` has a series for each region, and one more.
   */
  drawLevel?(
    values: Float64Array,
    residual: Float64Array,
    known: number,
    normals: Float64Array,
    out: Float64Array,
  ): void;
  /** Writes what is new in each of the `shocks`: the residuals less the level's movement. */
  innovations(values: Float64Array, shocks: Float64Array, out: Float64Array): void;
  /** Keeps each region's first `known` residuals, and draws the rest to follow them. */
  forecast(values: Float64Array, residual: Float64Array, known: number, random: Random): void;
}

/** How `y` departs from its expected value. */
export interface ErrorModel {
  /** The first is `sigma`. */
  parameters(design: Design): readonly Parameter[];
  /** `remainder` is the kernel's array that the caller fills before each evaluation. */
  likelihood(design: Design, kernel: Kernel, remainder: Vector): Likelihood;
  errors(design: Design, kernel: Kernel): Errors;
}
