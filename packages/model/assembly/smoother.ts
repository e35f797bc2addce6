import { one } from "./curves";
import { madd, splat, storeApart, total } from "./lanes";

/**
 * `Process.solve` of src/errors/process.ts on each row of a matrix, with a row in each lane. The score is worked out on
 * the smoother's way back. It adds up to 0, so its running sums from the end have the squares of those from the start.
 * `work` has room for `4 · n` numbers, and starts with the three sums when it is done.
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
  const bytes = n * 8;
  let allShocks: f64 = 0;
  let allChanges: f64 = 0;
  let allSteps: f64 = 0;
  for (let row: usize = 0; row < rows; row += 2) {
    const first = matrix + row * pitch * 8;
    const second = row + 1 < rows ? first + pitch * 8 : first;
    let z = splat(0);
    let at = work;
    for (let t: usize = 0; t < bytes; t += 8, at += 32) {
      const x = v128.load64_lane(second + t, v128.load64_zero(first + t), 1);
      const g = v128.load64_splat(gain + t);
      z = madd(f64x2.mul(g, x), f64x2.sub(one, g), z);
      v128.store(at, z);
      v128.store(at, x, 16);
    }
    at -= 32;
    let shock = f64x2.mul(splat(kept), f64x2.sub(v128.load(at, 16), z));
    let after = splat(0);
    let running = after;
    let shocks = after;
    let changes = after;
    let steps = after;
    for (let t = bytes - 8; t > 0; t -= 8) {
      at -= 32;
      const p = v128.load64_splat(pull + t - 8);
      z = madd(f64x2.mul(p, v128.load(at)), f64x2.sub(one, p), z);
      const earlier = f64x2.mul(splat(kept), f64x2.sub(v128.load(at, 16), z));
      const change = f64x2.sub(shock, earlier);
      const score = madd(f64x2.mul(splat(own), shock), splat(neighbours), f64x2.sub(change, after));
      storeApart(first + t, second + t, score);
      running = f64x2.add(running, score);
      shocks = madd(shocks, shock, shock);
      changes = madd(changes, change, change);
      steps = madd(steps, running, running);
      shock = earlier;
      after = change;
    }
    const score = f64x2.sub(f64x2.mul(splat(own), shock), f64x2.mul(splat(neighbours), after));
    storeApart(first, second, score);
    // A last row with no partner fills both lanes.
    const share = first === second ? 0.5 : 1;
    allShocks += share * total(madd(shocks, shock, shock));
    allChanges += share * total(changes);
    allSteps += share * total(steps);
  }
  store<f64>(work, allShocks);
  store<f64>(work, allChanges, 8);
  store<f64>(work, allSteps, 16);
}
