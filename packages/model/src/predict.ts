// The forward model: what one draw of the parameters expects in every row of a design.
import { createRandom, sum } from "@mmm/numerics";
import { type Design, exposureOver } from "./design.ts";
import { ERROR_MODELS } from "./errors/index.ts";
import { MOST_TABLES } from "./errors/spectrum.ts";
import { regionViews, vectorOf } from "./kernel/kernel.ts";
import { simdKernel } from "./kernel/simd.ts";
import { demandCoefficient } from "./media/demand-signal.ts";
import { settingOver } from "./media/setting.ts";
import { ROOM_PER_CELL, roomPerCell, Transform } from "./media/transform.ts";
import { type Draws, drawsOf, errorParameters } from "./parameters.ts";
import { carriedIn } from "./scenarios.ts";
import { regionOf } from "./series.ts";
import { createColumns } from "./terms/columns.ts";

/** A bound on the numbers that a design's channels, columns and errors take from a kernel. */
export function roomForDesign({ regions, periods, maxLag, media, shared, byRegion }: Design): number {
  const terms = shared.length + byRegion.length + 1;
  const perRegion =
    sum(media.map(({ frequency, varying }) => roomPerCell(frequency, varying))) +
    2 * ROOM_PER_CELL +
    3 * byRegion.length;
  return (
    (regions * perRegion + 2 * terms) * (periods + 3 * maxLag + 1) + MOST_TABLES * (terms * (terms + 2) + 32)
  );
}

const STRIDE = 37;

/** Its arrays have one value a row, on the scale of `y`, and belong to its kernel. */
export function createPredictor(design: Design, draws: Draws) {
  const { regions, periods, maxLag } = design;
  const kernel = simdKernel(roomForDesign(design));
  const [y, money] = [design.y, design.money].map(kernel.allocate);
  const [baseline, demand, carried, movement, expected, residual] = Array.from({ length: 6 }, () =>
    kernel.allocate(y.length),
  );
  const carriedAtStart = regionViews(carried, periods).map((own) => vectorOf(own.subarray(0, maxLag)));
  const columns = createColumns(design, kernel, baseline);
  const expectedIn = regionViews(expected, periods);
  const parameters = errorParameters(design);
  const noise = new Float64Array(parameters.length);
  const media = design.media.map((medium, c) => {
    const transform = new Transform(kernel, medium, maxLag);
    const series = expectedIn.map((_, g) =>
      transform.series(exposureOver(design, c, g, 0, periods - 1), settingOver(design, c, g, 0, periods - 1)),
    );
    const earlier = carriedIn(design, c).map(({ exposure, setting, region }) => {
      const own = transform.series(exposure, setting);
      const [effect, stock] = [series[region].effect, series[region].stock].map((all) =>
        vectorOf(all.subarray(0, own.effect.length)),
      );
      return { own, effect, stock };
    });
    return { transform, series, earlier, demand: medium.demand?.columns.map(kernel.allocate) ?? [] };
  });
  const errors = ERROR_MODELS[design.errors].errors(design, kernel);
  let normals: Float64Array | undefined;

  /** Runs one channel's transform, and returns its series in each region, less what was carried in to the first row. */
  function channel(c: number, draw: number) {
    const { transform, series, earlier } = media[c];
    transform.load(draws.media[c], draw);
    for (const each of series) transform.forward(each);
    for (const { own, effect, stock } of earlier) {
      transform.forward(own);
      kernel.addScaled(effect, effect, -1, own.effect);
      kernel.addScaled(stock, stock, -1, own.stock);
    }
    return series;
  }

  function run(draw: number): void {
    for (let p = 0; p < noise.length; p++) noise[p] = drawsOf(draws, parameters[p])[draw];
    for (const rows of [baseline, expected, demand, carried]) kernel.scale(rows, 0, 0, y);
    columns.add(1, regionOf(draws.level, draw, regions), regionOf(draws.gamma, draw, design.terms.length));
    for (const [c, { earlier, demand: signals }] of media.entries()) {
      const series = channel(c, draw);
      for (let g = 0; g < regions; g++) {
        const beta = draws.media[c].beta[draw * regions + g];
        kernel.addScaled(expectedIn[g], expectedIn[g], beta, series[g].effect);
        if (earlier[g]) kernel.addScaled(carriedAtStart[g], carriedAtStart[g], beta, earlier[g].own.effect);
      }
      for (const [k, signal] of signals.entries())
        kernel.addScaled(demand, demand, demandCoefficient(draws.media[c], k, draw), signal);
    }
    kernel.addScaled(baseline, baseline, 1, demand);
    kernel.addScaled(baseline, baseline, 1, carried);
    kernel.addScaled(expected, expected, 1, baseline);
    kernel.addScaled(residual, y, -1, expected);
  }

  function moveLevel(draw: number, known = periods): void {
    if (!errors.drawLevel) return;
    // Each draw has its own stretch of one stream, so its level does not depend on which other draws are asked for.
    const random = normals ? undefined : createRandom(0).split("level");
    normals ??= new Float64Array(STRIDE * draws.sigma.length + (regions + 1) * periods).map(
      () => random?.normal() ?? 0,
    );
    errors.drawLevel(noise, residual, known, normals.subarray(STRIDE * draw), movement);
    kernel.addScaled(baseline, baseline, 1, movement);
    kernel.addScaled(expected, expected, 1, movement);
    kernel.addScaled(residual, residual, -1, movement);
  }

  return {
    kernel,
    money: regionViews(money, periods),
    errors,
    channel,
    /** Fills all that follows but `movement`. The residual is then what `errors` takes. */
    run,
    /** After `run`, draws `movement` from the first `known` residuals, and moves it from them to the baseline. */
    moveLevel,
    /** The values of the error model's parameters. */
    noise,
    media,
    /** The level, the terms, and the next three. */
    baseline,
    /** The demand that spend follows, what was carried in to the first row, and the level's movement. */
    demand,
    carried,
    movement,
    expected,
    residual,
  };
}
