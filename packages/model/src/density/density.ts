import { sum } from "@mmm/numerics";
import { ERROR_MODELS } from "../errors/index.ts";
import { type Kernel, regionViews } from "../kernel/kernel.ts";
import { plainKernel } from "../kernel/plain.ts";
import { simdKernel } from "../kernel/simd.ts";
import { roomFor } from "../media/contrast.ts";
import { shapeParameters } from "../media/index.ts";
import { errorParameters } from "../parameters.ts";
import { roomForDesign } from "../predict.ts";
import { regionsOf } from "../series.ts";
import { Block } from "./block.ts";
import { Channel, type Rows } from "./channel.ts";
import { Hierarchy } from "./hierarchy.ts";
import type { Problem } from "./problem.ts";

/** Each channel's size, shape and spread have coordinates from `start` on. The regional coordinates come last. */
function createChannels({ design, measurements }: Problem, rows: Rows, start: number) {
  const { media, regions, periods, maxLag } = design;
  const widths = media.map((medium) => 1 + shapeParameters(medium, maxLag).length + Number(regions > 1));
  const global = start + sum(widths);
  let at = start;
  let dimension = global;
  const channels = media.map(({ exposure }, c) => {
    const exposed = regionsOf(exposure, periods).flatMap((own, g) =>
      own.some((value) => value > 0) ? [g] : [],
    );
    const hierarchy =
      regions > 1 ? new Hierarchy(regions, exposed, at + widths[c] - 1, dimension) : undefined;
    const studies = measurements.filter(({ window }) => window.channel === c);
    const channel = new Channel(design, c, studies, rows, at, hierarchy);
    at += widths[c];
    dimension += exposed.length - 1;
    return channel;
  });
  return { channels, global, dimension };
}

/**
 * The log posterior over unconstrained coordinates, with the linear baseline integrated out. Evaluating it
 * allocates nothing, and leaves the parameters at that position in `noise` and `channels`.
 */
export function createDensity(problem: Problem, prefer: Kernel["name"] = "simd") {
  const { design, measurements } = problem;
  const room = roomForDesign(design) + roomFor(measurements.flatMap(({ scenarios }) => scenarios));
  const kernel = prefer === "simd" ? simdKernel(room) : plainKernel;
  const [y, money, remainder] = [design.y, design.money, design.y].map(kernel.allocate);
  const likelihood = ERROR_MODELS[design.errors].likelihood(design, kernel, remainder);
  const noise = new Block(errorParameters(design), 0);
  const rows = {
    kernel,
    money: regionViews(money, design.periods),
    remainder: regionViews(remainder, design.periods),
    scratch: kernel.allocate(4),
  };
  const { channels, global, dimension } = createChannels(problem, rows, noise.values.length);

  function value(position: Float64Array): number {
    let result = noise.read(position);
    kernel.scale(remainder, 0, 1, y);
    for (const channel of channels) result += channel.forward(position);
    return result + likelihood.evaluate(noise.values, noise.gradient);
  }

  function logDensity(position: Float64Array, gradient: Float64Array): number {
    const result = value(position);
    for (const channel of channels) channel.backward(position, gradient);
    noise.writeGradient(gradient);
    return result;
  }

  return { design, dimension, global, noise, channels, kernel, likelihood, value, logDensity };
}

export type Density = ReturnType<typeof createDensity>;
