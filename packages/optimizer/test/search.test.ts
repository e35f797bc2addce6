import { describe, expect, test } from "vitest";
import { curveOf, demand } from "../src/solve/curve.ts";
import { CLOSED, firstRoot, MAX_STEPS } from "../src/solve/root.ts";
import { straddle } from "../src/solve/straddle.ts";

describe("the root finder", () => {
  /** Solves, and checks on the way that each point lies inside the bracket that the earlier ones left. */
  function solve(f, low, high) {
    const tried = [];
    const watched = (x) => {
      expect(x > low && x < high).toBe(true);
      tried.push(x);
      if (f(x) > 0) low = x;
      else high = x;
      return f(x);
    };
    return { found: firstRoot(watched, low, f(low), high, f(high)), tried };
  }

  test.each([
    ["a convex function", (x) => 1 / x - 1 / 3, 16],
    ["a concave one", (x) => 9 - x * x, 16],
    ["a step down to far below 0", (x) => (x < 3 ? 1e-9 : -1), 110],
    ["a step down from far above 0", (x) => (x < 3 ? 1 : -1e-9), 110],
    ["a plateau at 0, at its start", (x) => Math.max(3 - x, 0), 110],
    ["a line", (x) => 3 - x, 2],
  ])("solves %s", (_, f, mostCalls) => {
    const { found, tried } = solve(f, 1, 10);
    expect(found).toBeCloseTo(3, 12);
    expect(f(found)).toBeLessThanOrEqual(0);
    expect(tried.length).toBeLessThanOrEqual(mostCalls);
  });

  test.each([
    ["low", (x) => 9 - x * x],
    ["high", (x) => 1 / x - 1 / 3],
  ])("halves the far end's value only once the %s end has moved twice running", (_, f) => {
    const [first, second, third] = solve(f, 1, 10).tried;
    const far = f(first) > 0 ? 10 : 1;
    const chord = (x, weight) => x + ((far - x) * f(x)) / (f(x) - weight * f(far));
    expect([second, third]).toEqual([chord(first, 1), chord(second, 0.5)].map((x) => expect.closeTo(x, 12)));
  });

  test("halves its bracket in every second step, wherever that lies", () => {
    const { tried } = solve((x) => (x < 1e6 + 0.3 ? 1e-12 : -1), 1e6, 1e6 + 1);
    // It may fall 3 halvings behind, and then 1 more, on the way to a width of 2·10⁻⁸.
    expect(Math.abs(tried[20] - 1e6 - 0.3)).toBeLessThan(2 ** (4 - 20 / 2));
  });

  test("steps clear of an end at 0 by a share of the other end", () => {
    expect(solve((x) => (x > CLOSED / 2 ? -1 : 1e-300), 0, 1).tried[0]).toBe(CLOSED);
  });

  test("gives up on a bracket that can never close", () => {
    let calls = 0;
    firstRoot(() => ++calls * Number.NaN, 0, 1, 1, -1);
    expect(calls).toBe(MAX_STEPS);
  });
});

describe("the price search", () => {
  /** What the curve `b^p / p` buys at a price, with a limit of 10¹⁰. */
  const power = (p) => (price) => {
    const total = Math.min(price ** (1 / (p - 1)), 1e10);
    return { total, value: total ** p / p };
  };
  /** Straight pieces of one unit each, with these slopes. */
  const stairs = (slopes) => (price) => {
    const bought = slopes.filter((slope) => slope > price);
    return { total: bought.length, value: bought.reduce((sum, slope) => sum + slope, 0) };
  };
  const mirrored = (buy, most) => (price) => {
    const { total, value } = buy(-price);
    return { total: most - total, value };
  };
  const powersOf = (base) => Array.from({ length: 100 }, (_, k) => base ** k);

  function search(buy, total, low, high, grain = Number.MIN_VALUE) {
    const prices = [];
    const watched = (price) => {
      expect(price > low && price < high).toBe(true);
      prices.push(price);
      if (buy(price).total > total) low = price;
      else high = price;
      return buy(price);
    };
    const [dear, cheap] = straddle(watched, total, { low, high, grain, cheap: buy(low), dear: buy(high) });
    return { totals: [dear.total, cheap.total], prices };
  }

  test.each([
    ["a square root", power(0.5), 7, 0.01, 100, 17],
    ["a curve that is almost straight", power(0.9), 7, 1e-20, 1e20, 32],
    ["a curve that saturates", power(-3), 7, 1e-30, 1e30, 16],
    ["falling curves, at a price below 0", mirrored(power(0.9), 1e10), 9e9, -10, -0.1, 9],
    [
      "a parabola, at prices on both sides of 0",
      (p) => ({ total: 9 - p, value: (81 - p * p) / 2 }),
      7,
      -5,
      8,
      2,
    ],
  ])("meets the total on %s", (_, buy, total, low, high, mostPrices) => {
    const { totals, prices } = search(buy, total, low, high);
    // Demand magnifies the bracket's width, of 3·CLOSED, at most ten times.
    for (const each of totals) expect(Math.abs(each / total - 1)).toBeLessThan(30 * CLOSED);
    expect(prices.length).toBeLessThanOrEqual(mostPrices);
  });

  test.each([
    ["one jump", [3], 0.5, 1, 10, 2],
    ["one jump below 0", [-3], 0.5, -10, -1, 2],
    ["even stairs", Array.from({ length: 100 }, (_, k) => k + 1), 70.5, 0, 101, 5],
    ["stairs that double", powersOf(2).slice(0, 50), 45.5, 0.5, 2 ** 50, 16],
    ["stairs that double, from a price of 0", powersOf(2).slice(0, 50), 45.5, 0, 2 ** 50, 16],
    [
      "stairs that halve",
      powersOf(0.5)
        .map((slope) => 2 - slope)
        .slice(0, 40),
      2.5,
      0.5,
      2,
      13,
    ],
    ["stairs so far apart that rounding blurs the chord", powersOf(1.2), 90.5, 0.5, 1e8, 260],
    ["such stairs from a price of 0", powersOf(1.2), 90.5, 0, 1e8, 260],
    [
      "such stairs below 0, summed from the smallest",
      powersOf(1.2).map((slope) => -slope),
      90.5,
      -1e8,
      -0.5,
      9,
    ],
    ["stairs below 0", powersOf(1.2).map((slope) => -slope), 10.5, -1e8, -0.5, 13],
  ])("closes on the jump that holds the total, among %s", (_, slopes, total, low, high, mostPrices) => {
    const { totals, prices } = search(stairs(slopes), total, low, high);
    expect(totals).toEqual([total - 0.5, total + 0.5]);
    expect(prices.length).toBeLessThanOrEqual(mostPrices);
  });

  test("asks for no price where an end meets the total but for rounding", () => {
    for (const total of [1 - CLOSED / 2, 0])
      expect(search(stairs([3]), total, 1, 10)).toEqual({
        totals: [1, 1].fill(Math.ceil(total)),
        prices: [],
      });
  });

  test("takes a secant through the dear end and its first price, if that halved the miss", () => {
    const buy = power(0.5);
    const [first, second] = search(buy, 1.2, 0.8, 1.1).prices;
    const miss = (price) => buy(price).total - 1.2;
    expect(second).toBeCloseTo(first - (miss(first) * (first - 1.1)) / (miss(first) - miss(1.1)), 12);
  });

  test.each([
    ["by ratio, above 0", 1, 100, 10],
    ["by difference, below 0", -100, -2, -51],
  ])("bisects once four steps have got nowhere: %s", (_, low, high, middle) => {
    // Values that never change put every chord at a price of 0, which is outside the bracket.
    const buy = (price) => ({ total: Number(price < low + (high - low) / 3), value: 0 });
    expect(search(buy, 0.5, low, high, 1e-12).prices[4]).toBeCloseTo(middle, 9);
  });

  test("stops at the grain around a jump at 0", () => {
    expect(search(stairs([0]), 0.5, -1, 1, 1e-9).prices).toEqual([0, -1e-9]);
  });

  test("gives up on a purchase that is not a number", () => {
    let calls = 0;
    const buy = () => ({ total: Number.NaN, value: ++calls });
    const [cheap, dear] = [2, 0].map((total) => ({ total, value: Number.NaN }));
    straddle(buy, 1, { low: 1, high: 2, grain: 0, cheap, dear });
    expect(calls).toBe(MAX_STEPS);
  });
});

test("demand is the least of the best spends, and asks for a crossing only in a cell that has one in range", () => {
  const nodes = [0, 1, 2, 3, 4];
  const failures = [];
  // Every slope that is −1, 0 or 1 at each node, and straight between. All of the arithmetic is exact.
  for (let code = 0; code < 3 ** nodes.length; code++) {
    const slopes = nodes.map((k) => (Math.floor(code / 3 ** k) % 3) - 1);
    const value = (spend) =>
      nodes.slice(0, -1).reduce((sum, k) => {
        const t = Math.min(Math.max(spend - k, 0), 1);
        return sum + t * (slopes[k] + (t * (slopes[k + 1] - slopes[k])) / 2);
      }, 0);
    for (const [low, high] of [
      [0, 4],
      [1, 3],
      [1.5, 2.5],
    ]) {
      const crossing = (cell) => {
        const inRange = curve.concave || (cell + 1 > low && cell < high);
        if (!(slopes[cell] > 0 && slopes[cell + 1] <= 0 && inRange)) failures.push({ slopes, low, cell });
        return cell + slopes[cell] / (slopes[cell] - slopes[cell + 1]);
      };
      const curve = curveOf({ nodes, slopes, value, crossing });
      const halves = Array.from({ length: 2 * (high - low) + 1 }, (_, k) => low + k / 2);
      const best = halves.reduce((a, b) => (value(b) > value(a) ? b : a));
      if (demand(curve, 0, low, high) !== best) failures.push({ slopes, low, best });
    }
  }
  expect(failures).toEqual([]);
});
