import { type Fit, hill } from "@mmm/core";
import type { Design } from "../design.ts";
import { carry, designOf, mediaOf, type Shape, shapeOf } from "./fitted.ts";

/** What the channels brought, in money. Nothing here has draws, rows and channels all at once. */
export interface Attribution {
  readonly media: readonly {
    /** Draws of the contribution, at `region · draws + draw`. */
    readonly byRegion: Float64Array;
    /** The mean contribution in each period. */
    readonly overTime: Float64Array;
  }[];
  /** Draws of all channels' contribution, at `draw · periods + period`. */
  readonly total: Float64Array;
}

/** Adds one region's contribution in each period to `overTime`, and returns their sum. */
function addRegion(
  { periods, money }: Design,
  g: number,
  stock: Float64Array,
  { half, slope }: Shape,
  beta: number,
  overTime: Float64Array,
): number {
  let contribution = 0;
  for (let t = 0; t < periods; t++) {
    const value = money[g * periods + t] * beta * hill(stock[t], half, slope);
    overTime[t] += value;
    contribution += value;
  }
  return contribution;
}

function addTo(total: Float64Array, start: number, part: Float64Array): void {
  for (let t = 0; t < part.length; t++) total[start + t] += part[t];
}

/** One pass over every draw and row. */
export function attribute(fit: Fit): Attribution {
  const design = designOf(fit);
  const { regions, periods, maxLag } = design;
  const draws = fit.posterior.sigma.length;
  const total = new Float64Array(draws * periods);
  const stock = new Float64Array(periods);
  const own = new Float64Array(periods);
  const media = mediaOf(fit).map((channel, c) => {
    const byRegion = new Float64Array(regions * draws);
    const overTime = new Float64Array(periods);
    for (let draw = 0; draw < draws; draw++) {
      const shape = shapeOf(channel, draw, maxLag);
      own.fill(0);
      for (let g = 0; g < regions; g++) {
        carry(stock, design.media[c].exposure, g * periods, shape);
        byRegion[g * draws + draw] = addRegion(
          design,
          g,
          stock,
          shape,
          channel.beta[draw * regions + g],
          own,
        );
      }
      addTo(overTime, 0, own);
      addTo(total, draw * periods, own);
    }
    return { byRegion, overTime: overTime.map((value) => value / draws) };
  });
  return { media, total };
}
