// AssemblyScript: the SIMD twin of src/kernel/plain.ts, for geometric adstock and a Hill slope of 1.
// src/kernel/simd.ts lays out the memory. Series are padded to an even length, and channels to an even count.

let regions: usize = 0;
let channels: usize = 0;
let periods: usize = 0;
let maxLag: usize = 0;
let sharedTerms: usize = 0;
let terms: usize = 0;
/** The bytes of one padded series. */
let stride: usize = 0;

export function setSizes(G: usize, C: usize, T: usize, L: usize, shared: usize, J: usize): void {
  regions = G;
  channels = C;
  periods = T;
  maxLag = L;
  sharedTerms = shared;
  terms = J;
  stride = (T + (T & 1)) * 8;
}

function total(v: v128): f64 {
  return f64x2.extract_lane(v, 0) + f64x2.extract_lane(v, 1);
}

function storeApart(first: usize, second: usize, v: v128): void {
  v128.store64_lane(first, v, 0);
  v128.store64_lane(second, v, 1);
}

/** Two running sums hide the latency of addition. */
function dot(a: usize, b: usize, bytes: usize): f64 {
  let even = f64x2.splat(0);
  let odd = even;
  let i: usize = 0;
  for (; i + 32 <= bytes; i += 32) {
    even = f64x2.add(even, f64x2.mul(v128.load(a + i), v128.load(b + i)));
    odd = f64x2.add(odd, f64x2.mul(v128.load(a + i, 16), v128.load(b + i, 16)));
  }
  if (i < bytes) even = f64x2.add(even, f64x2.mul(v128.load(a + i), v128.load(b + i)));
  return total(f64x2.add(even, odd));
}

/** `to = from − factor · series`. */
function subtract(to: usize, from: usize, factor: f64, series: usize, bytes: usize): void {
  const scale = f64x2.splat(factor);
  for (let i: usize = 0; i < bytes; i += 16) {
    v128.store(to + i, f64x2.sub(v128.load(from + i), f64x2.mul(scale, v128.load(series + i))));
  }
}

/** Takes `count` series from `from`, two to a pass. Series and factors each lie at even steps in memory. */
function subtractAll(to: usize, from: usize, count: usize, series: usize, factors: usize, step: usize): void {
  const bytes = stride;
  for (; count >= 2; count -= 2, series += 2 * bytes, factors += 2 * step, from = to) {
    const first = v128.load64_splat(factors);
    const second = v128.load64_splat(factors + step);
    const next = series + bytes;
    for (let i: usize = 0; i < bytes; i += 16) {
      const both = f64x2.add(f64x2.mul(first, v128.load(series + i)), f64x2.mul(second, v128.load(next + i)));
      v128.store(to + i, f64x2.sub(v128.load(from + i), both));
    }
  }
  if (count) subtract(to, from, load<f64>(factors), series, bytes);
}

/**
 * Adstock and Hill, with one channel in each lane. `exposure` interleaves the pair and starts with `maxLag + 1`
 * zeros; a negative cell marks a period with no exposure in reach, which resets the recursion. `constants` holds
 * decay, decay^(L+1), its derivative, and the scaled `half`, each for all channels. `slopes` gets ∂h/∂decay over
 * that `half`.
 */
export function transform(
  exposure: usize,
  money: usize,
  constants: usize,
  hill: usize,
  slopes: usize,
  moments: usize,
): void {
  const bytes = stride;
  const row = (channels + (channels & 1)) * 8;
  const lead = (maxLag + 1) * 16;
  const end = periods * 8;
  const plane = channels * regions * 8;
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  for (let g: usize = 0; g < regions; g++) {
    const m = money + g * bytes;
    for (let c: usize = 0; c < channels; c += 2) {
      const decay = v128.load(constants + c * 8);
      const leaving = v128.load(constants + row + c * 8);
      const leavingSlope = v128.load(constants + 2 * row + c * 8);
      const half = v128.load(constants + 3 * row + c * 8);
      const at = (g * (row >> 3) + c) * bytes;
      let a = zero;
      let da = zero;
      let weighted = zero;
      let sum = zero;
      let squares = zero;
      for (let t: usize = 0; t < end; t += 8, exposure += 16) {
        const x = v128.load(exposure + lead);
        const old = v128.load(exposure);
        const lit = f64x2.ge(x, zero);
        da = v128.and(f64x2.add(f64x2.sub(a, f64x2.mul(leavingSlope, old)), f64x2.mul(decay, da)), lit);
        a = v128.and(f64x2.add(f64x2.sub(x, f64x2.mul(leaving, old)), f64x2.mul(decay, a)), lit);
        const inverse = f64x2.div(one, f64x2.add(a, half));
        const h = f64x2.mul(a, inverse);
        storeApart(hill + at + t, hill + at + bytes + t, h);
        storeApart(slopes + at + t, slopes + at + bytes + t, f64x2.mul(f64x2.mul(da, inverse), inverse));
        weighted = f64x2.add(weighted, f64x2.mul(h, v128.load64_splat(m + t)));
        sum = f64x2.add(sum, h);
        squares = f64x2.add(squares, f64x2.mul(h, h));
      }
      exposure += lead;
      // The padding lane of an odd last channel is written first, and then overwritten.
      const first = moments + (c * regions + g) * 8;
      const second = c + 1 < channels ? first + regions * 8 : first;
      v128.store64_lane(second, weighted, 1);
      v128.store64_lane(second + plane, sum, 1);
      v128.store64_lane(second + 2 * plane, squares, 1);
      v128.store64_lane(first, weighted, 0);
      v128.store64_lane(first + plane, sum, 0);
      v128.store64_lane(first + 2 * plane, squares, 0);
    }
  }
}

function series(g: usize, c: usize): usize {
  return (g * (channels + (channels & 1)) + c) * stride;
}

/** `columns` is the series of ones, then the shared terms, then the other terms region by region. */
function column(columns: usize, g: usize, j: usize): usize {
  return columns + (1 + j + (j < sharedTerms ? 0 : g * (terms - sharedTerms))) * stride;
}

export function project(
  y: usize,
  hill: usize,
  beta: usize,
  columns: usize,
  residual: usize,
  scratch: usize,
  regionSums: usize,
  termSums: usize,
): void {
  const bytes = stride;
  memory.fill(termSums, 0, terms * 8);
  memory.fill(scratch, 0, bytes);
  for (let g: usize = 0; g < regions; g++) {
    const r = residual + g * bytes;
    subtractAll(r, y + g * bytes, channels, hill + series(g, 0), beta + g * 8, regions * 8);
    store<f64>(regionSums + g * 8, dot(r, columns, bytes));
    subtract(scratch, scratch, -1, r, bytes);
    for (let j = sharedTerms; j < terms; j++) {
      store<f64>(termSums + j * 8, load<f64>(termSums + j * 8) + dot(r, column(columns, g, j), bytes));
    }
  }
  for (let j: usize = 0; j < sharedTerms; j++) {
    store<f64>(termSums + j * 8, dot(scratch, column(columns, 0, j), bytes));
  }
}

export function correlate(
  hill: usize,
  columns: usize,
  residual: usize,
  scratch: usize,
  level: usize,
  gamma: usize,
  overlaps: usize,
): f64 {
  const bytes = stride;
  memory.fill(scratch, 0, bytes);
  subtractAll(scratch, scratch, sharedTerms, column(columns, 0, 0), gamma, 8);
  let squares: f64 = 0;
  for (let g: usize = 0; g < regions; g++) {
    const e = residual + g * bytes;
    const height = v128.load64_splat(level + g * 8);
    for (let i: usize = 0; i < bytes; i += 16) {
      const rest = f64x2.add(v128.load(e + i), v128.load(scratch + i));
      v128.store(e + i, f64x2.sub(rest, f64x2.mul(height, v128.load(columns + i))));
    }
    subtractAll(e, e, terms - sharedTerms, column(columns, g, sharedTerms), gamma + sharedTerms * 8, 8);
    squares += dot(e, e, bytes);
    for (let c: usize = 0; c < channels; c++) {
      store<f64>(overlaps + (c * regions + g) * 8, dot(e, hill + series(g, c), bytes));
    }
  }
  return squares;
}

/** `sums` gets, for each channel, Σ adjoint · slopes and Σ adjoint · h(1 − h). */
export function backpropagate(
  money: usize,
  hill: usize,
  slopes: usize,
  residual: usize,
  adjoint: usize,
  sums: usize,
): void {
  const bytes = stride;
  const one = f64x2.splat(1);
  for (let g: usize = 0; g < regions; g++) {
    const e = residual + g * bytes;
    const m = money + g * bytes;
    for (let c: usize = 0; c < channels; c++) {
      const factors = adjoint + (c * regions + g) * 32;
      const ofResidual = v128.load64_splat(factors);
      const ofMoney = v128.load64_splat(factors, 8);
      const ofHill = v128.load64_splat(factors, 16);
      const constant = v128.load64_splat(factors, 24);
      const hs = hill + series(g, c);
      const ds = slopes + series(g, c);
      let byDecay = f64x2.splat(0);
      let byHalf = byDecay;
      for (let t: usize = 0; t < bytes; t += 16) {
        const h = v128.load(hs + t);
        const w = f64x2.add(
          f64x2.add(f64x2.mul(ofResidual, v128.load(e + t)), f64x2.mul(ofMoney, v128.load(m + t))),
          f64x2.add(f64x2.mul(ofHill, h), constant),
        );
        byDecay = f64x2.add(byDecay, f64x2.mul(w, v128.load(ds + t)));
        byHalf = f64x2.add(byHalf, f64x2.mul(w, f64x2.mul(h, f64x2.sub(one, h))));
      }
      const out = sums + c * 16;
      store<f64>(out, (g ? load<f64>(out) : 0) + total(byDecay));
      store<f64>(out, (g ? load<f64>(out, 8) : 0) + total(byHalf), 8);
    }
  }
}
