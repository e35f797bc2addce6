// The forward model: what one draw of the parameters expects in every row of a design.
import { type Design, exposureOver } from "./design.ts";
import { ERROR_MODELS } from "./errors/index.ts";
import { regionViews } from "./kernel/kernel.ts";
import { simdKernel } from "./kernel/simd.ts";
import { ROOM_PER_CELL, Transform } from "./media/transform.ts";
import { type Draws, drawsOf, errorParameters } from "./parameters.ts";
import { regionOf } from "./series.ts";
import { createColumns } from "./terms/columns.ts";

/** A bound on the numbers that a design's channels, columns and errors take from a kernel. */
export function roomForDesign({ regions, periods, maxLag, media, shared, byRegion }: Design): number {
  const perRegion = ROOM_PER_CELL * (media.length + 1) + byRegion.length;
  return (regions * perRegion + shared.length) * (periods + maxLag + 1);
}

/** Its arrays have one value a row, on the scale of `y`, and belong to its kernel. */
export function createPredictor(design: Design, draws: Draws) {
  const { regions, periods, maxLag } = design;
  const kernel = simdKernel(roomForDesign(design));
  const [y, money, baseline, expected, residual] = [design.y, design.money, design.y, design.y, design.y].map(
    kernel.allocate,
  );
  const columns = createColumns(design, kernel, baseline);
  const expectedIn = regionViews(expected, periods);
  const parameters = errorParameters(design);
  const noise = new Float64Array(parameters.length);
  const media = design.media.map((medium, c) => {
    const transform = new Transform(kernel, medium, maxLag);
    const series = expectedIn.map((_, g) => transform.series(exposureOver(design, c, g, 0, periods - 1)));
    return { transform, series };
  });

  /** Runs one channel's transform, and returns its series in each region. */
  function channel(c: number, draw: number) {
    const { transform, series } = media[c];
    transform.load(draws.media[c], draw);
    for (const each of series) transform.forward(each);
    return series;
  }

  return {
    kernel,
    money: regionViews(money, periods),
    errors: ERROR_MODELS[design.errors].errors(design),
    channel,
    /** The rest is filled by `run`. These are the values of the error model's parameters. */
    noise,
    media,
    /** The level and the terms. */
    baseline,
    expected,
    residual,
    run(draw: number): void {
      for (let p = 0; p < noise.length; p++) noise[p] = drawsOf(draws, parameters[p])[draw];
      kernel.scale(baseline, 0, 0, y);
      columns.add(1, regionOf(draws.level, draw, regions), regionOf(draws.gamma, draw, design.terms.length));
      kernel.scale(expected, 0, 1, baseline);
      for (let c = 0; c < media.length; c++) {
        const series = channel(c, draw);
        for (let g = 0; g < regions; g++)
          kernel.addScaled(
            expectedIn[g],
            expectedIn[g],
            draws.media[c].beta[draw * regions + g],
            series[g].effect,
          );
      }
      kernel.addScaled(residual, y, -1, expected);
    },
  };
}
