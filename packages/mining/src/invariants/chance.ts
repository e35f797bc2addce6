// Evidence that a relation is no accident, in bits: luck would give `b` bits with a chance of 2⁻ᵇ.
import { ABSENT, everyPair, isList, type Slack } from "./laws.ts";
import { median, type Variable } from "./variables.ts";

/** Calls `visit` on each pair of elements that a law would compare. */
function forPairs(a: Variable, b: Variable, visit: (x: unknown, y: unknown, call: number) => void): void {
  a.values.forEach((value, call) => {
    everyPair(value, b.values[call], (x, y) => {
      visit(x, y, call);
      return true;
    });
  });
}

/**
 * If the two were unrelated, the test would pass as often, `q`, on values from different calls. It would then pass
 * on all `n` calls with the chance `qⁿ`.
 */
export function beyondShuffling(a: Variable, b: Variable, test: (x: unknown, y: unknown) => boolean): number {
  const [xs, ys, calls]: [unknown[], unknown[], Set<number>] = [[], [], new Set()];
  forPairs(a, b, (x, y, call) => {
    xs.push(x);
    ys.push(y);
    calls.add(call);
  });
  const half = xs.length >> 1;
  const passed = xs.filter((x, i) => test(x, ys[(i + half) % ys.length])).length;
  // Elements of one call are not independent, so a long list earns no finer an estimate than its calls do.
  return -calls.size * Math.log2(Math.max((passed + 1) / (xs.length + 1), 1 / (calls.size + 1)));
}

/** How near a call must come to count as pressing on a limit, as a share of the median distance. */
const NEAR = 1 / 4;

/**
 * A law is a wall that calls press against; an accident is a tail that has not been crossed yet. With no wall, a call
 * that comes near `low = high` is about as likely to land on either side, so each that stays inside is one bit.
 */
export function pressure(low: Variable, high: Variable, { atol = 0, rtol = 0 }: Slack): number {
  const limit = [low, high].find(({ role }) => role === "constant");
  const nearest = new Map<number, number>();
  forPairs(low, high, (x, y, call) => {
    const [a, b] = [x as number, y as number];
    const scale = Math.abs(a) + Math.abs(b);
    // 0 ≤ 0 would press on every ordering of variables that vanish together.
    if (!(scale < Infinity) || (!limit && scale <= atol)) return;
    const distance = b - a <= rtol * scale ? 0 : (b - a) / (limit ? 1 : scale);
    nearest.set(call, Math.min(distance, nearest.get(call) ?? Infinity));
  });
  const distances = [...nearest.values()];
  // Values that press on 0 do not press on −1, however far the rest of them lie.
  const reach = Math.abs(Number(limit?.name)) || Infinity;
  const near = NEAR * Math.min(reach, median(distances.filter((distance) => distance > 0)));
  return distances.filter((distance) => distance <= near).length;
}

/** `k` distinct values in a random order are sorted with the chance `1/k!`. */
export function beyondArranging(value: unknown): number {
  if (!isList(value)) return 0;
  if (value.some(isList)) return value.reduce((bits: number, list) => bits + beyondArranging(list), 0);
  const distinct = [...new Set(value)].filter((item) => item !== ABSENT);
  return distinct.reduce((bits: number, _, k) => bits + Math.log2(k + 1), 0);
}
