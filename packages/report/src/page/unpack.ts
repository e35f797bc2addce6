import type { ResponseCurve, ResponseDraws } from "@mmm/core";
import { sum } from "@mmm/numerics";

/** Arrays are in base64: `weights` of 16-bit integers, one a draw, and the rest of doubles. */
export interface PackedCurve extends Omit<ResponseCurve, "knots" | "values" | "slopes"> {
  readonly knots: string;
  /** The values at the knots, then the slopes. So is each shape. */
  readonly mean: string;
  readonly shapes: readonly { readonly shape: string; readonly weights: string }[];
}

export interface PackedResponse extends Omit<ResponseDraws, "curves"> {
  readonly curves: readonly PackedCurve[];
}

const bytes = (base64: string) =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)).buffer;

function unpackCurve(
  { knots: packedKnots, mean, shapes, ...identity }: PackedCurve,
  draws: number,
): ResponseCurve {
  const knots = new Float64Array(bytes(packedKnots));
  const values = new Float64Array(draws * knots.length);
  const slopes = new Float64Array(draws * knots.length);
  const add = (shape: Float64Array, weightOf: (draw: number) => number) => {
    for (let d = 0; d < draws; d++) {
      const weight = weightOf(d);
      for (let k = 0; k < knots.length; k++) {
        values[d * knots.length + k] += weight * shape[k];
        slopes[d * knots.length + k] += weight * shape[knots.length + k];
      }
    }
  };
  add(new Float64Array(bytes(mean)), () => 1);
  for (const { shape, weights } of shapes) {
    const rounded = new Int16Array(bytes(weights));
    // Rounding moved the weights' mean off zero, which would move the mean curve.
    const drift = sum(rounded) / draws;
    add(new Float64Array(bytes(shape)), (d) => rounded[d] - drift);
  }
  return { ...identity, knots, values, slopes };
}

export function unpackResponse({ draws, window, curves }: PackedResponse): ResponseDraws {
  return { draws, window, curves: curves.map((curve) => unpackCurve(curve, draws)) };
}
