import { expect, test } from "vitest";
import { parseDocument } from "../src/document/read.ts";
import { guessConfig } from "../src/index.ts";
import { csv, day, refusal } from "./samples.ts";

const guess = (text) => guessConfig("a.csv", { content: Buffer.from(text) });

/** A weekly file of amounts under these headers, the first being the date. */
const file = (header) =>
  csv(header, 20, (t) =>
    header.split(",").map((_, c) => (c === 0 ? day(7 * t) : 30_000 + ((t * t * 7 + c * 131) % 997))),
  );

test.each([
  [
    "week,Revenue,TV Spend (USD),Paid Search Cost,tvImpressions",
    { kpi: "Revenue", channels: { TV: { exposure: "tvImpressions" }, "Paid Search": {} } },
  ],
  ["Datum,Umsatz,Kosten Radio,Kosten Plakat", { kpi: "Umsatz", channels: { Radio: {}, Plakat: {} } }],
  [
    "date,tv,radio,newspaper,sales,price",
    { channels: { tv: {}, radio: {}, newspaper: {} }, controls: ["price"] },
  ],
  ["date,orders,aov,tv_spend", { kpi: "orders", kpiValue: "aov" }],
  ["date,signups,tv_spend", { kpi: "signups", kpiUnit: "count" }],
  ["week ending,y,tv_spend", { kpi: "y", dateMarks: "end" }],
])("the roles of %s are clear", async (header, expected) => {
  const { config, doubts } = await guess(file(header));
  expect([config, doubts]).toMatchObject([expected, []]);
});

test("totals, rivals' spend, ratios and other outcomes are neither channels nor the KPI", async () => {
  const { config } = await guess(
    file("date,orders,revenue,tv_spend,total_spend,competitor_spend,cost_per_click,competitor_sales,year"),
  );
  expect(config).toEqual({
    data: "a.csv",
    date: "date",
    kpi: "revenue",
    channels: { tv: { spend: "tv_spend" } },
    controls: ["competitor_spend", "competitor_sales"],
  });
});

test.each([
  ["date,sales_online,sales_store,tv_spend", /"sales_store" could as well be the KPI/],
  ["date,a,b", /no column is named like a KPI/],
  ["date,sales,tv_spend,radio", /channel "radio"/],
])("%s leaves a doubt, marked in the YAML", async (header, doubt) => {
  const { doubts, toYaml } = await guess(file(header));
  expect(doubts[0]).toMatch(doubt);
  expect(toYaml("a.csv")).toContain("# UNSURE, please decide");
});

test("finds regions and channels down the rows", async () => {
  const row = (i, t = i >> 2) => [
    day(7 * t),
    i & 1 ? 501 : 602,
    i & 2 ? "TV" : "Meta",
    i + 5,
    i & 2 ? 0 : i,
    100 + t * t + (i & 1),
  ];
  const { config } = await guess(csv("day,dma,platform,cost,clicks,revenue", 80, row));
  expect(config).toEqual({
    data: "a.csv",
    date: "day",
    geo: "dma",
    channelColumn: "platform",
    kpi: "revenue",
    channels: { Meta: { spend: "cost", exposure: "clicks" }, TV: { spend: "cost" } },
  });
});

test("any name comes back from the YAML as it was", async () => {
  const { config, toYaml } = await guess(
    file("date,sales,no spend,a: #b spend,2024 spend,广告 spend,null,[x],*y"),
  );
  expect(await parseDocument(toYaml("a.csv"), "a.yaml")).toEqual({ format: 1, ...config });
  expect(Object.keys(config.channels).sort()).toEqual(["2024", "a: #b", "no", "广告"]);
});

test("says what a file lacks", async () => {
  expect(await refusal(guess("a,b\n1,2\n3,4"))).toMatch(/none of its columns .* holds dates/);
  expect(await refusal(guess(file("date,tv_spend")))).toMatch(/no column could be the KPI/);
  expect(await refusal(guess(file("date,sales")))).toMatch(/no column could be a channel's spend/);
});
