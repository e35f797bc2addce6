import { type Curve, curveOf } from "./curve.ts";
import { exceeds, type Limits, sumOf, type Total } from "./limits.ts";
import { type Box, type Point, relax } from "./relax.ts";
import { type Purchase, straddle } from "./straddle.ts";

/** A relaxed optimum, with what each unit spent in each overlapping total is charged: its Lagrange multiplier. */
export interface TolledPoint extends Point {
  readonly tolls: readonly number[];
}

/** No total that can be met needs a toll of more than this many typical slopes. */
const GREATEST_TOLL = 1e6;
/** A toll is subtracted from slopes, and so is only found to this share of a typical one. */
const GRAIN = 1e-11;

function tolled({ nodes, slopes, value, crossing }: Curve, toll: number): Curve {
  return curveOf({
    nodes,
    slopes: slopes.map((slope) => slope - toll),
    value: (spend) => value(spend) - toll * spend,
    crossing: (cell, price) => crossing(cell, price + toll),
  });
}

/** The size of a slope among these curves. Their own slopes would not do: one may be all but infinite. */
function typicalSlope(curves: readonly Curve[], { min, reach }: Limits): number {
  const rise = curves.reduce(
    (sum, { value }, i) => sum + Math.abs(value(min[i])) + Math.abs(value(reach[i])),
    0,
  );
  return rise / reach.reduce((sum, high, i) => sum + high - min[i], 0);
}

/** What `relax` gives under the limits so far, for curves whose slopes are of about this size. */
type Relaxation = (curves: readonly Curve[], slope: number) => TolledPoint | undefined;

/**
 * A relaxation that keeps one more total. Where that is broken, its members are charged a toll that is searched for
 * like a price, with the rest solved afresh at each toll.
 */
function keeping({ members, min, max }: Total, inner: Relaxation, price: number): Relaxation {
  const purchase = ({ spend, height, tolls }: TolledPoint, toll: number) => {
    for (const i of members) height[i] += toll * spend[i];
    const value = height.reduce((sum, amount, i) => sum + amount - price * spend[i], 0);
    return { spend, height, tolls: [...tolls, toll], toll, value, total: sumOf(spend, members) };
  };
  return (curves, slope) => {
    const free = inner(curves, slope);
    if (!free) return undefined;
    const buy = (toll: number) => {
      const charged = curves.slice();
      for (const i of members) charged[i] = tolled(curves[i], toll);
      // Tolls change no limit, so what could be met without one still can.
      return purchase(inner(charged, slope + Math.abs(toll)) as TolledPoint, toll);
    };
    let near = purchase(free, 0);
    const over = exceeds(near.total, max);
    const broken = ({ total }: Purchase) => (over ? exceeds(total, max) : exceeds(min, total));
    if (!broken(near)) return near;
    let far = buy(over ? slope : -slope);
    while (broken(far)) {
      if (Math.abs(far.toll) > GREATEST_TOLL * slope) return undefined;
      [near, far] = [far, buy(16 * far.toll)];
    }
    const total = over ? max : min;
    const [low, high] = over ? [near, far] : [far, near];
    const [dear, cheap] = straddle(buy, total, {
      low: low.toll,
      high: high.toll,
      cheap: low,
      dear: high,
      grain: GRAIN * slope,
    });
    // Both ends keep every other limit, so all that lies between them does too.
    const share = dear === cheap ? 0 : (total - dear.total) / (cheap.total - dear.total);
    const blend = (key: keyof TolledPoint) => dear[key].map((x, i) => x + share * (cheap[key][i] - x));
    return { spend: blend("spend"), height: blend("height"), tolls: blend("tolls") };
  };
}

/** `relax`, keeping also the totals that overlap the tree. */
export function relaxWithTolls(
  curves: readonly Curve[],
  box: Box,
  limits: Limits,
  price: number,
): TolledPoint | undefined {
  const { totals, overlaps } = limits;
  let relaxation: Relaxation = (charged, slope) => {
    const point = relax(charged, box, totals, price, Math.max(GRAIN * slope, Number.MIN_VALUE));
    return point && { spend: point.spend, height: point.height, tolls: [] };
  };
  for (const total of overlaps) relaxation = keeping(total, relaxation, price);
  return relaxation(curves, overlaps.length > 0 ? typicalSlope(curves, limits) + Math.abs(price) || 1 : 0);
}
