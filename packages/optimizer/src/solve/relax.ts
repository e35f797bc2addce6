import { type Curve, clamp, demand } from "./curve.ts";
import { exceeds, sumOf, type Total } from "./limits.ts";
import { CLOSED, MAX_STEPS } from "./root.ts";

/** A spend for each curve, and the height there of the curve's concave envelope. */
export interface Point {
  readonly spend: number[];
  readonly height: number[];
}

/** The range that each curve may take. */
export interface Box {
  readonly low: readonly number[];
  readonly high: readonly number[];
}

/** The curves of one total, facing a price. Inner totals have left each one a floor and a ceiling. */
interface Market {
  readonly curves: readonly Curve[];
  readonly box: Box;
  readonly members: readonly number[];
  readonly floor: Point;
  readonly ceiling: Point;
}

/** What a market's members buy at one price, in their own order. */
interface Quote extends Point {
  readonly price: number;
  readonly total: number;
  readonly value: number;
}

function quote({ curves, box, members, floor, ceiling }: Market, price: number): Quote {
  const spend: number[] = [];
  const height: number[] = [];
  let total = 0;
  let value = 0;
  for (const i of members) {
    const wanted = Number.isFinite(price) ? demand(curves[i], price, box.low[i], box.high[i]) : -price;
    const held = wanted <= floor.spend[i] ? floor : wanted >= ceiling.spend[i] ? ceiling : undefined;
    const x = held ? held.spend[i] : wanted;
    const y = held ? held.height[i] : curves[i].value(x);
    spend.push(x);
    height.push(y);
    total += x;
    value += y;
  }
  return { price, spend, height, total, value };
}

/**
 * Two quotes that straddle `total`, at prices too close to tell apart. Demand is smooth in places, flat in others,
 * and jumps wherever a curve is straight or S-shaped. So secant steps run while they pay; otherwise the step is
 * the slope of the chord between the two quotes, which is where a jump must lie.
 */
function straddle(market: Market, total: number): [cheap: Quote, dear: Quote] {
  let cheap = quote(market, -Infinity);
  let dear = quote(market, Infinity);
  let low = Infinity;
  let high = -Infinity;
  for (const i of market.members) {
    for (const slope of market.curves[i].slopes) {
      low = Math.min(low, slope);
      high = Math.max(high, slope);
    }
  }
  let secant = Number.NaN;
  let last = dear;
  let checkpoint = Infinity;
  for (let step = 0; step < MAX_STEPS; step++) {
    if (cheap.total - total <= CLOSED * total) return [cheap, cheap];
    if (total - dear.total <= CLOSED * total) return [dear, dear];
    if (high - low <= 2 * CLOSED * Math.max(-low, high)) break;
    const chord = (cheap.value - dear.value) / (cheap.total - dear.total);
    let price = secant > low && secant < high ? secant : chord;
    if (step % 4 === 0) {
      if (high - low > checkpoint / 2 && price === chord)
        price = low > 0 ? Math.sqrt(low * high) : (low + high) / 2;
      checkpoint = high - low;
    }
    const next = quote(market, clamp(price, low + CLOSED * Math.abs(low), high - CLOSED * Math.abs(high)));
    const miss = next.total - total;
    if (miss > 0) [cheap, low] = [next, next.price];
    else [dear, high] = [next, next.price];
    const paying = Math.abs(miss) < 0.5 * Math.abs(last.total - total);
    secant = paying
      ? next.price - (miss * (next.price - last.price)) / (next.total - last.total)
      : Number.NaN;
    last = next;
  }
  return [cheap, dear];
}

/** Writes the best way to spend `total` in a market. Filling in turn leaves at most one curve part-way over a jump. */
function clear(market: Market, total: number, out: Point): void {
  const [cheap, dear] = straddle(market, total);
  let left = total - dear.total;
  market.members.forEach((i, m) => {
    const jump = cheap.spend[m] - dear.spend[m];
    const share = jump > 0 ? clamp(left / jump, 0, 1) : 0;
    left -= share * jump;
    out.spend[i] = share === 1 ? cheap.spend[m] : dear.spend[m] + share * jump;
    out.height[i] = dear.height[m] + share * (cheap.height[m] - dear.height[m]);
  });
}

/**
 * Maximises the sum of the curves' concave envelopes over a box, less `price` for each unit spent; undefined if the
 * box cannot meet the totals. Each curve's best spend grows with its group's total, so a group's two limits can be
 * replaced, innermost first, by a floor and a ceiling on each member: its spend at either limit.
 */
export function relax(
  curves: readonly Curve[],
  box: Box,
  totals: readonly Total[],
  price: number,
): Point | undefined {
  const corner = (ends: readonly number[]) => ({
    spend: [...ends],
    height: ends.map((x, i) => curves[i].value(x)),
  });
  const floor = corner(box.low);
  const ceiling = corner(box.high);
  for (const { members, min, max } of totals) {
    const least = sumOf(floor.spend, members);
    const most = sumOf(ceiling.spend, members);
    if (exceeds(least, max) || exceeds(min, most)) return undefined;
    const market = { curves, box, members, floor, ceiling };
    if (least < min) clear(market, min, floor);
    if (most > max) clear(market, max, ceiling);
  }
  return quote({ curves, box, members: totals[totals.length - 1].members, floor, ceiling }, price);
}
