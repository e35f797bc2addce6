import { pow } from "@mmm/numerics";
import { type Curve, clamp, curveOf } from "./curve.ts";
import { firstRoot } from "./root.ts";

type Real = (spend: number) => number;

/** Where the slope is sampled, as shares of the range: evenly, and geometrically towards the least spend. */
const SAMPLES = [
  0,
  ...Array.from({ length: 36 }, (_, i) => pow(2, i - 48)),
  ...Array.from({ length: 32 }, (_, i) => pow(2, i / 4 - 12)),
  ...Array.from({ length: 61 }, (_, i) => (i + 4) / 64),
];

/** The cube root of the unit of rounding balances a central difference's rounding against its truncation. */
const STEP = 6e-6;

/** The slope by differences that never leave [min, max]. */
export function numericalSlope(value: Real, min: number, max: number): Real {
  return (spend) => {
    const step = STEP * Math.max(Math.abs(spend), STEP * (max - min));
    if (spend - step >= min && spend + step <= max)
      return (value(spend + step) - value(spend - step)) / (2 * step);
    // Near an end, the one-sided formula of the same order.
    const inward = clamp((min + max) / 2 - spend, -2 * step, 2 * step);
    return (4 * value(spend + inward / 2) - 3 * value(spend) - value(spend + inward)) / inward || 0;
  };
}

/** Where `f` peaks in [low, high], to a millionth of the width, by ternary search. */
function peak(f: Real, low: number, high: number): number {
  for (let step = 0; step < 24; step++) {
    const left = low + 0.45 * (high - low);
    const right = low + 0.55 * (high - low);
    if (f(left) < f(right)) low = left;
    else high = right;
  }
  return (low + high) / 2;
}

/** An infinite slope, as a square root has at 0, could not bracket a price. */
const finite = (slope: number) => clamp(slope, -1e150, 1e150);

/** Any continuous function as a curve. A bend is missed only if it starts and ends between two samples. */
export function functionCurve(value: Real, slope: Real, min: number, max: number): Curve {
  const points = SAMPLES.map((share) => {
    const node = share === 1 ? max : min + share * (max - min);
    return { node, slope: slope(node) };
  });
  for (let i = 1; i + 1 < SAMPLES.length; i++) {
    const rise = points[i].slope - points[i - 1].slope;
    if (rise * (points[i + 1].slope - points[i].slope) >= 0) continue;
    const node = peak((spend) => Math.sign(rise) * slope(spend), points[i - 1].node, points[i + 1].node);
    points.push({ node, slope: slope(node) });
  }
  points.sort((a, b) => a.node - b.node);
  const nodes = points.map((point) => point.node);
  const slopes = points.map((point) => finite(point.slope));
  return curveOf({
    nodes,
    slopes,
    value,
    crossing: (cell, price) =>
      firstRoot(
        (spend) => finite(slope(spend)) - price,
        nodes[cell],
        slopes[cell] - price,
        nodes[cell + 1],
        slopes[cell + 1] - price,
      ),
  });
}
