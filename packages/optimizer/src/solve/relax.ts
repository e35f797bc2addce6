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

/** The curves of one total, facing a price. */
interface Market {
  readonly curves: readonly Curve[];
  readonly box: Box;
  readonly members: readonly number[];
}

/** What a market's members buy at one price, in their own order, with the sums of both. */
interface Quote extends Point {
  readonly total: number;
  readonly value: number;
}

function quoteOf({ spend, height }: Point, members: readonly number[]): Quote {
  return {
    spend: members.map((i) => spend[i]),
    height: members.map((i) => height[i]),
    total: sumOf(spend, members),
    value: sumOf(height, members),
  };
}

/** Each member buys no less than at a dearer price and no more than at a cheaper one, which settles most of them. */
function quote({ curves, box, members }: Market, price: number, dear: Point, cheap: Point): Quote {
  const spend = dear.spend.slice();
  const height = dear.height.slice();
  let total = 0;
  let value = 0;
  for (let m = 0; m < members.length; m++) {
    if (spend[m] < cheap.spend[m]) {
      const i = members[m];
      const wanted = demand(curves[i], price, box.low[i], box.high[i]);
      if (wanted >= cheap.spend[m]) {
        spend[m] = cheap.spend[m];
        height[m] = cheap.height[m];
      } else if (wanted > spend[m]) {
        spend[m] = wanted;
        height[m] = curves[i].value(wanted);
      }
    }
    total += spend[m];
    value += height[m];
  }
  return { spend, height, total, value };
}

/**
 * Narrows two quotes that straddle `total` until one meets it, or their prices are too close to tell apart. Demand is
 * smooth in places, flat in others, and jumps wherever a curve is straight or S-shaped. So secant steps run while they
 * pay; otherwise the step is the slope of the chord between the two quotes, which is where a jump must lie.
 */
function straddle(market: Market, total: number, dear: Quote, cheap: Quote): [dear: Quote, cheap: Quote] {
  let low = market.members.reduce((least, i) => Math.min(least, market.curves[i].flattest), Infinity);
  let high = market.members.reduce((most, i) => Math.max(most, market.curves[i].steepest), -Infinity);
  let secant = Number.NaN;
  let last = { price: high, miss: dear.total - total };
  let checkpoint = Infinity;
  for (let step = 0; step < MAX_STEPS; step++) {
    if (cheap.total - total <= CLOSED * total) return [cheap, cheap];
    if (total - dear.total <= CLOSED * total) return [dear, dear];
    if (high - low <= 2 * CLOSED * Math.max(-low, high)) break;
    const paying = secant > low && secant < high;
    let price = paying ? secant : (cheap.value - dear.value) / (cheap.total - dear.total);
    if (step % 4 === 0) {
      if (!paying && high - low > checkpoint / 2) price = low > 0 ? Math.sqrt(low * high) : (low + high) / 2;
      checkpoint = high - low;
    }
    price = clamp(price, low + CLOSED * Math.abs(low), high - CLOSED * Math.abs(high));
    const next = quote(market, price, dear, cheap);
    const miss = next.total - total;
    if (miss > 0) [cheap, low] = [next, price];
    else [dear, high] = [next, price];
    const halved = Math.abs(miss) < Math.abs(last.miss) / 2;
    secant = halved ? price - (miss * (price - last.price)) / (miss - last.miss) : Number.NaN;
    last = { price, miss };
  }
  return [dear, cheap];
}

/** Writes the mix between two quotes that spends `total`. Filling in turn leaves at most one curve inside a jump. */
function fill(members: readonly number[], [dear, cheap]: [Quote, Quote], total: number, out: Point): void {
  let left = total - dear.total;
  members.forEach((i, m) => {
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
    spend: ends.slice(),
    height: ends.map((x, i) => curves[i].value(x)),
  });
  const floor = corner(box.low);
  const ceiling = corner(box.high);
  for (const { members, min, max } of totals) {
    const least = sumOf(floor.spend, members);
    const most = sumOf(ceiling.spend, members);
    if (exceeds(least, max) || exceeds(min, most)) return undefined;
    const clear = (total: number, out: Point) => {
      const quotes = straddle(
        { curves, box, members },
        total,
        quoteOf(floor, members),
        quoteOf(ceiling, members),
      );
      fill(members, quotes, total, out);
    };
    if (least < min) clear(min, floor);
    if (most > max) clear(max, ceiling);
  }
  return quote({ curves, box, members: totals[totals.length - 1].members }, price, floor, ceiling);
}
