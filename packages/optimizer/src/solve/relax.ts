import { type Curve, clamp, demand } from "./curve.ts";
import { exceeds, sumOf, type Total } from "./limits.ts";
import { type Purchase, straddle } from "./straddle.ts";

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
interface Quote extends Point, Purchase {}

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
  grain: number,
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
    const buy = (at: number, dear: Quote, cheap: Quote) => quote({ curves, box, members }, at, dear, cheap);
    const clear = (total: number, out: Point) => {
      const low = members.reduce((slope, i) => Math.min(slope, curves[i].flattest), Infinity);
      const high = members.reduce((slope, i) => Math.max(slope, curves[i].steepest), -Infinity);
      const bracket = { low, high, grain, cheap: quoteOf(ceiling, members), dear: quoteOf(floor, members) };
      fill(members, straddle(buy, total, bracket), total, out);
    };
    if (least < min) clear(min, floor);
    if (most > max) clear(max, ceiling);
  }
  return quote({ curves, box, members: totals[totals.length - 1].members }, price, floor, ceiling);
}
