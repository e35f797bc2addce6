import { type Curve, clamp, curveOf } from "./curve.ts";
import { exceeds, type Limits, sumOf } from "./limits.ts";
import { type Box, type Point, relax } from "./relax.ts";
import { straddle } from "./straddle.ts";

/** A relaxed optimum, with what each unit spent in each overlapping total is charged: its Lagrange multiplier. */
export interface TolledPoint extends Point {
  readonly tolls: readonly number[];
}

/** No total that can be met needs a toll of more than this many typical slopes. */
const GREATEST_TOLL = 4 ** 12;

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

/**
 * `relax`, keeping also the first `count` totals that overlap the tree. Where the last of them is broken, its members
 * are charged a toll that is searched for like a price, with the rest solved afresh at each toll.
 */
export function relaxWithTolls(
  curves: readonly Curve[],
  box: Box,
  limits: Limits,
  price: number,
  count = limits.overlaps.length,
): TolledPoint | undefined {
  if (count === 0) {
    const point = relax(curves, box, limits.totals, price);
    return point && { spend: point.spend, height: point.height, tolls: [] };
  }
  const free = relaxWithTolls(curves, box, limits, price, count - 1);
  if (!free) return undefined;
  const { members, min, max } = limits.overlaps[count - 1];
  const purchase = ({ spend, height, tolls }: TolledPoint, toll: number) => {
    for (const i of members) height[i] += toll * spend[i];
    const value = height.reduce((sum, amount, i) => sum + amount - price * spend[i], 0);
    return { spend, height, tolls: [...tolls, toll], toll, value, total: sumOf(spend, members) };
  };
  const buy = (toll: number) => {
    const charged = curves.slice();
    for (const i of members) charged[i] = tolled(curves[i], toll);
    return purchase(relaxWithTolls(charged, box, limits, price, count - 1) as TolledPoint, toll);
  };

  let near = purchase(free, 0);
  const over = exceeds(near.total, max);
  const broken = ({ total }: typeof near) => (over ? exceeds(total, max) : exceeds(min, total));
  if (!broken(near)) return near;
  const unit = (over ? 1 : -1) * (typicalSlope(curves, limits) + Math.abs(price) || 1);
  let far = buy(unit);
  while (broken(far)) {
    if (!(far.toll / unit < GREATEST_TOLL)) return undefined;
    [near, far] = [far, buy(4 * far.toll)];
  }
  const total = over ? max : min;
  const [low, high] = over ? [near, far] : [far, near];
  const [dear, cheap] = straddle(buy, total, { low: low.toll, high: high.toll, cheap: low, dear: high });
  // Both ends keep every other limit, so all that lies between them does too.
  const share = dear === cheap ? 0 : clamp((total - dear.total) / (cheap.total - dear.total), 0, 1);
  const blend = (key: keyof TolledPoint) => dear[key].map((x, i) => x + share * (cheap[key][i] - x));
  return { spend: blend("spend"), height: blend("height"), tolls: blend("tolls") };
}
