import { percent } from "@mmm/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addingUp, amount, chance, day, fixed, ratio, short, signed, tick } from "../src/format.ts";

test.each([
  [0, "0", "0"],
  [0.012345, "0.0123", "0.0123"],
  [20, "20.0", "20"],
  [100, "100", "100"],
  [999.4, "999", "999"],
  [999.5, "1.00k", "1k"],
  [999_600, "1.00M", "1M"],
  [-1_200_000, "−1.20M", "−1.2M"],
  [2.5e11, "250bn", "250bn"],
  [1e15, "1.00e+15", "1e+15"],
  [-3e-9, "−3.00e-9", "−3e-9"],
])("%d is the amount %s and in short %s", (value, asAmount, inShort) => {
  expect([amount(value), short(value)]).toEqual([asAmount, inShort]);
});

test("the ticks of a steady series differ", () => {
  expect([100_000, 100_250, 100_500, 0.1 + 0.2].map(tick)).toEqual(["100k", "100.25k", "100.5k", "0.3"]);
});

test("what rounds to zero has no sign", () => {
  expect([fixed(-0.004, 2), signed(1e-5, percent), signed(0)]).toEqual(["0.00", "0.0%", "0"]);
});

test("ratios, shares, chances and dates read plainly", () => {
  expect([ratio(1.5), ratio(0.004), ratio(1234)]).toEqual(["1.50", "0.00400", "1.23k"]);
  expect([percent(0.034), percent(0.0999), signed(0.3, percent)]).toEqual(["3.4%", "10%", "+30%"]);
  expect([chance(1), chance(0.874), chance(0)]).toEqual(["over 99%", "87%", "under 1%"]);
  expect([fixed(1234567.891, 2), day("2024-02-09")]).toEqual(["1,234,567.89", "9 Feb 2024"]);
});

test("thirds are rounded so that they add up", () => {
  expect(addingUp([1e5 / 3, 1e5 / 3, 1e5 / 3, 0])).toEqual({
    parts: ["33,334", "33,333", "33,333", "0"],
    total: "100,000",
  });
});

test("any column adds up as printed, each row within one of its last digit", () => {
  const read = (text) => Number(text.replaceAll(",", "").replace("−", "-"));
  const columns = fc.array(fc.integer({ min: -1e9, max: 1e9 }), { minLength: 1, maxLength: 50, size: "max" });
  fc.assert(
    fc.property(columns, fc.integer({ min: -9, max: 3 }), (integers, power) => {
      const values = integers.map((value) => (value / 7) * 10 ** power);
      const { parts, total } = addingUp(values);
      const unit = 10 ** -(total.split(".")[1]?.length ?? 0);
      const units = (text) => Math.round(read(text) / unit);
      expect(parts.reduce((sum, part) => sum + units(part), 0)).toBe(units(total));
      for (const [i, part] of parts.entries()) expect(Math.abs(read(part) - values[i])).toBeLessThan(unit);
    }),
    { seed: 1 },
  );
});
