// A channel's lag weights and its change over time, in single precision: the twins of src/media's, for rough.ts.
import { four, madd4, ones, powerOfTwo, slideSingles, total4 } from "./singles";

const DELAYED = 1;
const WEIBULL = 2;
/** The lags at either end are left out while they move the curve by less than about 2 to this power. */
const NEGLIGIBLE: f64 = -17;

/** What a channel's runs share, as src/density/rough-passes.ts lists it. Taps go from the longest lag to the shortest. */
export class Shape {
  kind!: usize;
  taps!: usize;
  /** The places at the start of an exposure that the channel's own longest lag does not reach. */
  skipped!: usize;
  unknown!: usize;
  /** The places of `half` and of the last parameter, and how many waves follow the slope and `variation`. */
  halfAt!: usize;
  lastAt!: usize;
  waves!: usize;
  /** Of a wave's row, which is a multiple of 128. */
  waveBytes!: usize;
  /** Set by `weigh`: the taps that count. */
  first!: usize;
  width!: usize;
  // These hold doubles.
  values!: usize;
  gradient!: usize;
  // These hold singles. Past the last tap the lags are negative, and `logEnds`, which is `log₂(lag + 1)`, is very low.
  lags!: usize;
  logEnds!: usize;
  weights!: usize;
  byDecay!: usize;
  byOther!: usize;
  byTaps!: usize;
  byEarly!: usize;
  table!: usize;
  multiple!: usize;
  byLogMultiple!: usize;
  work!: usize;
}

export function parameter(shape: Shape, place: usize): f64 {
  return load<f64>(shape.values + place * 8);
}

function setGradient(shape: Shape, place: usize, to: f64): void {
  store<f64>(shape.gradient + place * 8, to);
}

/** Weights that go as `decay` to the lag, or to its squared distance from the delay. */
function powers(shape: Shape, bytes: usize): void {
  const decay = parameter(shape, 0);
  const squared = shape.kind === DELAYED;
  const delay = squared ? parameter(shape, 1) : 0;
  const logDecay = Math.log(decay);
  const peak = four(delay);
  const least = four((nearest(delay) - delay) * (nearest(delay) - delay));
  const perPower = four(logDecay * Math.LOG2E);
  const perDecay = four(1 / decay);
  const perGap = four(-2 * logDecay);
  const zero = f32x4.splat(0);
  for (let i: usize = 0; i < bytes; i += 16) {
    const lag = v128.load(shape.lags + i);
    const gap = f32x4.sub(lag, peak);
    const power = squared ? f32x4.sub(f32x4.mul(gap, gap), least) : lag;
    const weight = v128.and(powerOfTwo(f32x4.mul(power, perPower), zero), f32x4.ge(lag, zero));
    v128.store(shape.weights + i, weight);
    v128.store(shape.byDecay + i, f32x4.mul(f32x4.mul(weight, power), perDecay));
    v128.store(shape.byOther + i, f32x4.mul(f32x4.mul(weight, gap), perGap));
  }
}

/** Each number gives way to the next one less itself. */
function differences(at: usize, bytes: usize): void {
  let own = v128.load(at);
  for (const end = at + bytes; at < end; at += 16) {
    const next = v128.load(at, 16);
    v128.store(at, f32x4.sub(f32x4.shuffle(own, next, 1, 2, 3, 4), own));
    own = next;
  }
}

/** The differences of the share that is left after each lag. */
function weibull(shape: Shape, bytes: usize): void {
  const decay = parameter(shape, 0);
  const lagShape = parameter(shape, 1);
  const rate = -Math.log(decay);
  const logRate = four(Math.log(rate) * Math.LOG2E);
  const power = four(lagShape);
  const most = four(40);
  const zero = f32x4.splat(0);
  for (let i: usize = 0; i <= bytes; i += 16) {
    const log = f32x4.add(logRate, v128.load(shape.logEnds + i));
    v128.store(shape.byOther + i, log);
    v128.store(shape.byDecay + i, f32x4.pmin(powerOfTwo(f32x4.mul(power, log), zero), most));
  }
  // Where most is still left after the longest lag, the shares keep their digits only with 1 taken from them.
  const less = load<f32>(shape.byDecay) < 1 ? ones : zero;
  const perHazard = four(-Math.LOG2E);
  const perDecay = four(lagShape / (rate * decay));
  const perLog = four(-Math.LN2);
  for (let i: usize = 0; i <= bytes; i += 16) {
    const hazard = v128.load(shape.byDecay + i);
    const left = powerOfTwo(f32x4.mul(hazard, perHazard), less);
    const fall = f32x4.mul(f32x4.add(left, less), hazard);
    v128.store(shape.weights + i, left);
    v128.store(shape.byDecay + i, f32x4.mul(fall, perDecay));
    v128.store(shape.byOther + i, f32x4.mul(f32x4.mul(fall, perLog), v128.load(shape.byOther + i)));
  }
  differences(shape.weights, bytes);
  differences(shape.byDecay, bytes);
  differences(shape.byOther, bytes);
}

function tapBytes(shape: Shape): usize {
  return ((shape.taps + 3) & ~3) * 4;
}

/** Sets the weights, which add up to 1, the taps that count, and any multiple. It clears what the runs add to. */
export function weigh(shape: Shape): void {
  const bytes = tapBytes(shape);
  const weights = shape.weights;
  if (shape.kind === WEIBULL) weibull(shape, bytes);
  else powers(shape, bytes);
  const zero = f32x4.splat(0);
  let total = zero;
  for (let i: usize = 0; i < bytes; i += 16) total = f32x4.add(total, v128.load(weights + i));
  const share = four(1 / total4(total));
  for (let i: usize = 0; i < bytes; i += 16) {
    v128.store(weights + i, f32x4.mul(share, v128.load(weights + i)));
    v128.store(shape.byDecay + i, f32x4.mul(share, v128.load(shape.byDecay + i)));
    v128.store(shape.byOther + i, f32x4.mul(share, v128.load(shape.byOther + i)));
    v128.store(shape.byTaps + i, zero);
  }
  for (let i: usize = 0; i < shape.unknown * 4; i += 16) v128.store(shape.byEarly + i, zero);

  // Under a slope below 1, a small stock has an effect of its own size to that power.
  const exponent = max(NEGLIGIBLE / min(parameter(shape, shape.halfAt + 1), 1), -50);
  const least = reinterpret<f32>((127 + <i32>exponent) << 23);
  let first: usize = 0;
  let last = shape.taps - 1;
  while (first < last && load<f32>(weights + first * 4) < least) first++;
  while (last > first && load<f32>(weights + last * 4) < least) last--;
  shape.first = first;
  shape.width = last - first + 1;
  if (shape.waves) stretch(shape);
}

function stretch(shape: Shape): void {
  const multiple = shape.multiple;
  const bytes = shape.waveBytes;
  const zero = f32x4.splat(0);
  for (let k: usize = 0; k < shape.waves; k++)
    store<f32>(shape.work + k * 4, <f32>(Math.LOG2E * parameter(shape, shape.halfAt + 3 + k)));
  slideSingles(multiple, shape.table, bytes, shape.work, bytes, shape.waves * 4);
  for (let i: usize = 0; i < bytes; i += 16) {
    v128.store(multiple + i, powerOfTwo(v128.load(multiple + i), zero));
    v128.store(shape.byLogMultiple + i, zero);
  }
}

function dotSingles(a: usize, b: usize, bytes: usize): f64 {
  let even = f32x4.splat(0);
  let odd = even;
  for (const end = a + bytes; a < end; a += 32, b += 32) {
    even = madd4(even, v128.load(a), v128.load(b));
    odd = madd4(odd, v128.load(a, 16), v128.load(b, 16));
  }
  return total4(f32x4.add(even, odd));
}

/** The unknown exposure reaches the stock of period `t` through the oldest `unknown − t` lags. */
function byEarlier(shape: Shape): f64 {
  let sum: f32 = 0;
  let reach: f32 = 0;
  for (let t = <isize>(shape.unknown - shape.skipped) - 1, tap = shape.weights; t >= 0; t--, tap += 4) {
    reach += load<f32>(tap);
    sum += reach * load<f32>(shape.byEarly + t * 4);
  }
  return sum;
}

/** Writes the gradient in the values, from what the runs have added up. */
export function chain(shape: Shape, bySlope: f64): void {
  const bytes = tapBytes(shape);
  let sum = f32x4.splat(0);
  let ofDecay = sum;
  let ofOther = sum;
  for (let i: usize = 0; i < bytes; i += 16)
    sum = madd4(sum, v128.load(shape.byTaps + i), v128.load(shape.weights + i));
  // Multiplying `half` is dividing the stock, and so is multiplying the weights' total.
  const byLogStock = total4(sum);
  const common = four(byLogStock);
  for (let i: usize = 0; i < bytes; i += 16) {
    const own = f32x4.sub(v128.load(shape.byTaps + i), common);
    ofDecay = madd4(ofDecay, own, v128.load(shape.byDecay + i));
    ofOther = madd4(ofOther, own, v128.load(shape.byOther + i));
  }
  const halfAt = shape.halfAt;
  setGradient(shape, 0, total4(ofDecay));
  if (halfAt > 1) setGradient(shape, 1, total4(ofOther));
  setGradient(shape, halfAt, -byLogStock / parameter(shape, halfAt));
  setGradient(shape, halfAt + 1, bySlope);
  for (let k: usize = 0, row = shape.table; k < shape.waves; k++, row += shape.waveBytes)
    setGradient(shape, halfAt + 3 + k, dotSingles(row, shape.byLogMultiple, shape.waveBytes));
  if (shape.unknown) setGradient(shape, shape.lastAt, byEarlier(shape));
}
