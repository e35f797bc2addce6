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

/** Room for what lies between two passes. A longer array is taken in parts of this many bytes. */
const ROOM: usize = 2048;
const BETWEEN = memory.data(2048, 16);

// The processor overlaps the iterations of a loop only if it is short, and its constants are in registers. So each
// function here takes two passes, and first copies each pass's constants.

/**
 * With `x = 2ᵉ · m`, `m` within a factor √2 of 1 and `s = (m − 1) / (m + 1)`, `log x = e · log 2 + 2 · atanh s`.
 * It overwrites `whole`.
 */
function logarithms(out: usize, whole: usize, factor: f64, a: usize, bytes: usize): void {
  const f = splat(factor);
  const floor = least;
  const shift = toOne;
  const mask = fraction;
  const root = rootHalf;
  const round = rounder;
  const biased = biasedRounder;
  const unit = one;
  const logTwo = ln2;
  for (let i: usize = 0; i < bytes; i += 16) {
    const bits = i64x2.add(f64x2.pmax(f64x2.mul(v128.load(a + i), f), floor), shift);
    const m = i64x2.add(v128.and(bits, mask), root);
    v128.store(whole + i, f64x2.mul(logTwo, f64x2.sub(i64x2.add(i64x2.shr_u(bits, 52), round), biased)));
    v128.store(out + i, f64x2.div(f64x2.sub(m, unit), f64x2.add(m, unit)));
  }
  const c0 = constant(ATANH, 0);
  const c1 = constant(ATANH, 1);
  const c2 = constant(ATANH, 2);
  const c3 = constant(ATANH, 3);
  const c4 = constant(ATANH, 4);
  const c5 = constant(ATANH, 5);
  const c6 = constant(ATANH, 6);
  for (let i: usize = 0; i < bytes; i += 16) {
    const s = v128.load(out + i);
    const z = f64x2.mul(s, s);
    const z2 = f64x2.mul(z, z);
    const high = madd(madd(c4, c5, z), z2, c6);
    const series = madd(madd(c0, c1, z), z2, madd(madd(c2, c3, z), z2, high));
    v128.store(out + i, madd(v128.load(whole + i), s, series));
  }
}

/** `exp(factor · a)` as `over / under`. It is `2ᵏ · eʳ`, where `k` is the whole number nearest to `x / log 2`. */
function exponentials(over: usize, under: usize, factor: f64, a: usize, bytes: usize): void {
  const f = splat(factor);
  const low = lowest;
  const high = highest;
  const round = rounder;
  const perLogTwo = log2e;
  const logTwo = ln2;
  for (let i: usize = 0; i < bytes; i += 16) {
    const x = f64x2.pmax(f64x2.pmin(f64x2.mul(f, v128.load(a + i)), high), low);
    const k = madd(round, x, perLogTwo);
    v128.store(under + i, madd(x, f64x2.sub(round, k), logTwo));
    v128.store(over + i, i64x2.shl(k, 52));
  }
  const c0 = constant(PADE, 0);
  const c1 = constant(PADE, 1);
  const c2 = constant(PADE, 2);
  const c3 = constant(PADE, 3);
  const c4 = constant(PADE, 4);
  for (let i: usize = 0; i < bytes; i += 16) {
    const r = v128.load(under + i);
    const r2 = f64x2.mul(r, r);
    const even = madd(c0, r2, madd(c1, c2, r2));
    const odd = f64x2.mul(r, madd(c3, r2, f64x2.add(c4, r2)));
    v128.store(over + i, i64x2.add(f64x2.add(even, odd), v128.load(over + i)));
    v128.store(under + i, f64x2.sub(even, odd));
  }
}

export function logarithm(out: usize, a: usize, n: usize): void {
  for (let at: usize = 0, bytes = n * 8; at < bytes; at += ROOM)
    logarithms(out + at, BETWEEN, 1, a + at, min(bytes - at, ROOM));
}

export function exponential(out: usize, a: usize, n: usize): void {
  for (let at: usize = 0, bytes = n * 8; at < bytes; at += ROOM, out += ROOM) {
    const part = min(bytes - at, ROOM);
    exponentials(out, BETWEEN, 1, a + at, part);
    for (let i: usize = 0; i < part; i += 16)
      v128.store(out + i, f64x2.div(v128.load(out + i), v128.load(BETWEEN + i)));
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

/** The odds are left as a fraction, so that one division serves the curve and its derivatives. */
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
  logarithms(bySlope, rise, 1 / half, stock, bytes);
  exponentials(effect, rise, slope, bySlope, bytes);
  const power = splat(slope);
  const floor = least;
  const unit = one;
  for (let i: usize = 0; i < bytes; i += 16) {
    const given = v128.load(stock + i);
    const a = f64x2.pmax(given, floor);
    const over = v128.and(v128.load(effect + i), f64x2.gt(given, floor));
    const under = v128.load(rise + i);
    const inverse = f64x2.div(unit, f64x2.mul(f64x2.add(over, under), a));
    const h = f64x2.mul(over, f64x2.mul(a, inverse));
    const bend = f64x2.mul(h, f64x2.mul(under, inverse));
    v128.store(effect + i, h);
    v128.store(rise + i, f64x2.mul(power, bend));
    v128.store(bySlope + i, f64x2.mul(f64x2.mul(bend, a), v128.load(bySlope + i)));
  }
}
