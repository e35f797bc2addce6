import { blended, madd, splat, storeEight, total } from "./lanes";

/** Two running sums hide the latency of addition. */
export function dot(a: usize, b: usize, n: usize): f64 {
  const bytes = n * 8;
  let even = splat(0);
  let odd = even;
  let i: usize = 0;
  for (; i + 32 <= bytes; i += 32) {
    even = madd(even, v128.load(a + i), v128.load(b + i));
    odd = madd(odd, v128.load(a + i, 16), v128.load(b + i, 16));
  }
  let sum = total(f64x2.add(even, odd));
  for (; i < bytes; i += 8) sum += load<f64>(a + i) * load<f64>(b + i);
  return sum;
}

export function addScaled(out: usize, a: usize, factor: f64, b: usize, n: usize): void {
  const f = splat(factor);
  let i: usize = 0;
  for (const bytes = n * 8; i + 32 <= bytes; i += 32) {
    v128.store(out + i, madd(v128.load(a + i), f, v128.load(b + i)));
    v128.store(out + i, madd(v128.load(a + i, 16), f, v128.load(b + i, 16)), 16);
  }
  for (; i < n * 8; i += 8) store<f64>(out + i, load<f64>(a + i) + factor * load<f64>(b + i));
}

export function scale(out: usize, constant: f64, factor: f64, a: usize, n: usize): void {
  const c = splat(constant);
  const f = splat(factor);
  let i: usize = 0;
  for (const bytes = n * 8; i + 32 <= bytes; i += 32) {
    v128.store(out + i, madd(c, f, v128.load(a + i)));
    v128.store(out + i, madd(c, f, v128.load(a + i, 16)), 16);
  }
  for (; i < n * 8; i += 8) store<f64>(out + i, constant + factor * load<f64>(a + i));
}

export function multiply(out: usize, a: usize, b: usize, against: usize, n: usize): f64 {
  let sums = splat(0);
  let i: usize = 0;
  for (const bytes = n * 8; i + 32 <= bytes; i += 32) {
    const first = f64x2.mul(v128.load(a + i), v128.load(b + i));
    const second = f64x2.mul(v128.load(a + i, 16), v128.load(b + i, 16));
    sums = f64x2.add(
      sums,
      madd(f64x2.mul(first, v128.load(against + i)), second, v128.load(against + i, 16)),
    );
    v128.store(out + i, first);
    v128.store(out + i, second, 16);
  }
  let sum = total(sums);
  for (; i < n * 8; i += 8) {
    const product = load<f64>(a + i) * load<f64>(b + i);
    sum += product * load<f64>(against + i);
    store<f64>(out + i, product);
  }
  return sum;
}

export function blend(out: usize, factors: usize, a: usize, b: usize, c: usize, n: usize): void {
  const constant = v128.load64_splat(factors);
  const ofA = v128.load64_splat(factors, 8);
  const ofB = v128.load64_splat(factors, 16);
  const ofC = v128.load64_splat(factors, 24);
  for (let i: usize = 0, bytes = n * 8; i < bytes; i += 16)
    v128.store(out + i, blended(constant, ofA, v128.load(a + i), ofB, b + i, ofC, c + i));
}

export function moments(out: usize, a: usize, weights: usize, n: usize): void {
  let sum = splat(0);
  let squares = sum;
  let weighted = sum;
  let i: usize = 0;
  for (const bytes = n * 8; i + 32 <= bytes; i += 32) {
    const first = v128.load(a + i);
    const second = v128.load(a + i, 16);
    sum = f64x2.add(sum, f64x2.add(first, second));
    squares = f64x2.add(squares, madd(f64x2.mul(first, first), second, second));
    weighted = f64x2.add(
      weighted,
      madd(f64x2.mul(first, v128.load(weights + i)), second, v128.load(weights + i, 16)),
    );
  }
  for (; i < n * 8; i += 8) {
    const last = v128.load64_zero(a + i);
    sum = f64x2.add(sum, last);
    squares = madd(squares, last, last);
    weighted = madd(weighted, last, v128.load64_zero(weights + i));
  }
  store<f64>(out, total(sum));
  store<f64>(out, total(squares), 8);
  store<f64>(out, total(weighted), 16);
}

/** `sum + first · a + second · b`, in an order that keeps the chain of additions to `sum` short. */
function twoTaps(sum: v128, first: v128, a: v128, second: v128, b: v128): v128 {
  return f64x2.add(sum, madd(f64x2.mul(first, a), second, b));
}

/**
 * Eight results at a time stay in registers, and the last block overlaps the one before it. Taps that lie two apart
 * meet the same pairs of the series, so they are taken together: first the even ones, then the odd.
 */
export function slide(out: usize, series: usize, taps: usize, n: usize, width: usize): void {
  if (n < 8) {
    for (let i: usize = 0; i < n; i++) store<f64>(out + i * 8, dot(series + i * 8, taps, width));
    return;
  }
  const paired = taps + (width & ~3) * 8;
  for (let next: usize = 0; next < n; next += 8) {
    const start = min(next, n - 8) * 8;
    let a = splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let odd: usize = 0; odd <= 8; odd += 8) {
      for (let tap = taps + odd, x = series + start + odd; tap < paired; tap += 32, x += 32) {
        const first = v128.load64_splat(tap);
        const second = v128.load64_splat(tap, 16);
        const x1 = v128.load(x, 16);
        a = twoTaps(a, first, v128.load(x), second, x1);
        const x2 = v128.load(x, 32);
        b = twoTaps(b, first, x1, second, x2);
        const x3 = v128.load(x, 48);
        c = twoTaps(c, first, x2, second, x3);
        d = twoTaps(d, first, x3, second, v128.load(x, 64));
      }
    }
    for (let tap = paired, x = series + start + paired - taps; tap < taps + width * 8; tap += 8, x += 8) {
      const only = v128.load64_splat(tap);
      a = madd(a, only, v128.load(x));
      b = madd(b, only, v128.load(x, 16));
      c = madd(c, only, v128.load(x, 32));
      d = madd(d, only, v128.load(x, 48));
    }
    storeEight(out + start, a, b, c, d);
  }
}
