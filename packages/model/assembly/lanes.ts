// Two numbers at a time.

export function splat(x: f64): v128 {
  return f64x2.splat(x);
}

/** `a + b · c`. */
export function madd(a: v128, b: v128, c: v128): v128 {
  return f64x2.add(a, f64x2.mul(b, c));
}

/** `constant + ofA · a + ofB · b + ofC · c`, where `b` and `c` are given by their addresses. */
export function blended(constant: v128, ofA: v128, a: v128, ofB: v128, b: usize, ofC: v128, c: usize): v128 {
  return madd(madd(madd(constant, ofA, a), ofB, v128.load(b)), ofC, v128.load(c));
}

export function storeEight(at: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(at, a);
  v128.store(at, b, 16);
  v128.store(at, c, 32);
  v128.store(at, d, 48);
}

export function total(v: v128): f64 {
  return f64x2.extract_lane(v, 0) + f64x2.extract_lane(v, 1);
}

/** This takes fewer steps than `v128.store64_lane`. */
export function storeApart(first: usize, second: usize, v: v128): void {
  store<f64>(first, f64x2.extract_lane(v, 0));
  store<f64>(second, f64x2.extract_lane(v, 1));
}

/** The bytes that `n` numbers take, padded to an even count. */
export function padded(n: usize): usize {
  return ((n + 1) & ~1) * 8;
}
