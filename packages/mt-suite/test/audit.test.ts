import { corr, sum } from "mathjs";
import { expect, test } from "vitest";
import { anticipateDemand, moveTogether, oneOutlier } from "../src/audit/flaws.ts";
import { marketOf } from "../src/audit/markets.ts";
import { testArea } from "./test-area.ts";

await testArea("audit");

const correlation = (a, b) => corr([...a], [...b]);
const persistence = (values) => correlation(values.slice(1), values.slice(0, -1));

test("each flaw is what it says, and keeps the channels' total spend", () => {
  const sound = marketOf({ names: ["tv", "search"], periods: 400, geos: 1 }, 1);
  const spendOf = ({ market }, c) => market.panel.channels[c].spend;
  const [together, anticipating, outlier] = [
    moveTogether(sound, 2),
    anticipateDemand(sound, 2),
    oneOutlier(sound),
  ];
  expect(correlation(spendOf(together, 0), spendOf(together, 1))).toBeGreaterThan(0.95);
  expect(
    correlation(spendOf(anticipating, 0).slice(2), anticipating.market.panel.kpi.slice(0, -2)),
  ).toBeGreaterThan(0.2);
  expect(persistence(anticipating.market.panel.kpi)).toBeGreaterThan(0.5);
  const peakOf = (values) => values.indexOf(Math.max(...values));
  expect(peakOf(outlier.market.panel.kpi)).toBe(peakOf(spendOf(outlier, 0)));
  for (const flawed of [together, anticipating, outlier])
    for (const c of [0, 1])
      expect(sum(...spendOf(flawed, c)) / sum(...spendOf({ market: sound }, c))).toBeCloseTo(1, 12);
});
