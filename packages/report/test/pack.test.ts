import { expect, test } from "vitest";
import { packResponse } from "../src/page/pack.ts";
import { unpackResponse } from "../src/page/unpack.ts";

const window = { start: "2024-01-01", end: "2024-12-29", periods: 52 };

/** Hill curves whose height, half point and slope differ from draw to draw. */
function hillCurve(channel, draws, height = 1e6) {
  const knots = Float64Array.from({ length: 20 }, (_, k) => 1e4 * k * k);
  const table = (at) =>
    Float64Array.from({ length: draws * 20 }, (_, i) => {
      const d = Math.floor(i / 20);
      const [half, n] = [3e5 * Math.exp(Math.sin(2 * d)), 1.5 + 0.4 * Math.sin(3 * d)];
      return height * Math.exp(Math.sin(d)) * at(knots[i % 20] / half, n, half);
    });
  const values = table((x, n) => x ** n / (1 + x ** n));
  const slopes = table((x, n, half) => (n * x ** (n - 1)) / (1 + x ** n) ** 2 / half);
  return { channel, current: 3e5, observedMax: 5e5, knots, values, slopes };
}

const column = (table, k) => table.filter((_, i) => i % 20 === k);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const roundTrip = (response) => unpackResponse(JSON.parse(JSON.stringify(packResponse(response))));

test("draws come back to four digits and their mean to rounding, in a fraction of the bytes", () => {
  const response = { draws: 2000, window, curves: [hillCurve("tv", 2000)] };
  const [before, after] = [response.curves[0], roundTrip(response).curves[0]];
  expect(after).toMatchObject({ channel: "tv", current: 3e5, observedMax: 5e5, knots: before.knots });
  for (const key of ["values", "slopes"]) {
    for (let k = 0; k < 20; k++) {
      const [exact, kept] = [column(before[key], k), column(after[key], k)];
      const size = Math.sqrt(mean(exact.map((value) => value * value)));
      // 1e-4 is left outside the shapes, and rounding the weights to 16 bits adds less than as much again.
      expect(Math.max(...exact.map((value, d) => Math.abs(value - kept[d])))).toBeLessThanOrEqual(
        2e-4 * size,
      );
      // Two sums of 2,000 terms, each off by at most 2,000 roundings.
      expect(Math.abs(mean(exact) - mean(kept))).toBeLessThanOrEqual(4000 * 2 ** -53 * size);
    }
  }
  expect(JSON.stringify(packResponse(response)).length).toBeLessThan((2 * before.values.byteLength) / 3);
});

test("a curve that is zero, or has one draw, needs no shapes", () => {
  for (const [draws, height] of [
    [50, 0],
    [1, 1e6],
  ]) {
    const response = { draws, window, curves: [hillCurve("tv", draws, height)] };
    expect(packResponse(response).curves[0].shapes).toEqual([]);
    expect(roundTrip(response)).toEqual(response);
  }
});

test("many curves keep fewer draws, and still the mean of all", () => {
  const knots = Float64Array.of(0, 1);
  const values = Float64Array.from({ length: 4000 }, (_, i) => (i % 2) * (2 + Math.sin(i)));
  const curve = { channel: "tv", current: 1, observedMax: 1, knots, values, slopes: new Float64Array(4000) };
  const thinned = roundTrip({ draws: 2000, window, curves: Array(80).fill(curve) });
  expect(thinned.draws).toBe(1500);
  expect(mean(thinned.curves[0].values)).toBeCloseTo(mean(values), 12);
});
