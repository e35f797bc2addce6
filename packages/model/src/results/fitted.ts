// The model's parts in one region and one draw, written into the caller's buffers.
import { adstockWeights, type ChannelDraws, type Fit } from "@mmm/core";
import { createDesign, type Design } from "../design.ts";

const designs = new WeakMap<Fit, Design>();

/** The scaled data that a fit was sampled on. It is a function of the panel and the spec, so it is never stored. */
export function designOf(fit: Fit): Design {
  const design = designs.get(fit) ?? createDesign(fit.panel, fit.spec);
  designs.set(fit, design);
  return design;
}

/** One draw of a channel's carry-over and saturation. */
export interface Shape {
  readonly weights: Float64Array;
  /** Set when the weights are geometric, which allows a recursion. */
  readonly decay: number | undefined;
  readonly half: number;
  readonly slope: number;
}

export function shapeOf({ decay, half, slope, delay }: ChannelDraws, draw: number, maxLag: number): Shape {
  return {
    weights: adstockWeights(decay[draw], maxLag, delay?.[draw]),
    decay: delay ? undefined : decay[draw],
    half: half[draw],
    slope: slope?.[draw] ?? 1,
  };
}

/** Core's `adstock` of the `out.length` values from `start`, without allocating, and in linear time if it can. */
export function carry(
  out: Float64Array,
  series: Float64Array,
  start: number,
  { weights, decay }: Shape,
): void {
  const span = weights.length;
  if (decay === undefined) {
    for (let t = 0; t < out.length; t++) {
      let stock = 0;
      for (let lag = Math.min(t, span - 1); lag >= 0; lag--) stock += weights[lag] * series[start + t - lag];
      out[t] = stock;
    }
    return;
  }
  const entering = weights[0];
  const leaving = weights[span - 1] * decay;
  let stock = 0;
  for (let t = 0, lastLit = -span; t < out.length; t++) {
    const x = series[start + t];
    if (x > 0) lastLit = t;
    stock = entering * x - (t < span ? 0 : leaving * series[start + t - span]) + decay * stock;
    if (t - lastLit >= span || stock < 0) stock = 0;
    out[t] = stock;
  }
}

/** The baseline of region `g` in one draw, on the scale of `y`. */
export function baselineInto(
  out: Float64Array,
  { regions, periods, shared, controls, terms }: Design,
  { level, gamma }: { readonly level: Float64Array; readonly gamma: Float64Array },
  draw: number,
  g: number,
): void {
  out.fill(level[draw * regions + g]);
  for (let j = 0; j < terms.length; j++) {
    const coefficient = gamma[draw * terms.length + j];
    const values = j < shared.length ? shared[j] : controls[j - shared.length];
    const start = j < shared.length ? 0 : g * periods;
    for (let t = 0; t < periods; t++) out[t] += coefficient * values[start + t];
  }
}

/** A fit's paid channels, then its organic ones: the order of the design's media. */
export function mediaOf({ posterior }: Fit): ChannelDraws[] {
  return [...posterior.channels, ...posterior.organic];
}
