// The passes of src/density/rough-passes.ts: those of lagged.ts, in single precision.
import {
  four,
  hillSingles,
  leastStock,
  loadNarrow,
  madd4,
  ones,
  sixLags,
  slideSingles,
  storeWide,
  total4,
} from "./singles";

/** The addresses and sizes of one channel, as that file lists them. */
class Layout {
  regions!: usize;
  periods!: usize;
  /** The periods, padded to a multiple of 4. */
  pitch!: usize;
  maxLag!: usize;
  unknown!: usize;
  // These hold singles.
  exposure!: usize;
  money!: usize;
  stock!: usize;
  logs!: usize;
  curve!: usize;
  ownMultiple!: usize;
  work!: usize;
  // These hold doubles.
  usual!: usize;
  effect!: usize;
  /** 0 for an effect that does not vary. */
  multiple!: usize;
  byLogMultiple!: usize;
  taps!: usize;
  byTaps!: usize;
  byEarly!: usize;
}

function narrow(out: usize, doubles: usize, n: usize): void {
  for (let i: usize = 0; i < n; i++) store<f32>(out + i * 4, <f32>load<f64>(doubles + i * 8));
}

function widen(out: usize, singles: usize, n: usize): void {
  for (let i: usize = 0; i < n; i++) store<f64>(out + i * 8, <f64>load<f32>(singles + i * 4));
}

function carry(own: Layout, first: usize, width: usize, earlier: f64): void {
  const bytes = own.pitch * 4;
  const line = own.maxLag * 4 + bytes;
  for (let g: usize = 0; g < own.regions; g++) {
    const before = <f32>(earlier * load<f64>(own.usual + g * 8));
    for (let t = own.exposure + g * line, end = t + own.unknown * 4; t < end; t += 4) store<f32>(t, before);
  }
  narrow(own.work, own.taps + first * 8, width);
  for (let g: usize = 0; g < own.regions; g++) {
    const stock = own.stock + g * bytes;
    slideSingles(stock, own.exposure + g * line + first * 4, own.work, bytes, width * 4);
    // No stock has no effect, so the rows' padding stays 0.
    v128.store(stock + own.periods * 4, f32x4.splat(0));
  }
}

/** As `hillForward`. The sums are taken about one of the row's values, so that its variance keeps its digits. */
export function roughForward(
  out: usize,
  layout: usize,
  first: usize,
  width: usize,
  half: f64,
  slope: f64,
  earlier: f64,
): void {
  const own = changetype<Layout>(layout);
  const bytes = own.pitch * 4;
  const multiple = own.multiple ? own.ownMultiple : 0;
  carry(own, first, width, earlier);
  hillSingles(own.curve, own.logs, own.stock, half, slope, own.regions * bytes);
  if (multiple) narrow(multiple, own.multiple, own.periods);
  for (let g: usize = 0, effect = own.effect; g < own.regions; g++, out += 24) {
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
    const whole = gaps + <f64>own.pitch * pivot;
    store<f64>(out, whole);
    store<f64>(out, total4(squares) + (whole + gaps) * pivot, 8);
    store<f64>(out, total4(weighted), 16);
  }
}

/** From the derivative in the stock, which has taken the stock's place. */
function backwardThroughCarry(own: Layout, first: usize, width: usize): void {
  const bytes = own.pitch * 4;
  const sums = own.work;
  const early = min(own.unknown, own.periods);
  for (let i: usize = 0; i < early * 4; i += 16) {
    let sum = f32x4.splat(0);
    for (let g: usize = 0; g < own.regions; g++)
      sum = madd4(sum, four(load<f64>(own.usual + g * 8)), v128.load(own.stock + g * bytes + i));
    v128.store(sums + i, sum);
  }
  widen(own.byEarly, sums, early);
  for (let j: usize = 0; j < width; j += 6)
    sixLags(sums + j * 8, own.exposure + (first + j) * 4, own.stock, own.regions, bytes, own.maxLag * 4);
  for (let j: usize = 0; j <= own.maxLag; j++)
    store<f64>(own.byTaps + j * 8, j - first < width ? load<f64>(sums + (j - first) * 8) : 0);
}

/** As `hillBackward`, once after each `roughForward`. */
export function roughBackward(
  layout: usize,
  factors: usize,
  score: usize,
  first: usize,
  width: usize,
  slope: f64,
): f64 {
  const own = changetype<Layout>(layout);
  const bytes = own.pitch * 4;
  const multiple = own.multiple ? own.ownMultiple : 0;
  const byLogMultiple = own.work;
  const curve = own.curve;
  const money = own.money;
  const logs = own.logs;
  const stock = own.stock;
  const unit = ones;
  const floor = leastStock;
  const power = four(slope);
  let sum = f32x4.splat(0);
  for (let g: usize = 0, at: usize = 0; g < own.regions; g++, factors += 32, score += own.periods * 8) {
    const constant = four(load<f64>(factors));
    const ofEffect = four(load<f64>(factors, 8));
    const ofMoney = four(load<f64>(factors, 16));
    const ofScore = four(load<f64>(factors, 24));
    for (let i: usize = 0; i < bytes; i += 16, at += 16) {
      const h = v128.load(curve + at);
      const effect = multiple ? f32x4.mul(h, v128.load(multiple + i)) : h;
      const given = madd4(madd4(constant, ofEffect, effect), ofMoney, v128.load(money + at));
      const byEffect = madd4(given, ofScore, loadNarrow(score + 2 * i));
      // A row's padding meets whatever follows its scores.
      const byLog = v128.and(f32x4.mul(effect, byEffect), f32x4.gt(h, f32x4.splat(0)));
      if (multiple) v128.store(byLogMultiple + i, g ? f32x4.add(v128.load(byLogMultiple + i), byLog) : byLog);
      const byLogit = f32x4.mul(byLog, f32x4.sub(unit, h));
      sum = madd4(sum, byLogit, v128.load(logs + at));
      v128.store(stock + at, f32x4.div(f32x4.mul(power, byLogit), f32x4.pmax(v128.load(stock + at), floor)));
    }
  }
  if (multiple) widen(own.byLogMultiple, byLogMultiple, own.periods);
  backwardThroughCarry(own, first, width);
  return Math.LN2 * total4(sum);
}
