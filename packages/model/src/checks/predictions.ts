import { hill } from "@mmm/core";
import type { Design } from "../design.ts";
import { baselineInto, carry, shapeOf } from "../results/fitted.ts";
import type { Draws } from "../sampling/record.ts";

/** A function that gives the expected `y` of one region's periods, at `i · periods + period` for the `i`th chosen draw. */
export function createPredictor(
  design: Design,
  draws: Draws,
  chosen: readonly number[],
): (g: number) => Float64Array {
  const { regions, periods, maxLag, media } = design;
  const shapes = draws.media.map((channel) => chosen.map((draw) => shapeOf(channel, draw, maxLag)));
  const expected = new Float64Array(chosen.length * periods);
  const line = new Float64Array(periods);
  const stock = new Float64Array(periods);
  return (g) => {
    for (let i = 0; i < chosen.length; i++) {
      baselineInto(line, design, draws, chosen[i], g);
      for (let c = 0; c < media.length; c++) {
        const { half, slope } = shapes[c][i];
        const beta = draws.media[c].beta[chosen[i] * regions + g];
        carry(stock, media[c].exposure, g * periods, shapes[c][i]);
        for (let t = 0; t < periods; t++) line[t] += beta * hill(stock[t], half, slope);
      }
      expected.set(line, i * periods);
    }
    return expected;
  };
}
