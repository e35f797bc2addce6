// The passes of src/density/rough-passes.ts: those of lagged.ts, in single precision.
// biome-ignore lint/style/useImportType: AssemblyScript has no imports of types alone.
import { chain, parameter, Shape, weigh } from "./shape";
import {
  addEightLags,
  four,
  hillSingles,
  leastStock,
  loadNarrow,
  madd4,
  ones,
  slideSingles,
  storeWide,
  total4,
} from "./singles";

/** The sizes and addresses of one channel's runs over some periods, as that file lists them. */
class Runs {
  regions!: usize;
  periods!: usize;
  /** Of a row, whose periods are padded to a multiple of 4, and of a row of exposure. */
  bytes!: usize;
  line!: usize;
  // These hold singles.
  exposure!: usize;
  usual!: usize;
  money!: usize;
  stock!: usize;
  logs!: usize;
  curve!: usize;
}

function fillUnknown(own: Runs, shape: Shape): void {
  const earlier = <f32>parameter(shape, shape.lastAt);
  for (let g: usize = 0; g < own.regions; g++) {
    const before = earlier * load<f32>(own.usual + g * 4);
    for (let t = own.exposure + g * own.line, end = t + shape.unknown * 4; t < end; t += 4)
      store<f32>(t, before);
  }
}

/** Fills the stock, its logarithm and the curve. */
function saturate(own: Runs, shape: Shape): void {
  const bytes = own.bytes;
  const exposure = own.exposure + (shape.skipped + shape.first) * 4;
  for (let g: usize = 0; g < own.regions; g++) {
    const stock = own.stock + g * bytes;
    slideSingles(stock, exposure + g * own.line, 4, shape.weights + shape.first * 4, bytes, shape.width * 4);
    // No stock has no effect, so the rows' padding stays 0.
    v128.store(stock + own.periods * 4, f32x4.splat(0));
  }
  const half = parameter(shape, shape.halfAt);
  hillSingles(own.curve, own.logs, own.stock, half, parameter(shape, shape.halfAt + 1), own.regions * bytes);
}

/** Writes the effect and its moments. The sums are taken about one of the row's values, so that its variance keeps its digits. */
function writeEffect(out: usize, effect: usize, own: Runs, multiple: usize): void {
  const bytes = own.bytes;
  for (let g: usize = 0; g < own.regions; g++, out += 24) {
    const curve = own.curve + g * bytes;
    const money = own.money + g * bytes;
    const pivot = load<f32>(curve + (own.periods >> 1) * 4);
    const about = four(pivot);
    let sum = f32x4.splat(0);
    let squares = sum;
    let weighted = sum;
    for (let i: usize = 0; i < bytes; i += 16, effect += 32) {
      let h = v128.load(curve + i);
      if (multiple) h = f32x4.mul(h, v128.load(multiple + i));
      storeWide(effect, h);
      const gap = f32x4.sub(h, about);
      sum = f32x4.add(sum, gap);
      squares = madd4(squares, gap, gap);
      weighted = madd4(weighted, h, v128.load(money + i));
    }
    const gaps = total4(sum);
    const whole = gaps + <f64>(bytes >> 2) * pivot;
    store<f64>(out, whole);
    store<f64>(out, total4(squares) + (whole + gaps) * pivot, 8);
    store<f64>(out, total4(weighted), 16);
  }
}

/** Adds each region's money to the third of its moments. */
function addMoney(out: usize, own: Runs, multiple: usize): void {
  for (let g: usize = 0, at: usize = 0; g < own.regions; g++, out += 24) {
    let sum = f32x4.splat(0);
    for (let i: usize = 0; i < own.bytes; i += 16, at += 16) {
      const h = v128.load(own.curve + at);
      sum = madd4(sum, multiple ? f32x4.mul(h, v128.load(multiple + i)) : h, v128.load(own.money + at));
    }
    store<f64>(out, load<f64>(out, 16) + total4(sum), 16);
  }
}

/** As `hillForward`. `before` is 0, or the runs of what is carried in, whose money is negative. */
export function roughForward(out: usize, effect: usize, shape: Shape, own: Runs, before: usize): void {
  const carried = changetype<Runs>(before);
  const multiple = shape.waves ? shape.multiple : 0;
  fillUnknown(own, shape);
  if (before) fillUnknown(carried, shape);
  weigh(shape);
  saturate(own, shape);
  if (before) saturate(carried, shape);
  writeEffect(out, effect, own, multiple);
  if (before) addMoney(out, carried, multiple);
}

/** From the derivative in the stock, which has taken the stock's place. */
function backwardThroughCarry(own: Runs, shape: Shape): void {
  const bytes = own.bytes;
  for (let i: usize = 0, end = min(shape.unknown * 4, bytes); i < end; i += 16) {
    let sum = v128.load(shape.byEarly + i);
    for (let g: usize = 0; g < own.regions; g++)
      sum = madd4(sum, v128.load32_splat(own.usual + g * 4), v128.load(own.stock + g * bytes + i));
    v128.store(shape.byEarly + i, sum);
  }
  const exposure = own.exposure + shape.skipped * 4;
  for (let j = shape.first * 4, end = j + shape.width * 4; j < end; j += 32)
    addEightLags(shape.byTaps + j, exposure + j, own.stock, own.regions, bytes, own.line - bytes);
}

/** Without a `score`, only the money counts. It returns the derivative in the slope. */
function backward(own: Runs, shape: Shape, factors: usize, score: usize): f64 {
  const bytes = own.bytes;
  const multiple = shape.waves ? shape.multiple : 0;
  const byLogMultiple = shape.byLogMultiple;
  const curve = own.curve;
  const money = own.money;
  const logs = own.logs;
  const stock = own.stock;
  const unit = ones;
  const floor = leastStock;
  const power = four(parameter(shape, shape.halfAt + 1));
  let sum = f32x4.splat(0);
  for (let g: usize = 0, at: usize = 0; g < own.regions; g++, factors += 32) {
    const constant = four(load<f64>(factors));
    const ofEffect = four(load<f64>(factors, 8));
    const ofMoney = four(load<f64>(factors, 16));
    const ofScore = four(load<f64>(factors, 24));
    const scores = score + g * own.periods * 8;
    for (let i: usize = 0; i < bytes; i += 16, at += 16) {
      const h = v128.load(curve + at);
      const effect = multiple ? f32x4.mul(h, v128.load(multiple + i)) : h;
      let byEffect = f32x4.mul(ofMoney, v128.load(money + at));
      if (score)
        byEffect = madd4(
          madd4(f32x4.add(constant, byEffect), ofEffect, effect),
          ofScore,
          loadNarrow(scores + 2 * i),
        );
      // A row's padding meets whatever follows its scores.
      const byLog = v128.and(f32x4.mul(effect, byEffect), f32x4.gt(h, f32x4.splat(0)));
      if (multiple) v128.store(byLogMultiple + i, f32x4.add(v128.load(byLogMultiple + i), byLog));
      const byLogit = f32x4.mul(byLog, f32x4.sub(unit, h));
      sum = madd4(sum, byLogit, v128.load(logs + at));
      v128.store(stock + at, f32x4.div(f32x4.mul(power, byLogit), f32x4.pmax(v128.load(stock + at), floor)));
    }
  }
  backwardThroughCarry(own, shape);
  return Math.LN2 * total4(sum);
}

/** Writes the shape's gradient, once after each `roughForward`. */
export function roughBackward(factors: usize, score: usize, shape: Shape, own: Runs, before: usize): void {
  const ofCarried = before ? backward(changetype<Runs>(before), shape, factors, 0) : 0;
  chain(shape, ofCarried + backward(own, shape, factors, score));
}
