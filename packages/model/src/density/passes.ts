import { type Matrix, matrixOf, rowOf, type Vector } from "../kernel/kernel.ts";
import type { Scenario } from "../media/contrast.ts";
import type { Transform } from "../media/transform.ts";

/** One region's exposure over a run of periods. */
export type Run = Pick<Scenario, "exposure" | "setting">;

/** What a channel's effect is weighed by. Both have a row for each run, with no gap between the rows. */
export interface Weights {
  readonly money: Matrix;
  readonly score: Matrix;
}

export interface Weighed extends Weights {
  readonly runs: readonly Run[];
}

/** A switch that a density's channels share. While it is on, those that have rough passes take them. */
export interface Roughness {
  on: boolean;
}

/** What the log density asks of one channel, over the same periods in every region. Matrices have a row a region. */
export interface Passes {
  readonly effect: Matrix;
  /** After the transform is prepared. Fills `effect`, and writes each region's three `moments` against the money. */
  forward(moments: Vector): void;
  /**
   * Adds to the transform's gradient. The derivative in a region's effect blends 1, the effect, the money and the
   * score, by that region's four `factors`, which it may overwrite.
   */
  backward(factors: Vector): void;
}

/** The passes of any transform on any kernel, region by region. */
export function generalPasses(transform: Transform, { runs, money, score }: Weighed): Passes {
  const { kernel } = transform;
  const effect = matrixOf(kernel.allocate(money.values.length), money.rows, money.width);
  const own = kernel.allocate(4);
  const regions = runs.map(({ exposure, setting }, g) => ({
    series: transform.series(exposure, setting),
    worth: rowOf(money, g),
    pull: rowOf(score, g),
  }));
  return {
    effect,
    forward(moments) {
      for (let g = 0; g < regions.length; g++) {
        const { series, worth } = regions[g];
        transform.forward(series);
        effect.values.set(series.effect, g * effect.pitch);
        kernel.moments(own, series.effect, worth);
        for (let i = 0; i < 3; i++) moments[3 * g + i] = own[i];
      }
    },
    backward(factors) {
      for (let g = 0; g < regions.length; g++) {
        const { series, worth, pull } = regions[g];
        for (let i = 0; i < 4; i++) own[i] = factors[4 * g + i];
        kernel.blend(series.adjoint, own, series.effect, worth, pull);
        transform.backward(series);
      }
    },
  };
}

/** What the exposure before the first row brings is the baseline's, so its money is taken from the channel's. */
export function lessCarriedIn(whole: Passes, carriedIn: Passes): Passes {
  const carried = new Float64Array(whole.effect.rows);
  return {
    effect: whole.effect,
    forward(moments) {
      carriedIn.forward(moments);
      for (let g = 0; g < carried.length; g++) carried[g] = moments[3 * g + 2];
      whole.forward(moments);
      for (let g = 0; g < carried.length; g++) moments[3 * g + 2] -= carried[g];
    },
    backward(factors) {
      whole.backward(factors);
      for (let i = 0; i < factors.length; i++) factors[i] = i % 4 === 2 ? -factors[i] : 0;
      carriedIn.backward(factors);
    },
  };
}
