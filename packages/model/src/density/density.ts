import type { Kernel } from "../kernel/kernel.ts";
import { plainKernel } from "../kernel/plain.ts";
import { simdKernel } from "../kernel/simd.ts";
import { regionOf } from "../series.ts";
import { createBaseline } from "./baseline.ts";
import { Channel } from "./channel.ts";
import { Hierarchy } from "./hierarchy.ts";
import type { Problem } from "./problem.ts";
import { shapeDimension } from "./shape.ts";

/** The coordinate of log σ. Each channel's size, shape and spread follow, and the regional coordinates come last. */
export const LOG_SIGMA = 0;

function createChannels(problem: Problem, kernel: Kernel) {
  const { media, regions, periods } = problem.design;
  const widths = media.map((medium) => 1 + shapeDimension(medium) + Number(regions > 1));
  const global = widths.reduce((sum, width) => sum + width, 1);
  const ids = Array.from({ length: regions }, (_, g) => g);
  let at = 1;
  let dimension = global;
  const channels = media.map(({ exposure }, c) => {
    const lit = ids.filter((g) => regionOf(exposure, g, periods).some((value) => value > 0));
    const hierarchy = regions > 1 ? new Hierarchy(regions, lit, at + widths[c] - 1, dimension) : undefined;
    const channel = new Channel(problem, kernel, c, at, hierarchy);
    at += widths[c];
    dimension += lit.length - 1;
    return channel;
  });
  return { channels, global, dimension };
}

/**
 * The log posterior over unconstrained coordinates, with the linear baseline integrated out. Evaluating it
 * allocates nothing, and leaves the parameters at that position in `channels` and `kernel`.
 */
export function createDensity(problem: Problem, prefer: Kernel["name"] = "simd") {
  const { design } = problem;
  const kernel = (prefer === "simd" && simdKernel(design)) || plainKernel(design);
  const baseline = createBaseline(design, kernel);
  const { channels, global, dimension } = createChannels(problem, kernel);
  const rows = design.y.length;
  const noise = { precision: 0.5, byLogSigma: 0.5 };

  function value(position: Float64Array): number {
    let sum = 0;
    for (let c = 0; c < channels.length; c++) sum += channels[c].readShape(position);
    kernel.transform();
    for (let c = 0; c < channels.length; c++) sum += channels[c].readSize(position);
    kernel.project();
    const sigma = Math.exp(position[LOG_SIGMA]);
    baseline.solve(sigma, baseline.silence);
    noise.precision = 1 / (sigma * sigma);
    const misfit = kernel.correlate() * noise.precision;
    // σ is HalfNormal(1), and the Jacobian of its logarithm cancels one row's factor of 1/σ.
    const power = rows - 1;
    noise.byLogSigma = misfit + baseline.freedom - power - sigma * sigma;
    return sum + baseline.logDensity - 0.5 * (misfit + sigma * sigma) - power * position[LOG_SIGMA];
  }

  // The baseline sits at its conditional mode, so its own movement adds nothing to the gradient.
  function logDensity(position: Float64Array, gradient: Float64Array): number {
    const result = value(position);
    gradient[LOG_SIGMA] = noise.byLogSigma;
    for (let c = 0; c < channels.length; c++)
      channels[c].writeSizeGradient(position, noise.precision, gradient);
    kernel.backpropagate();
    for (let c = 0; c < channels.length; c++) channels[c].writeShapeGradient(position, gradient);
    return result;
  }

  return { design, dimension, global, channels, kernel, baseline, value, logDensity };
}

export type Density = ReturnType<typeof createDensity>;
