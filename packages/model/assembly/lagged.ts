// The passes of src/density/lagged-passes.ts: any carry-over, a Hill curve, and any change over time.
import { concaveHill, hill } from "./curves";
import { blended, madd, padded, splat, total } from "./lanes";
import { addScaled, moments, multiply, scale, slide } from "./vectors";

/** The addresses and sizes of one channel, as that file lists them. */
class Layout {
  regions!: usize;
  periods!: usize;
  maxLag!: usize;
  unknown!: usize;
  exposure!: usize;
  usual!: usize;
  money!: usize;
  effect!: usize;
  rise!: usize;
  /** 0 for the concave curve. */
  bySlope!: usize;
  /** 0 for an effect that does not vary. */
  multiple!: usize;
  byLogMultiple!: usize;
  taps!: usize;
  byTaps!: usize;
  byEarly!: usize;
  work!: usize;
}

/** Only the `width` taps from `first` on are read. */
export function hillForward(
  out: usize,
  layout: usize,
  first: usize,
  width: usize,
  half: f64,
  slope: f64,
  earlier: f64,
): void {
  const own = changetype<Layout>(layout);
  const n = own.periods;
  const stock = own.work;
  // No stock has no effect, so the rows' padding stays 0.
  store<f64>(stock + n * 8, 0);
  for (let g: usize = 0; g < own.regions; g++) {
    const exposure = own.exposure + g * (own.maxLag + n) * 8;
    const effect = own.effect + g * padded(n);
    const rise = own.rise + g * padded(n);
    const bySlope = own.bySlope + g * padded(n);
    const before = earlier * load<f64>(own.usual + g * 8);
    for (let t = exposure, end = t + own.unknown * 8; t < end; t += 8) store<f64>(t, before);
    slide(stock, exposure + first * 8, own.taps + first * 8, n, width);
    if (own.bySlope) hill(effect, rise, bySlope, stock, half, slope, n);
    else concaveHill(effect, rise, stock, half, n);
    if (own.multiple) multiply(effect, effect, own.multiple, own.multiple, n);
    moments(out + g * 24, effect, own.money + g * n * 8, n);
  }
}

/** Fills `byTaps`, `byEarly` and `byLogMultiple`, and returns the derivative in the slope. */
export function hillBackward(layout: usize, factors: usize, score: usize, first: usize, width: usize): f64 {
  const own = changetype<Layout>(layout);
  const n = own.periods;
  const bytes = padded(n);
  const adjoint = own.work;
  const part = adjoint + bytes;
  const byTaps = own.byTaps + first * 8;
  const early = min(own.unknown, n);
  const multiple = own.multiple;
  const byLogMultiple = own.byLogMultiple;
  let sum = splat(0);
  for (let g: usize = 0; g < own.regions; g++, factors += 32, score += n * 8) {
    const money = own.money + g * n * 8;
    const effect = own.effect + g * bytes;
    const rise = own.rise + g * bytes;
    const bySlope = (own.bySlope ? own.bySlope : own.effect) + g * bytes;
    const constant = v128.load64_splat(factors);
    const ofEffect = v128.load64_splat(factors, 8);
    const ofMoney = v128.load64_splat(factors, 16);
    const ofScore = v128.load64_splat(factors, 24);
    for (let i: usize = 0; i < bytes; i += 16) {
      const h = v128.load(effect + i);
      let w = blended(constant, ofEffect, h, ofMoney, money + i, ofScore, score + i);
      if (multiple) {
        v128.store(byLogMultiple + i, g ? madd(v128.load(byLogMultiple + i), w, h) : f64x2.mul(w, h));
        w = f64x2.mul(w, v128.load(multiple + i));
      }
      sum = madd(sum, w, v128.load(bySlope + i));
      v128.store(adjoint + i, f64x2.mul(w, v128.load(rise + i)));
    }
    slide(g ? part : byTaps, own.exposure + (g * (own.maxLag + n) + first) * 8, adjoint, width, n);
    const usual = load<f64>(own.usual + g * 8);
    if (g) {
      addScaled(byTaps, byTaps, 1, part, width);
      addScaled(own.byEarly, own.byEarly, usual, adjoint, early);
    } else {
      scale(own.byEarly, 0, usual, adjoint, early);
    }
  }
  return total(sum);
}
