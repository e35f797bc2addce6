import type { Fit } from "@mmm/core";
import { DECAY, DELAY, HALF, SHAPE, SLOPE } from "../kernel/kernel.ts";
import { plainKernel } from "../kernel/plain.ts";
import { simdKernel } from "../kernel/simd.ts";
import { designOf, mediaOf } from "./fitted.ts";

/**
 * Each medium's draws of `dR/dx` at `x` = 1, over all rows. Multiplying the exposure is dividing `half`, so this is
 * the contribution's derivative in log `half`, negated, which the sampler's kernel already works out.
 */
export function marginalReturns(fit: Fit): Float64Array[] {
  const design = designOf(fit);
  const { regions } = design;
  const kernel = simdKernel(design) ?? plainKernel(design);
  const { shapes, adjoint, shapeGradient } = kernel;
  const media = mediaOf(fit);
  const marginals = media.map(({ roi }) => new Float64Array(roi.length));

  function evaluate(draw: number): void {
    for (let c = 0; c < media.length; c++) {
      const { decay, half, slope, delay, beta } = media[c];
      shapes[SHAPE * c + DECAY] = decay[draw];
      shapes[SHAPE * c + HALF] = half[draw];
      shapes[SHAPE * c + SLOPE] = slope ? slope[draw] : 1;
      shapes[SHAPE * c + DELAY] = delay ? delay[draw] : 0;
      for (let g = 0; g < regions; g++) adjoint[4 * (c * regions + g) + 1] = beta[draw * regions + g];
    }
    kernel.transform();
    kernel.backpropagate();
    for (let c = 0; c < media.length; c++) marginals[c][draw] = -shapeGradient[SHAPE * c + HALF];
  }
  for (let draw = 0; draw < fit.posterior.sigma.length; draw++) evaluate(draw);
  return marginals;
}
