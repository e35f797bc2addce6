import { sum } from "@mmm/numerics";
import type { Design } from "../design.ts";
import { shapeParameters } from "../media/index.ts";
import { errorParameters, poolingParameters } from "../parameters.ts";

/**
 * A position starts with the errors' and the pooling's coordinates. Then come the channels' sizes, then each channel's shape,
 * demand and spread, and last the regional coordinates, which are not `global`. A dense metric covers only the first so
 * many, and among many channels it is the sizes that move together.
 */
export function coordinatesOf(design: Design) {
  const { media, regions, maxLag } = design;
  const sizesAt = errorParameters(design).length + poolingParameters(design).length;
  const shapes = media.map((medium) => shapeParameters(medium, maxLag).length);
  const widths = media.map(
    ({ demand }, c) => shapes[c] + 2 * Number(demand !== undefined) + Number(regions > 1),
  );
  return { sizesAt, shapes, widths, global: sizesAt + media.length + sum(widths) };
}
