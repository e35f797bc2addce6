import type { Fit } from "@mmm/core";
import { designOf } from "../design.ts";
import { regionViews, type Vector } from "../kernel/kernel.ts";
import { unsplit } from "../parameters.ts";
import { inNextSweep, type Predictor, type Tally } from "../sweep.ts";
import { marginalOf } from "./marginal.ts";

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
  /** As `marginalReturns` gives them. */
  readonly marginals: readonly Float64Array[];
}

function attribute(fit: Fit, predictor: Predictor): Tally<Attribution> {
  const design = designOf(fit);
  const { regions, periods, origin } = design;
  const draws = unsplit(fit.posterior);
  const count = draws.sigma.length;
  const { kernel, money, errors } = predictor;
  const baselineIn = regionViews(predictor.baseline, periods);
  const [product, market, ones, level] = [periods, periods, periods, periods].map(kernel.allocate);
  ones.fill(1);
  const [baselines, fitted, noiseSd] = [0, 1, 2].map(() => new Float64Array(count * periods));
  const [baseline, ...media] = [0, ...design.media].map(() => ({
    byRegion: new Float64Array(regions * count),
    overTime: kernel.allocate(periods),
  }));
  const marginals = fit.posterior.channels.map(() => new Float64Array(count));

  function credit(share: typeof baseline, draw: number, g: number, factor: number, series: Vector): void {
    share.byRegion[g * count + draw] += factor * kernel.multiply(product, money[g], series, ones);
    kernel.addScaled(share.overTime, share.overTime, factor, product);
    kernel.addScaled(market, market, factor, product);
  }

  function add(draw: number): void {
    market.fill(0);
    for (let g = 0; g < regions; g++) {
      kernel.scale(level, origin, 1, baselineIn[g]);
      credit(baseline, draw, g, 1, level);
    }
    baselines.set(market, draw * periods);
    for (const [c, { series }] of predictor.media.entries()) {
      for (let g = 0; g < regions; g++)
        credit(media[c], draw, g, draws.media[c].beta[draw * regions + g], series[g].effect);
    }
    fitted.set(market, draw * periods);
    for (let t = 0; t < periods; t++)
      noiseSd[draw * periods + t] = Math.sqrt(errors.marketVariance(predictor.noise, t));
    for (const [c, own] of marginals.entries())
      own[draw] = marginalOf(predictor, predictor.media[c].series, draws.media[c], draw);
  }

  const copied = (share: Share) => ({ ...share, overTime: share.overTime.slice() });
  const totals = { baselines, fitted, noiseSd, marginals };
  return { add, result: () => ({ baseline: copied(baseline), media: media.map(copied), ...totals }) };
}

const expected = new WeakMap<Fit, () => Attribution>();

function deferred(fit: Fit): () => Attribution {
  const attribution = expected.get(fit) ?? inNextSweep(fit, (predictor) => attribute(fit, predictor));
  expected.set(fit, attribution);
  return attribution;
}

export const attributionOf = (fit: Fit): Attribution => deferred(fit)();

/** Says that `decompose` will be called, so that `periodReturns` and `channelResults` share its pass over the draws. */
export function expectDecomposition(fit: Fit): void {
  deferred(fit);
}

/** Only where a decomposition has been made, or is expected. */
export const expectedAttribution = (fit: Fit): Attribution | undefined => expected.get(fit)?.();
