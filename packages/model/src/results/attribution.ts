import { type Fit, hill } from "@mmm/core";
import type { Design } from "../design.ts";
import { carry, designOf, mediaOf, type Shape, shapeOf } from "./fitted.ts";

/** What the channels brought, in money. Nothing here has draws, rows and channels all at once. */
export interface Attribution {
  readonly media: readonly {
    /** Draws of `dR/dx` at `x` = 1. */
    readonly marginal: Float64Array;
    /** Draws of the contribution, at `region · draws + draw`. */
    readonly byRegion: Float64Array;
    /** The mean contribution in each period. */
    readonly overTime: Float64Array;
  }[];
  /** Draws of all channels' contribution, at `draw · periods + period`. */
  readonly total: Float64Array;
}

/** Adds one region's contributions to `overTime`, and leaves their sum and its derivative in `sums`. */
function addRegion(
  { periods, money }: Design,
  g: number,
  stock: Float64Array,
  { half, slope }: Shape,
  beta: number,
  overTime: Float64Array,
  sums: Float64Array,
): void {
  let contribution = 0;
  let marginal = 0;
  for (let t = 0; t < periods; t++) {
    const h = hill(stock[t], half, slope);
    const value = money[g * periods + t] * beta * h;
    overTime[t] += value;
    contribution += value;
    marginal += value * (1 - h);
  }
  sums[0] = contribution;
  sums[1] = slope * marginal;
}

function attribute(fit: Fit): Attribution {
  const design = designOf(fit);
  const { regions, periods, maxLag } = design;
  const draws = fit.posterior.sigma.length;
  const total = new Float64Array(draws * periods);
  const stock = new Float64Array(periods);
  const own = new Float64Array(periods);
  const sums = new Float64Array(2);
  const media = mediaOf(fit).map((channel, c) => {
    const marginal = new Float64Array(draws);
    const byRegion = new Float64Array(regions * draws);
    const overTime = new Float64Array(periods);
    for (let draw = 0; draw < draws; draw++) {
      const shape = shapeOf(channel, draw, maxLag);
      own.fill(0);
      for (let g = 0; g < regions; g++) {
        carry(stock, design.media[c].exposure, g * periods, shape);
        addRegion(design, g, stock, shape, channel.beta[draw * regions + g], own, sums);
        byRegion[g * draws + draw] = sums[0];
        marginal[draw] += sums[1];
      }
      for (let t = 0; t < periods; t++) {
        overTime[t] += own[t];
        total[draw * periods + t] += own[t];
      }
    }
    return { marginal, byRegion, overTime: overTime.map((value) => value / draws) };
  });
  return { media, total };
}

const known = new WeakMap<Fit, Attribution>();

/** One pass over every draw and row, shared by all the results that need it. */
export function attributionOf(fit: Fit): Attribution {
  const attribution = known.get(fit) ?? attribute(fit);
  known.set(fit, attribution);
  return attribution;
}
