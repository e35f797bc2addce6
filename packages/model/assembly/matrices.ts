// A matrix is the address of its first row, and its pitch: the numbers from the start of one row to that of the next.
import { logarithm } from "./curves";
import { madd, splat, storeEight } from "./lanes";
import { addScaled, dot } from "./vectors";

export function dots(
  out: usize,
  a: usize,
  pitchA: usize,
  b: usize,
  pitchB: usize,
  rows: usize,
  n: usize,
): void {
  for (let row: usize = 0; row < rows; row++, a += pitchA * 8, b += pitchB * 8)
    store<f64>(out + row * 8, dot(a, b, n));
}

/** Eight results at a time stay in registers. The last block overlaps the one before it. */
export function combine(
  out: usize,
  weights: usize,
  matrix: usize,
  pitch: usize,
  rows: usize,
  n: usize,
): void {
  const end = weights + rows * 8;
  const step = pitch * 8;
  if (n < 8) {
    for (let i: usize = 0; i < n * 8; i += 8) {
      let sum: f64 = 0;
      for (let w = weights, x = matrix + i; w < end; w += 8, x += step) sum += load<f64>(w) * load<f64>(x);
      store<f64>(out + i, sum);
    }
    return;
  }
  for (let next: usize = 0; next < n; next += 8) {
    const start = min(next, n - 8) * 8;
    let a = splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let w = weights, x = matrix + start; w < end; w += 8, x += step) {
      const weight = v128.load64_splat(w);
      a = madd(a, weight, v128.load(x));
      b = madd(b, weight, v128.load(x, 16));
      c = madd(c, weight, v128.load(x, 32));
      d = madd(d, weight, v128.load(x, 48));
    }
    storeEight(out + start, a, b, c, d);
  }
}

export function mix(
  out: usize,
  pitch: usize,
  factors: usize,
  a: usize,
  pitchA: usize,
  b: usize,
  pitchB: usize,
  rows: usize,
  n: usize,
): void {
  const bytes = n * 8;
  for (; rows > 0; rows--, factors += 24, out += pitch * 8, a += pitchA * 8, b += pitchB * 8) {
    if (load<f64>(factors) === 0 && load<f64>(factors, 8) === 1) {
      addScaled(out, a, load<f64>(factors, 16), b, n);
      continue;
    }
    const constant = v128.load64_splat(factors);
    const ofA = v128.load64_splat(factors, 8);
    const ofB = v128.load64_splat(factors, 16);
    let i: usize = 0;
    for (; i + 16 <= bytes; i += 16)
      v128.store(out + i, madd(madd(constant, ofA, v128.load(a + i)), ofB, v128.load(b + i)));
    if (i < bytes) {
      const last = madd(madd(constant, ofA, v128.load64_zero(a + i)), ofB, v128.load64_zero(b + i));
      v128.store64_lane(out + i, last, 0);
    }
  }
}

/** The least multiple of 8 from `n` up, which is a whole number of `combine`'s blocks. */
function blocks(n: usize): usize {
  return (n + 7) & ~7;
}

/**
 * The steps of src/errors/packed.ts, each as a combination of rows. `work` holds `L⁻¹` and its transpose as squares, and
 * then three rows, all with a pitch of `blocks(n)`. What lies outside the two triangles stays 0.
 */
export function invert(root: usize, weights: usize, work: usize, n: usize): f64 {
  const pitch = blocks(n);
  const line = pitch * 8;
  const lower = work;
  const upper = lower + n * line;
  const factor = upper + n * line;
  const sums = factor + line;
  const diagonal = sums + line;
  for (let i: usize = 0, row = root; i < n; i++, row += i * 8) {
    combine(factor, row, upper, pitch, i, blocks(i));
    const inverse = 1 / Math.sqrt(load<f64>(row + i * 8) - dot(factor, factor, i));
    combine(sums, factor, lower, pitch, i, blocks(i));
    store<f64>(sums + i * 8, -1);
    for (let j: usize = 0; j <= i; j++) {
      const entry = -inverse * load<f64>(sums + j * 8);
      store<f64>(row + j * 8, entry);
      store<f64>(lower + i * line + j * 8, entry);
      store<f64>(upper + j * line + i * 8, entry);
    }
    store<f64>(diagonal + i * 8, inverse);
  }
  logarithm(diagonal, diagonal, n);
  let logDeterminant: f64 = 0;
  for (let i: usize = 0, row = weights; i < n; i++, row += i * 8) {
    combine(sums, upper + i * line + i * 8, lower + i * line, pitch, n - i, blocks(i + 1));
    for (let j: usize = 0; j < i * 8; j += 8) store<f64>(row + j, 2 * load<f64>(sums + j));
    store<f64>(row + i * 8, load<f64>(sums + i * 8));
    logDeterminant += load<f64>(diagonal + i * 8);
  }
  return logDeterminant;
}
