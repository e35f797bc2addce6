import { hill } from "@mmm/core";
import type { Random } from "@mmm/numerics";
import type { Design } from "../design.ts";
import { baselineInto, carry, shapeOf } from "../results/fitted.ts";
import { type Draws, emptyDraws } from "../sampling/record.ts";
import { regionOf } from "../series.ts";

/**
 * One draw of plausible parameters, with the expected `y` in each row. The design's unit of `y` is the baseline per
 * head, so the baseline's coefficients are shares of it.
 */
export function drawTruth(design: Design, random: Random): { truth: Draws; expected: Float64Array } {
  const { regions, periods, maxLag, money } = design;
  const truth = emptyDraws(design, 1);
  const expected = new Float64Array(regions * periods);

  const base = random.split("baseline");
  truth.level.set(truth.level.map(() => (regions > 1 ? 0.1 * base.normal() : 0)));
  truth.gamma.set(design.terms.map((term) => (term.startsWith("knot") ? 0.4 : 0.03) * base.normal()));
  for (let g = 0; g < regions; g++) baselineInto(regionOf(expected, g, periods), design, truth, 0, g);

  for (const [c, channel] of truth.media.entries()) {
    const { exposure, total, prior } = design.media[c];
    const stream = random.split("channel").split(c);
    const between = (low: number, high: number) => low + (high - low) * stream.uniform();
    channel.roi[0] = Math.exp(prior.mu + prior.sigma * between(-0.5, 1.4));
    channel.decay[0] = between(0.1, 0.7);
    channel.half[0] = Math.exp(between(-0.5, 0.7));
    channel.slope?.fill(between(1.5, 2.5));
    channel.delay?.fill(between(0.15, 0.5) * maxLag);
    channel.spread?.fill(between(0.1, 0.4));
    const factors = channel.beta.map(() => Math.exp((channel.spread?.[0] ?? 0) * stream.normal()));
    const shape = shapeOf(channel, 0, maxLag);
    const effect = new Float64Array(expected.length);
    for (let g = 0; g < regions; g++) carry(regionOf(effect, g, periods), exposure, g * periods, shape);
    let brought = 0;
    for (let row = 0; row < effect.length; row++) {
      effect[row] = factors[Math.floor(row / periods)] * hill(effect[row], shape.half, shape.slope);
      brought += money[row] * effect[row];
    }
    const k = (channel.roi[0] * total) / brought;
    channel.beta.set(factors.map((factor) => k * factor));
    for (let row = 0; row < effect.length; row++) expected[row] += k * effect[row];
  }
  return { truth, expected };
}
