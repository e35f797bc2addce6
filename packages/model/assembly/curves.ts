// Logarithms, exponentials and the Hill curve, each to within a few roundoffs.
import { madd, splat } from "./lanes";

// The engine builds a vector constant anew at each use, in several steps. Reading one from memory takes a single step.
/** `2 · atanh(s) / s` as a polynomial in `s²`, through the Chebyshev points of |s| ≤ 3 − 2√2. It leaves under 10⁻¹⁶. */
const ATANH = memory.data<f64>([
  2.0000000000000004, 0.6666666666655292, 0.40000000061741614, 0.2857141602110767, 0.22223434547517906,
  0.18121934431215214, 0.16837659970680485,
]);
/** The Padé approximant of `eʳ` of degree 5 is `(even + odd) / (even − odd)`. For |r| ≤ ½ log 2 it leaves under 10⁻¹⁵. */
const PADE = memory.data<f64>([30240, 3360, 30, 15120, 420]);
/** 1.5 · 2⁵² leaves in its low bits a whole number that is added to it. */
const NUMBERS = memory.data<f64>([
  1,
  Math.SQRT1_2,
  Math.LN2,
  Math.LOG2E,
  1e-300,
  -300,
  300,
  6755399441055744,
  6755399441055744 + 1023,
]);
/** The bits of 1 less those of √½, and the mask of a fraction's. */
const BITS = memory.data<u64>([0x00095f619980c433, 0x000fffffffffffff]);

function constant(table: usize, i: usize): v128 {
  return v128.load64_splat(table + 8 * i);
}

export const one = constant(NUMBERS, 0);
const rootHalf = constant(NUMBERS, 1);
const ln2 = constant(NUMBERS, 2);
const log2e = constant(NUMBERS, 3);
const least = constant(NUMBERS, 4);
const lowest = constant(NUMBERS, 5);
const highest = constant(NUMBERS, 6);
const rounder = constant(NUMBERS, 7);
const biasedRounder = constant(NUMBERS, 8);
const toOne = constant(BITS, 0);
const fraction = constant(BITS, 1);

/** `c[i] + c[i + 1] · x`. Summing such pairs shortens the chain of dependent steps. */
function pair(c: usize, i: usize, x: v128): v128 {
  return madd(constant(c, i), constant(c, i + 1), x);
}

/** With `x = 2ᵉ · m`, `m` within a factor √2 of 1 and `s = (m − 1) / (m + 1)`, `log x = e · log 2 + 2 · atanh s`. */
export function logarithm(out: usize, factor: f64, a: usize, n: usize): void {
  const f = splat(factor);
  for (let i: usize = 0, bytes = n * 8; i < bytes; i += 16) {
    const bits = i64x2.add(f64x2.pmax(f64x2.mul(v128.load(a + i), f), least), toOne);
    const e = f64x2.sub(i64x2.add(i64x2.shr_u(bits, 52), rounder), biasedRounder);
    const m = i64x2.add(v128.and(bits, fraction), rootHalf);
    const s = f64x2.div(f64x2.sub(m, one), f64x2.add(m, one));
    const z = f64x2.mul(s, s);
    const z2 = f64x2.mul(z, z);
    const high = madd(pair(ATANH, 4, z), z2, constant(ATANH, 6));
    const series = madd(pair(ATANH, 0, z), z2, madd(pair(ATANH, 2, z), z2, high));
    v128.store(out + i, madd(f64x2.mul(s, series), e, ln2));
  }
}

function even(r2: v128): v128 {
  return madd(constant(PADE, 0), r2, pair(PADE, 1, r2));
}

function odd(r: v128, r2: v128): v128 {
  return f64x2.mul(r, madd(constant(PADE, 3), r2, f64x2.add(constant(PADE, 4), r2)));
}

/** `eˣ = 2ᵏ · eʳ`, where `k` is the whole number nearest to `x / log 2`. */
export function exponential(out: usize, a: usize, n: usize): void {
  for (let i: usize = 0, bytes = n * 8; i < bytes; i += 16) {
    const x = f64x2.pmax(f64x2.pmin(v128.load(a + i), highest), lowest);
    const k = madd(rounder, x, log2e);
    const r = madd(x, f64x2.sub(rounder, k), ln2);
    const r2 = f64x2.mul(r, r);
    const p = even(r2);
    const q = odd(r, r2);
    v128.store(out + i, i64x2.add(f64x2.div(f64x2.add(p, q), f64x2.sub(p, q)), i64x2.shl(k, 52)));
  }
}

export function concaveHill(effect: usize, rise: usize, stock: usize, half: f64, n: usize): void {
  const k = splat(half);
  for (let i: usize = 0, bytes = n * 8; i < bytes; i += 16) {
    const a = v128.load(stock + i);
    const inverse = f64x2.div(one, f64x2.add(a, k));
    v128.store(effect + i, f64x2.mul(a, inverse));
    v128.store(rise + i, f64x2.mul(f64x2.mul(k, inverse), inverse));
  }
}

/**
 * The odds are left as a numerator and a denominator, so that one division serves the curve and its derivatives. There
 * are three short passes, since the processor overlaps the iterations of a short loop. The results hold what lies between.
 */
export function hill(
  effect: usize,
  rise: usize,
  bySlope: usize,
  stock: usize,
  half: f64,
  slope: f64,
  n: usize,
): void {
  const bytes = n * 8;
  logarithm(bySlope, 1 / half, stock, n);
  const power = splat(slope);
  for (let i: usize = 0; i < bytes; i += 16) {
    const x = f64x2.pmax(f64x2.pmin(f64x2.mul(power, v128.load(bySlope + i)), highest), lowest);
    const k = madd(rounder, x, log2e);
    const r = madd(x, f64x2.sub(rounder, k), ln2);
    const r2 = f64x2.mul(r, r);
    const p = even(r2);
    const q = odd(r, r2);
    v128.store(effect + i, i64x2.add(f64x2.add(p, q), i64x2.shl(k, 52)));
    v128.store(rise + i, f64x2.sub(p, q));
  }
  for (let i: usize = 0; i < bytes; i += 16) {
    const given = v128.load(stock + i);
    const a = f64x2.pmax(given, least);
    const over = v128.and(v128.load(effect + i), f64x2.gt(given, least));
    const under = v128.load(rise + i);
    const inverse = f64x2.div(one, f64x2.mul(f64x2.add(over, under), a));
    const h = f64x2.mul(over, f64x2.mul(a, inverse));
    const bend = f64x2.mul(h, f64x2.mul(under, inverse));
    v128.store(effect + i, h);
    v128.store(rise + i, f64x2.mul(power, bend));
    v128.store(bySlope + i, f64x2.mul(f64x2.mul(bend, a), v128.load(bySlope + i)));
  }
}
