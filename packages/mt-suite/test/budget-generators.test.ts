import { shareOf } from "@mmm/metamorphic";
import { expect, test } from "vitest";
import { fixed, marketOf, NATIONAL_OR_REGIONAL, recipes } from "../src/budget/markets.ts";
import { gridBest, heightOf } from "../src/budget/oracle.ts";

const markets = (choices) => recipes(choices).map(marketOf);
const rises = (curve) =>
  Array.from({ length: 40 }, (_, k) => heightOf(curve, 0, 10 * k).slope).some(
    (slope, k, all) => slope > all[k - 1],
  );

test("bumpy curves are seldom concave, and the others always are", () => {
  const bent = ({ curves }) => curves.some(rises);
  expect(shareOf(markets({ bumpy: fixed(true) }), bent, 100)).toBeGreaterThan(0.9);
  expect(shareOf(markets({ bumpy: fixed(false) }), bent, 100)).toBe(0);
});

test.each([
  ["nested groups", ({ groups }) => groups.length > 1],
  ["a channel with no room", ({ limits }) => limits.some(({ min, max }) => min === 1 && max === 1)],
  ["a side limited both ways", ({ limits }) => limits.some(({ max, maxSpend }) => max && maxSpend)],
  ["a limit in one region", ({ limits }) => limits.some(({ geo }) => geo)],
  ["limits out of the channels' order", ({ limits }) => limits.length > 1 && limits[0].channel !== "fb"],
])("requests reach %s", (_, isHard) => {
  expect(
    shareOf(markets({ regions: NATIONAL_OR_REGIONAL }), ({ request }) => Boolean(isHard(request)), 300),
  ).toBeGreaterThan(0.05);
});

test("the grid visits every mix that keeps the bounds, and no other", () => {
  const own = [0, 1, 2].map((i) => ({ members: [i], min: 0, max: 2 }));
  const seen = [];
  gridBest([...own, { members: [0, 1], min: 1, max: 1 }], { size: 3, steps: 2, budget: 3 }, (mix) =>
    seen.push(mix.join("")),
  );
  expect(seen).toEqual(["012", "102"]);
});
