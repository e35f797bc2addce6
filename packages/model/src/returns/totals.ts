import type { Fit } from "@mmm/core";
import { designOf } from "../design.ts";
import { regionViews, type Vector } from "../kernel/kernel.ts";
import { unsplit } from "../parameters.ts";
import type { Predictor, Tally } from "../sweep.ts";
import { carriedOver, createOpenings } from "./carry-over.ts";
import { type Span, totalOver } from "./spans.ts";

/** Draws of what one channel brought in one span, in money. */
export interface Brought {
  readonly contribution: Float64Array;
  readonly carryOver: Float64Array;
}

/** The parts of the baseline that are no term of the design. `movement` is measured from the first period. */
const LATENT = ["movement", "demand", "carried"] as const;

export type Latent = (typeof LATENT)[number];

/** Draws of one span's totals in money. The paid channels come first among the media. */
export interface Totals extends Readonly<Record<"baseline" | Latent, Float64Array>> {
  readonly media: readonly Brought[];
}

export function totalsIn(fit: Fit, spans: readonly Span[], predictor: Predictor): Tally<Totals[]> {
  const design = designOf(fit);
  const { regions, periods, origin } = design;
  const draws = unsplit(fit.posterior);
  const count = draws.sigma.length;
  const { kernel, money } = predictor;
  const [inRegion, market] = [periods, periods].map(kernel.allocate);
  const parts = (["baseline", ...LATENT] as const).map((key) => ({
    key,
    rows: regionViews(predictor[key], periods),
  }));
  const empty = () => new Float64Array(count);
  const totals = spans.map(() => ({
    media: design.media.map(() => ({ contribution: empty(), carryOver: empty() })),
    baseline: empty(),
    movement: empty(),
    demand: empty(),
    carried: empty(),
  }));
  const { openings, load } = createOpenings(kernel, spans, design.maxLag);
  function add(g: number, factor: number, series: Vector): void {
    kernel.multiply(inRegion, money[g], series, market);
    kernel.addScaled(market, market, factor, inRegion);
  }

  function addDraw(draw: number): void {
    for (const { key, rows } of parts) {
      market.fill(0);
      for (let g = 0; g < regions; g++) {
        add(g, 1, rows[g]);
        kernel.addScaled(
          market,
          market,
          key === "baseline" ? origin : key === "movement" ? -rows[g][0] : 0,
          money[g],
        );
      }
      for (let s = 0; s < spans.length; s++) totals[s][key][draw] = totalOver(spans[s], market);
    }
    for (const [c, { transform, series }] of predictor.media.entries()) {
      load(transform.taps);
      market.fill(0);
      for (let g = 0; g < regions; g++) {
        const beta = draws.media[c].beta[draw * regions + g];
        add(g, beta, series[g].effect);
        for (let s = 0; s < spans.length; s++)
          totals[s].media[c].carryOver[draw] += beta * carriedOver(openings[s], series[g], inRegion);
      }
      for (let s = 0; s < spans.length; s++)
        totals[s].media[c].contribution[draw] = totalOver(spans[s], market);
    }
  }
  return { add: addDraw, result: () => totals };
}
