import { shareOf } from "@mmm/metamorphic";
import { expect, test } from "vitest";
import { experimentOf, markets, total } from "../src/lift/markets.ts";
import { testArea } from "./test-area.ts";

await testArea("lift");

function sizeRatio(market) {
  const sizes = experimentOf(market).regions.map(({ kpi }) => total(kpi));
  return Math.max(...sizes) / Math.min(...sizes);
}

test.each([
  ["hold-outs", ({ multiple }) => multiple === 0],
  ["regions ten times the size of others", (market) => sizeRatio(market) > 10],
  ["more controls than periods in a fold's fit", ({ controls, before }) => controls > 0.75 * before],
  ["carry-over past the end", ({ late, after }) => late > 0.1 && after > 0],
])("the markets include %s", (_, isHard) => {
  expect(shareOf(markets(), isHard, 200)).toBeGreaterThan(0.05);
});
