import { expect, test } from "vitest";
import { grouped, listed, percent, plural } from "../src/index.ts";

test("numbers are grouped, and one that rounds to zero has no sign", () => {
  expect([grouped(-1234567.891, 2), grouped(999.5), grouped(-0.04, 1)]).toEqual([
    "-1,234,567.89",
    "1,000",
    "0.0",
  ]);
  expect([0, 0.042, 0.0996, -0.42].map((share) => percent(share))).toEqual(["0%", "4.2%", "10%", "-42%"]);
  expect([percent(0.042, 0), percent(0.42, 1)]).toEqual(["4%", "42.0%"]);
});

test("counts and lists read as English", () => {
  expect([plural(1, "week"), plural(2.5, "hour"), plural(1200, "study", "studies")]).toEqual([
    "1 week",
    "2.5 hours",
    "1,200 studies",
  ]);
  expect([[], ["a"], ["a", "b", "c"]].map((items) => listed(items))).toEqual(["", "a", "a, b and c"]);
  expect(listed(["a", "b", "c", "d"], 2)).toBe("a, b and 2 more");
});
