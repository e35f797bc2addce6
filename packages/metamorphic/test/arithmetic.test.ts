import { describe, expect, test } from "vitest";
import { criticalValue } from "../src/distributions.ts";
import {
  allOf,
  atLeast,
  atMost,
  atMostWithinErrors,
  close,
  deriveSeed,
  detectionChance,
  identical,
  inconclusive,
  isTrue,
  listOf,
  logReal,
  notRejected,
  proportion,
  randomFrom,
  real,
  runsToDetect,
  shareOf,
  shuffled,
  unbiased,
  withinErrors,
  withinRoundoff,
} from "../src/index.ts";
import { judge } from "../src/judge.ts";

const verdict = (expectation, falseAlarm = 1e-6) => judge(expectation, falseAlarm).verdict;

describe("comparisons", () => {
  test.for([
    ["one ulp", identical([0.1 + 0.2], [0.3])],
    ["NaN against NaN", identical({ a: Number.NaN }, { a: Number.NaN })],
    ["NaN under any tolerance", close(Number.NaN, 1, { atol: 1e300 })],
    ["NaN as a bound", atMost(0, Number.NaN)],
    ["a NaN tolerance", close(1, 2, { atol: Number.NaN })],
    ["a finite value against an infinite one", close(1, Infinity, { rtol: 0.1 })],
    ["a missing key", identical({ a: 1 }, { a: 1, b: 2 })],
    ["an extra key", identical({ a: 1, b: 2 }, { a: 1 })],
    ["a shorter list", close([1], [1, 2], { atol: 10 })],
    ["a list against a record", identical([], {})],
    ["text for a number", close("1", 1, { atol: 1 })],
    ["nothing for a number", atLeast(undefined, 0)],
    ["one element over its limit", atMost([1, 2.1, 0], 2, { atol: 0.05 })],
    ["a NaN estimate", withinErrors(Number.NaN, 0, 1)],
    ["a NaN standard error", withinErrors(0, 0, Number.NaN)],
    ["a NaN p-value", notRejected(Number.NaN)],
    ["one part of many", allOf({ a: identical(1, 1), b: [isTrue(true, "x"), isTrue(false, "y")] })],
  ])("%s is a violation", ([, expectation]) => expect(verdict(expectation)).toBe("violated"));

  test.for([
    ["signed zeros, which JSON does not keep", identical(0, -0)],
    ["an absent key and an undefined one", identical({ a: undefined }, {})],
    ["a typed array and a list", identical(Float64Array.of(1, 2), [1, 2])],
    ["equal infinities", close(Infinity, Infinity, {})],
    ["a gap of just the allowance", close(11.5, 10, { atol: 0.5, rtol: 0.1 })],
    ["a bound kept with room", atLeast([3, 4], [1, 4])],
    ["an estimate far below its limit", atMostWithinErrors(-100, 0, 1)],
  ])("%s holds", ([, expectation]) => expect(verdict(expectation)).toBe("held"));

  test("the leaf that uses most of its allowance is the one reported, by name", () => {
    const found = judge(allOf({ plan: close({ x: [1010, 1.5] }, { x: [1000, 1] }, { rtol: 0.001 }) }), 1e-6);
    expect(found.comparison).toEqual({
      what: "plan: x.1",
      gap: 0.5,
      allowed: 0.001,
      actual: 1.5,
      expected: 1,
    });
  });

  test("the rounding allowance is factor · κ · u · the largest expected number", () => {
    expect(withinRoundoff([1.5, -8], [1, -8], { condition: 1024, factor: 4 }).allowed).toBe(
      2 ** (2 + 10 - 53 + 3),
    );
  });

  test("what could not have failed is not counted as held", () => {
    expect(verdict(withinErrors(0, 1, Infinity))).toBe("inconclusive");
    expect(verdict([identical(1, 1), inconclusive("no fit")])).toBe("inconclusive");
    expect(verdict([identical(1, 2), inconclusive("no fit")])).toBe("violated");
    expect(() => identical(new Map([[1, 2]]), new Map())).toThrow("JSON");
  });

  test("statistical comparisons share the case's budget", () => {
    // z is 1.96 for one check at 5%, and 2.24 for each of two.
    expect(verdict(withinErrors(2.1, 0, 1), 0.05)).toBe("violated");
    expect(verdict([withinErrors(2.1, 0, 1), withinErrors(0, 0, 1)], 0.05)).toBe("held");
    expect(verdict(withinErrors(3.1, 0, 1, { degrees: 3 }), 0.05)).toBe("held");
    expect([0.051, 0.049].map((p) => verdict(notRejected(p), 0.05))).toEqual(["held", "violated"]);
  });
});

describe("the power of a test", () => {
  test("critical values", () => {
    expect(criticalValue(0.05)).toBeCloseTo(1.959964, 5);
    expect(criticalValue(1e-6 / 2400)).toBeCloseTo(6.25, 2);
    // With one degree of freedom, Student's distribution is Cauchy's.
    expect(criticalValue(1e-4, 1) * Math.tan((Math.PI * 1e-4) / 2)).toBeCloseTo(1, 9);
  });

  test("the chance of detection, and the cases that it takes", () => {
    expect(detectionChance(0.05, 100)).toBeCloseTo(0.9941, 4);
    expect([50, 200].map((n) => detectionChance(0.02, n).toFixed(5))).toEqual(["0.63583", "0.98241"]);
    expect([0.01, 0.005, 1].map((p) => runsToDetect(p, 0.99))).toEqual([459, 919, 1]);
    expect(runsToDetect(0.5, 0.75)).toBe(2);
    expect(() => runsToDetect(0, 0.99)).toThrow(RangeError);
  });

  test.for([
    [0, 10],
    [3, 10],
    [10, 10],
    [7, 200],
  ])("each end of the interval of %i in %i leaves a binomial tail of 2.5%", ([k, n]) => {
    const atMostK = (count, p) => {
      let [sum, choose] = [0, 1];
      for (let i = 0; i <= count; choose *= (n - i) / ++i) sum += choose * p ** i * (1 - p) ** (n - i);
      return sum;
    };
    const { lower, upper } = proportion(k, n);
    expect(1 - atMostK(k - 1, lower)).toBeCloseTo(k === 0 ? 1 : 0.025, 9);
    expect(atMostK(k, upper)).toBeCloseTo(k === n ? 1 : 0.025, 9);
  });
});

describe("generators", () => {
  /** Within 5 binomial standard errors. */
  const near = (share, p, n) => expect(Math.abs(share - p)).toBeLessThan(5 * Math.sqrt((p * (1 - p)) / n));

  test.for([
    [-1, 3],
    [1e-9, 2e-9],
    [-5e12, 0],
    [0.1, 0.7],
  ])("reals are uniform from %d to %d", ([min, max]) => {
    expect(unbiased(real(min, max), 500).filter((x) => !(x >= min && x <= max))).toEqual([]);
    near(
      shareOf(real(min, max), (x) => x < min + (max - min) / 4, 2000),
      0.25,
      2000,
    );
  });

  test("each decade, and each length, is as likely as another", () => {
    near(
      shareOf(logReal(1e-3, 1e7), (x) => x < 0.01, 2000),
      0.1,
      2000,
    );
    near(
      shareOf(listOf(real(0, 1), 1, 40), (list) => list.length > 30, 2000),
      0.25,
      2000,
    );
  });

  test("neighbouring seeds start unrelated streams", () => {
    const seeds = Array.from({ length: 6000 }, (_, i) => i);
    const shareWhere = (holds) => seeds.filter(holds).length / seeds.length;
    near(
      shareWhere((seed) => randomFrom(seed).normal() > 1),
      0.158655,
      6000,
    );
    near(
      shareWhere((seed) => randomFrom(seed).uniform() < randomFrom(seed + 1).uniform()),
      0.5,
      6000,
    );
    for (const order of ["abc", "bca", "cba"])
      near(
        shareWhere((seed) => shuffled([..."abc"], seed).join("") === order),
        1 / 6,
        6000,
      );
    expect(new Set(seeds.map((seed) => deriveSeed(seed % 60, Math.floor(seed / 60)))).size).toBe(6000);
  });
});
