import { one } from "./curves";
import { madd, splat, storeApart, total } from "./lanes";

function swapped(v: v128): v128 {
  return f64x2.shuffle(v, v, 1, 0);
}

/** `a`, moved by a `share` of the way to `b`. The result waits on `a` for only two steps. */
function towards(a: v128, share: v128, b: v128): v128 {
  return madd(f64x2.mul(share, b), f64x2.sub(one, share), a);
}

/** Filters from both ends of a row towards its middle. `work` gets each step's two means, and then its two values. */
function filter(first: usize, last: usize, bytes: usize, gain: usize, work: usize): v128 {
  let z = splat(0);
  for (let t: usize = 0; t < bytes; t += 8, work += 32) {
    const x = v128.load64_lane(last - t, v128.load64_zero(first + t), 1);
    z = towards(z, v128.load64_splat(gain + t), x);
    v128.store(work, z);
    v128.store(work, x, 16);
  }
  return z;
}

/**
 * `Process.solve` of src/errors/process.ts on each row of a matrix. The process is the same backwards, so each lane takes
 * half of a row, and the score is worked out on the smoother's way back from the middle. `work` has room for `4 · n`
 * numbers, and starts with the three sums when it is done.
 */
export function smooth(
  matrix: usize,
  pitch: usize,
  rows: usize,
  n: usize,
  gain: usize,
  pull: usize,
  work: usize,
  kept: f64,
  own: f64,
  neighbours: f64,
): void {
  const bytes = (n >> 1) * 8;
  const keep = splat(kept);
  const ofOwn = splat(own);
  const ofNeighbours = splat(neighbours);
  const half = splat(0.5);
  const innermost = v128.load64_splat(pull + bytes - 8);
  // The halves of an even row share the step between them.
  const ofInnermost = n & 1 ? one : half;
  let shocks = splat(0);
  let changes = shocks;
  let steps = shocks;
  for (let first = matrix; rows > 0; rows--, first += pitch * 8) {
    const last = first + (n - 1) * 8;
    let z = filter(first, last, bytes, gain, work);
    let at = work + 4 * bytes - 32;
    let shock: v128;
    let after: v128;
    if (n & 1) {
      const x = v128.load64_splat(first + bytes);
      const g = v128.load64_splat(gain + bytes);
      const seen = towards(z, g, x);
      const both = f64x2.sub(f64x2.add(seen, swapped(seen)), f64x2.mul(g, x));
      const middle = f64x2.div(both, f64x2.sub(f64x2.add(one, one), g));
      const central = f64x2.mul(keep, f64x2.sub(x, middle));
      z = towards(middle, innermost, z);
      shock = f64x2.mul(keep, f64x2.sub(v128.load(at, 16), z));
      after = f64x2.sub(central, shock);
      store<f64>(first + bytes, own * f64x2.extract_lane(central, 0) + neighbours * total(after));
      shocks = madd(shocks, half, f64x2.mul(central, central));
    } else {
      const rest = f64x2.sub(one, innermost);
      z = towards(z, f64x2.div(rest, f64x2.add(one, rest)), swapped(z));
      shock = f64x2.mul(keep, f64x2.sub(v128.load(at, 16), z));
      after = f64x2.sub(swapped(shock), shock);
    }
    changes = madd(changes, ofInnermost, f64x2.mul(after, after));
    let running = splat(0);
    let runs = running;
    for (let t = bytes - 8; t > 0; t -= 8) {
      at -= 32;
      z = towards(z, v128.load64_splat(pull + t - 8), v128.load(at));
      const earlier = f64x2.mul(keep, f64x2.sub(v128.load(at, 16), z));
      const change = f64x2.sub(shock, earlier);
      const score = madd(f64x2.mul(ofOwn, shock), ofNeighbours, f64x2.sub(change, after));
      storeApart(first + t, last - t, score);
      running = f64x2.add(running, score);
      runs = f64x2.add(runs, running);
      shocks = madd(shocks, shock, shock);
      changes = madd(changes, change, change);
      steps = madd(steps, running, running);
      shock = earlier;
      after = change;
    }
    const score = f64x2.sub(f64x2.mul(ofOwn, shock), f64x2.mul(ofNeighbours, after));
    storeApart(first, last, score);
    shocks = madd(shocks, shock, shock);
    // A step is the sum of the scores from its end of the row, which is the half's whole sum less `running`.
    const whole = f64x2.add(running, score);
    const count = f64x2.add(splat(<f64>((n >> 1) - 1)), ofInnermost);
    steps = madd(steps, whole, f64x2.sub(f64x2.mul(count, whole), f64x2.add(runs, runs)));
  }
  store<f64>(work, total(shocks));
  store<f64>(work, total(changes), 8);
  store<f64>(work, total(steps), 16);
}
