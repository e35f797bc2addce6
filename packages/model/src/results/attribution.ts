import type { Fit } from "@mmm/core";
import { designOf } from "../design.ts";
import { regionViews, type Vector } from "../kernel/kernel.ts";
import { unsplit } from "../parameters.ts";
import { createPredictor } from "../predict.ts";

/** The baseline or one channel, in money. */
export interface Share {
  /** Draws of its total, at `region · draws + draw`. */
  readonly byRegion: Float64Array;
  /** Its sum over the regions and the draws, in each period. */
  readonly overTime: Float64Array;
}

/** A fit, split into its parts. Nothing here has draws, rows and channels all at once. */
export interface Attribution {
  readonly baseline: Share;
  readonly media: readonly Share[];
  /** Draws of the whole market in money, at `draw · periods + period`. */
  readonly baselines: Float64Array;
  readonly fitted: Float64Array;
  readonly noiseSd: Float64Array;
}

/** One pass over every draw and row. */
function attribute(fit: Fit): Attribution {
  const design = designOf(fit);
  const { regions, periods, origin } = design;
  const draws = unsplit(fit.posterior);
  const count = draws.sigma.length;
  const predictor = createPredictor(design, draws);
  const { kernel, money, errors } = predictor;
  const baselineIn = regionViews(predictor.baseline, periods);
  const [product, market, ones] = [periods, periods, periods].map(kernel.allocate);
  ones.fill(1);
  const [baselines, fitted, noiseSd] = [0, 1, 2].map(() => new Float64Array(count * periods));
  const [baseline, ...media] = [0, ...design.media].map(() => ({
    byRegion: new Float64Array(regions * count),
    overTime: kernel.allocate(periods),
  }));

  function credit(share: typeof baseline, draw: number, g: number, factor: number, series: Vector): void {
    share.byRegion[g * count + draw] += factor * kernel.multiply(product, money[g], series, ones);
    kernel.addScaled(share.overTime, share.overTime, factor, product);
    kernel.addScaled(market, market, factor, product);
  }

  for (let draw = 0; draw < count; draw++) {
    predictor.run(draw);
    predictor.moveLevel(draw);
    market.fill(0);
    kernel.scale(predictor.baseline, origin, 1, predictor.baseline);
    for (let g = 0; g < regions; g++) credit(baseline, draw, g, 1, baselineIn[g]);
    baselines.set(market, draw * periods);
    for (const [c, { series }] of predictor.media.entries()) {
      for (let g = 0; g < regions; g++)
        credit(media[c], draw, g, draws.media[c].beta[draw * regions + g], series[g].effect);
    }
    fitted.set(market, draw * periods);
    for (let t = 0; t < periods; t++)
      noiseSd[draw * periods + t] = Math.sqrt(errors.marketVariance(predictor.noise, t));
  }
  const copied = (share: Share) => ({ ...share, overTime: share.overTime.slice() });
  return { baseline: copied(baseline), media: media.map(copied), baselines, fitted, noiseSd };
}

const known = new WeakMap<Fit, Attribution>();

export function attributionOf(fit: Fit): Attribution {
  const attribution = known.get(fit) ?? attribute(fit);
  known.set(fit, attribution);
  return attribution;
}
