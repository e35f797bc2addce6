import { dot } from "@mmm/numerics";
import { ERROR_MODELS } from "../errors/index.ts";
import { totalStudies } from "../funnel/total-studies.ts";
import { type Kernel, matrixOf, type Vector } from "../kernel/kernel.ts";
import { plainKernel } from "../kernel/plain.ts";
import { simdKernel } from "../kernel/simd.ts";
import { roomFor } from "../media/contrast.ts";
import { errorParameters, poolingParameters } from "../parameters.ts";
import { roomForDesign } from "../predict.ts";
import { regionsOf } from "../series.ts";
import { channelsAlone } from "./alone.ts";
import { Block } from "./block.ts";
import { Channel, type Rows } from "./channel.ts";
import { coordinatesOf } from "./coordinates.ts";
import { Demand } from "./demand.ts";
import { createFloor } from "./floor.ts";
import { Hierarchy } from "./hierarchy.ts";
import type { Problem } from "./problem.ts";
import { returnsPrior } from "./returns-prior.ts";
import { roughRoom } from "./rough-passes.ts";

function createChannels({ design, measurements }: Problem, rows: Rows, remainder: Vector) {
  const { media, regions, periods } = design;
  const { sizesAt, shapes, widths, global } = coordinatesOf(design);
  let at = sizesAt + media.length;
  let dimension = global;
  const channels = media.map(({ exposure, demand: doubt }, c) => {
    const exposed = regionsOf(exposure, periods).flatMap((own, g) =>
      own.some((value) => value > 0) ? [g] : [],
    );
    const hierarchy =
      regions > 1 ? new Hierarchy(regions, exposed, at + widths[c] - 1, dimension) : undefined;
    const studies = measurements.filter(({ window }) => window.channel === c);
    const demand = doubt && new Demand(design, doubt, rows.kernel, remainder, at + shapes[c]);
    const channel = new Channel(design, c, studies, rows, sizesAt + c, { shapeAt: at, hierarchy, demand });
    at += widths[c];
    dimension += exposed.length - 1;
    return channel;
  });
  return { channels, global, dimension };
}

/**
 * The log posterior over unconstrained coordinates, with the linear baseline integrated out. Evaluating it
 * allocates no arrays, and leaves the parameters at that position in `noise` and `channels`.
 */
export function createDensity(problem: Problem, prefer: Kernel["name"] = "simd") {
  const { design, measurements } = problem;
  const room =
    roomForDesign(design) + roughRoom(design) + roomFor(measurements.flatMap(({ scenarios }) => scenarios));
  const kernel = prefer === "simd" ? simdKernel(room) : plainKernel;
  const [y, money, remainder] = [design.y, design.money, design.y].map(kernel.allocate);
  const likelihood = ERROR_MODELS[design.errors].likelihood(design, kernel, remainder);
  const noise = new Block(errorParameters(design), 0);
  const rows = {
    kernel,
    money: matrixOf(money, design.regions, design.periods),
    remainder: matrixOf(remainder, design.regions, design.periods),
    scratch: kernel.allocate(4 * design.regions),
    roughness: { on: false },
  };
  const pooling = new Block(poolingParameters(design), noise.values.length);
  const { channels, global, dimension } = createChannels(problem, rows, remainder);
  const floor = design.floor ? createFloor(design, rows) : undefined;
  const totals = totalStudies(channels);

  function ofMedia(position: Float64Array, moved: readonly Channel[], before = 0): number {
    let result = before;
    totals?.release();
    for (const channel of moved) result += channel.forward(position, true);
    if (totals) result += totals.forward();
    return result + (returnsPrior(moved, pooling) + (floor?.forward() ?? 0));
  }

  /** Leaves `y` less the media and the demand in `remainder`, and returns all of the log density but the likelihood. */
  function forward(position: Float64Array): number {
    kernel.scale(remainder, 0, 1, y);
    let result = ofMedia(position, channels, noise.read(position) + pooling.read(position));
    for (const channel of channels)
      result += channel.demand?.forward(position, channel.amplitude(), noise) ?? 0;
    return result;
  }

  const logLikelihood = () => likelihood.evaluate(noise.values, noise.gradient);
  const value = (position: Float64Array) => forward(position) + logLikelihood();

  function logDensity(position: Float64Array, gradient: Float64Array): number {
    const result = value(position);
    for (const { demand } of channels) demand?.backward(noise);
    floor?.backward();
    for (const channel of channels) channel.backward(position, gradient);
    noise.writeGradient(gradient);
    pooling.writeGradient(gradient);
    return result;
  }

  /** Does some work with the media in single precision. */
  function roughly<Result>(work: () => Result): Result {
    rows.roughness.on = true;
    const result = work();
    rows.roughness.on = false;
    return result;
  }

  /** It is exact where single precision would overflow, so it rules out no position. */
  function roughLogDensity(position: Float64Array, gradient: Float64Array): number {
    const result = roughly(() => logDensity(position, gradient));
    return Number.isFinite(result + dot(gradient, gradient)) ? result : logDensity(position, gradient);
  }

  function remainderAt(position: Float64Array): Float64Array {
    forward(position);
    return remainder;
  }

  return {
    design,
    dimension,
    global,
    noise,
    pooling,
    channels,
    kernel,
    likelihood,
    value,
    logDensity,
    roughly,
    roughLogDensity,
    remainderAt,
    eachAlone: channelsAlone({ rows, y, channels, noise, forward, ofMedia, logLikelihood }),
  };
}

export type Density = ReturnType<typeof createDensity>;
