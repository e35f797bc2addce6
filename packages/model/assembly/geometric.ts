// The passes of src/density/geometric-passes.ts, which lays out their arrays.
import { one } from "./curves";
import { blended, madd, padded, splat, storeApart, total } from "./lanes";

/**
 * Geometric adstock, the concave Hill curve and `moments` in one pass, with half of a region's periods in each lane.
 * A negative `x` resets the recursion.
 */
export function geometricForward(
  out: usize,
  effect: usize,
  byDecay: usize,
  x: usize,
  money: usize,
  constants: usize,
  regions: usize,
  steps: usize,
  maxLag: usize,
): void {
  const decay = v128.load64_splat(constants);
  const leaving = v128.load64_splat(constants, 8);
  const leavingSlope = v128.load64_splat(constants, 16);
  const half = v128.load64_splat(constants, 24);
  const lead = (maxLag + 1) * 16;
  const bytes = steps * 8;
  const zero = splat(0);
  const unit = one;
  for (; regions > 0; regions--, out += 24, effect += 2 * bytes, byDecay += 2 * bytes, x += lead) {
    let stock = zero;
    let slope = zero;
    for (const end = x + maxLag * 16; x < end; x += 16) {
      slope = madd(stock, decay, slope);
      stock = madd(f64x2.pmax(v128.load(x + lead), zero), decay, stock);
    }
    let sum = zero;
    let squares = zero;
    let weighted = zero;
    for (let t: usize = 0; t < bytes; t += 8, x += 16, money += 16) {
      const now = v128.load(x + lead);
      const old = v128.load(x);
      const reached = f64x2.ge(now, zero);
      slope = v128.and(madd(f64x2.sub(stock, f64x2.mul(leavingSlope, old)), decay, slope), reached);
      stock = v128.and(madd(f64x2.sub(now, f64x2.mul(leaving, old)), decay, stock), reached);
      const inverse = f64x2.div(unit, f64x2.add(stock, half));
      const h = f64x2.mul(stock, inverse);
      const bend = f64x2.mul(f64x2.mul(slope, inverse), inverse);
      storeApart(effect + t, effect + bytes + t, h);
      storeApart(byDecay + t, byDecay + bytes + t, bend);
      sum = f64x2.add(sum, h);
      squares = madd(squares, h, h);
      weighted = madd(weighted, h, v128.load(money));
    }
    store<f64>(out, total(sum));
    store<f64>(out, total(squares), 8);
    store<f64>(out, total(weighted), 16);
  }
}

/** With `w` as `blend` gives it from each region's four factors, writes `Σ w · byDecay` and `Σ w · h · (1 − h)`. */
export function geometricBackward(
  out: usize,
  factors: usize,
  effect: usize,
  byDecay: usize,
  money: usize,
  score: usize,
  regions: usize,
  n: usize,
): void {
  const bytes = padded(n);
  let first = splat(0);
  let second = first;
  for (
    ;
    regions > 0;
    regions--, factors += 32, effect += bytes, byDecay += bytes, money += n * 8, score += n * 8
  ) {
    const constant = v128.load64_splat(factors);
    const ofEffect = v128.load64_splat(factors, 8);
    const ofMoney = v128.load64_splat(factors, 16);
    const ofScore = v128.load64_splat(factors, 24);
    for (let i: usize = 0; i < bytes; i += 16) {
      const h = v128.load(effect + i);
      const w = blended(constant, ofEffect, h, ofMoney, money + i, ofScore, score + i);
      first = madd(first, w, v128.load(byDecay + i));
      second = madd(second, w, f64x2.sub(h, f64x2.mul(h, h)));
    }
  }
  store<f64>(out, total(first));
  store<f64>(out, total(second), 8);
}
