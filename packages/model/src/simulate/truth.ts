import { type Random, sum } from "@mmm/numerics";
import type { Design } from "../design.ts";
import { shapeParameters } from "../media/index.ts";
import { emptyReading } from "../parameter.ts";
import { type Draws, drawsOf, emptyDraws } from "../parameters.ts";
import { createPredictor } from "../predict.ts";

/**
 * One draw of plausible parameters, with the expected `y` in each row. The design's unit of `y` is the baseline per
 * head, so the baseline's coefficients are shares of it.
 */
export function drawTruth(design: Design, random: Random): { truth: Draws; expected: Float64Array } {
  const { regions, maxLag } = design;
  const truth = emptyDraws(design, 1);
  const predictor = createPredictor(design, truth);

  const base = random.split("baseline");
  truth.level.set(truth.level.map(() => (regions > 1 ? 0.1 * base.normal() : 0)));
  truth.gamma.set(design.terms.map((term) => (term.startsWith("knot") ? 0.4 : 0.03) * base.normal()));

  for (const [c, channel] of truth.media.entries()) {
    const { total, prior } = design.media[c];
    const stream = random.split("channel").split(c);
    const between = (low: number, high: number) => low + (high - low) * stream.uniform();
    const reading = emptyReading();
    for (const parameter of shapeParameters(design.media[c], maxLag)) {
      parameter.read(0, reading);
      drawsOf(channel, parameter)[0] = reading.value;
    }
    channel.roi[0] = Math.exp(prior.mu + prior.sigma * between(-0.5, 1.4));
    channel.decay[0] = between(0.1, 0.7);
    channel.half[0] = Math.exp(between(-0.5, 0.7));
    channel.slope?.fill(between(1.5, 2.5));
    channel.delay?.fill(between(0.15, 0.5) * maxLag);
    channel.spread?.fill(between(0.1, 0.4));
    const factors = channel.beta.map(() => Math.exp((channel.spread?.[0] ?? 0) * stream.normal()));
    const { kernel, money } = predictor;
    const brought = sum(
      predictor.channel(c, 0).map(({ effect }, g) => factors[g] * kernel.dot(money[g], effect)),
    );
    channel.beta.set(factors.map((factor) => (factor * channel.roi[0] * total) / brought));
  }
  predictor.run(0);
  return { truth, expected: predictor.expected.slice() };
}
