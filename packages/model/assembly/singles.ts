// Loops in single precision, four numbers at a time. Sizes are in bytes, and are multiples of 16.

/** `log₂ m / s` as a polynomial in `s²`, where `s = (m − 1) / (m + 1)`. For `m` within √2 of 1 it leaves under 10⁻⁷. */
const ATANH = memory.data<f32>([2.8853912, 0.96147066, 0.5989738]);
/** The Padé approximant of `2ʳ` of degree 3 is `(even + odd) / (even − odd)`. For |r| ≤ ½ it leaves under 10⁻⁸. */
const PADE = memory.data<f32>([360.33368, 17.31234, 124.88214]);
/** 1.5 · 2²³ leaves in its low bits a whole number that is added to it. */
const NUMBERS = memory.data<f32>([1, 0.70710677, 1e-30, -60, 60, 12582912]);

function constant(table: usize, i: usize): v128 {
  return v128.load32_splat(table + 4 * i);
}

export const ones = constant(NUMBERS, 0);
const rootHalf = constant(NUMBERS, 1);
/** A stock up to this counts as none. */
export const leastStock = constant(NUMBERS, 2);
const lowest = constant(NUMBERS, 3);
const highest = constant(NUMBERS, 4);
const rounder = constant(NUMBERS, 5);

const HELD = memory.data(4, 4);

/** It goes through memory, or the engine would work it out again in every iteration of the loop that uses it. */
export function four(x: f64): v128 {
  store<f32>(HELD, <f32>x);
  return v128.load32_splat(HELD);
}

/** `a + b · c`. */
export function madd4(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(a, f32x4.mul(b, c));
}

export function total4(v: v128): f64 {
  const pairs = f32x4.add(v, f32x4.shuffle(v, v, 2, 3, 0, 1));
  return <f64>f32x4.extract_lane(pairs, 0) + <f64>f32x4.extract_lane(pairs, 1);
}

/** Four doubles, as singles. */
export function loadNarrow(at: usize): v128 {
  return f64x2.shuffle(
    f32x4.demote_f64x2_zero(v128.load(at)),
    f32x4.demote_f64x2_zero(v128.load(at, 16)),
    0,
    2,
  );
}

/** Four singles, as doubles. */
export function storeWide(at: usize, v: v128): void {
  v128.store(at, f64x2.promote_low_f32x4(v));
  v128.store(at, f64x2.promote_low_f32x4(f32x4.shuffle(v, v, 2, 3, 0, 1)), 16);
}

/** `2ˣ − less`, with `x` held within ±60. It keeps its digits where `x` is near 0 and `less` is 1. */
export function powerOfTwo(given: v128, less: v128): v128 {
  const x = f32x4.pmax(f32x4.pmin(given, highest), lowest);
  const k = f32x4.add(x, rounder);
  const r = f32x4.add(x, f32x4.sub(rounder, k));
  const r2 = f32x4.mul(r, r);
  const even = madd4(constant(PADE, 0), constant(PADE, 1), r2);
  const odd = f32x4.mul(r, f32x4.add(constant(PADE, 2), r2));
  const whole = i32x4.add(ones, i32x4.shl(k, 23));
  const over = madd4(f32x4.mul(f32x4.sub(whole, less), even), f32x4.add(whole, less), odd);
  return f32x4.div(over, f32x4.sub(even, odd));
}

/** `out[i] = Σ taps[j] · series[i]`, with the series moved on by `stride` for each tap. Whole blocks of 32 results stay in registers. */
export function slideSingles(
  out: usize,
  series: usize,
  stride: usize,
  taps: usize,
  bytes: usize,
  tapBytes: usize,
): void {
  for (const end = out + bytes; out < end; out += 128, series += 128) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    let f = a;
    let g = a;
    let h = a;
    for (let tap = taps, x = series, last = taps + tapBytes; tap < last; tap += 4, x += stride) {
      const weight = v128.load32_splat(tap);
      a = madd4(a, weight, v128.load(x));
      b = madd4(b, weight, v128.load(x, 16));
      c = madd4(c, weight, v128.load(x, 32));
      d = madd4(d, weight, v128.load(x, 48));
      e = madd4(e, weight, v128.load(x, 64));
      f = madd4(f, weight, v128.load(x, 80));
      g = madd4(g, weight, v128.load(x, 96));
      h = madd4(h, weight, v128.load(x, 112));
    }
    v128.store(out, a);
    v128.store(out, b, 16);
    v128.store(out, c, 32);
    v128.store(out, d, 48);
    v128.store(out, e, 64);
    v128.store(out, f, 80);
    v128.store(out, g, 96);
    v128.store(out, h, 112);
  }
}

/** The four vectors' totals. */
function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(f32x4.shuffle(a, b, 0, 4, 1, 5), f32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(f32x4.shuffle(c, d, 0, 4, 1, 5), f32x4.shuffle(c, d, 2, 6, 3, 7));
  return f32x4.add(f64x2.shuffle(ab, cd, 0, 2), f64x2.shuffle(ab, cd, 1, 3));
}

/** `out[j] += Σ weights[i] · series[i + j]` over all rows, for `j` from 0 to 7. The series' rows are `gap` longer. */
export function addEightLags(
  out: usize,
  series: usize,
  weights: usize,
  rows: usize,
  bytes: usize,
  gap: usize,
): void {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  let h = a;
  for (; rows > 0; rows--, series += gap) {
    for (const end = weights + bytes; weights < end; weights += 16, series += 16) {
      const weight = v128.load(weights);
      a = madd4(a, weight, v128.load(series));
      b = madd4(b, weight, v128.load(series, 4));
      c = madd4(c, weight, v128.load(series, 8));
      d = madd4(d, weight, v128.load(series, 12));
      e = madd4(e, weight, v128.load(series, 16));
      f = madd4(f, weight, v128.load(series, 20));
      g = madd4(g, weight, v128.load(series, 24));
      h = madd4(h, weight, v128.load(series, 28));
    }
  }
  v128.store(out, f32x4.add(v128.load(out), totals(a, b, c, d)));
  v128.store(out, f32x4.add(v128.load(out, 16), totals(e, f, g, h)), 16);
}

/** Writes `log₂(stock / half)` and the Hill curve, by the steps of curves.ts. */
export function hillSingles(
  curve: usize,
  logs: usize,
  stock: usize,
  half: f64,
  slope: f64,
  bytes: usize,
): void {
  const perHalf = four(1 / half);
  const floor = leastStock;
  const root = rootHalf;
  const unit = ones;
  const c0 = constant(ATANH, 0);
  const c1 = constant(ATANH, 1);
  const c2 = constant(ATANH, 2);
  for (let i: usize = 0; i < bytes; i += 16) {
    const x = f32x4.pmax(f32x4.mul(v128.load(stock + i), perHalf), floor);
    const whole = i32x4.shr_s(i32x4.sub(x, root), 23);
    const m = i32x4.sub(x, i32x4.shl(whole, 23));
    const s = f32x4.div(f32x4.sub(m, unit), f32x4.add(m, unit));
    const z = f32x4.mul(s, s);
    v128.store(logs + i, madd4(f32x4.convert_i32x4_s(whole), s, madd4(c0, z, madd4(c1, z, c2))));
  }
  const power = four(slope);
  const low = lowest;
  const high = highest;
  const round = rounder;
  const p0 = constant(PADE, 0);
  const p1 = constant(PADE, 1);
  const p2 = constant(PADE, 2);
  for (let i: usize = 0; i < bytes; i += 16) {
    const x = f32x4.pmax(f32x4.pmin(f32x4.mul(power, v128.load(logs + i)), high), low);
    const k = f32x4.add(x, round);
    const r = f32x4.add(x, f32x4.sub(round, k));
    const r2 = f32x4.mul(r, r);
    const even = madd4(p0, p1, r2);
    const odd = f32x4.mul(r, f32x4.add(p2, r2));
    const over = i32x4.add(f32x4.add(even, odd), i32x4.shl(k, 23));
    const h = f32x4.div(over, f32x4.add(over, f32x4.sub(even, odd)));
    v128.store(curve + i, v128.and(h, f32x4.gt(v128.load(stock + i), floor)));
  }
}
