import { expect, test } from "vitest";
import { parseDocument } from "../src/document/read.ts";
import { guessConfig, loadDataset } from "../src/index.ts";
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
  ["date,Unit Sales,tv_spend,unit_cost", { kpi: "Unit Sales", kpiUnit: "count", controls: ["unit_cost"] }],
  ["date,sales_volume,tv_spend", { kpi: "sales_volume", kpiUnit: "count" }],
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
  ["date,sales,tv_spend,radio_spend,marketing_spend", /"marketing_spend": it may be a total/],
  ["date,sales,search_spend,social_spend,total_digital_spend", /"total_digital_spend": it may be a total/],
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

test.each([
  ["TV,YouTube,TikTok,LinkedIn", ["TV", "YouTube", "TikTok", "LinkedIn"]],
  ["TVSpend,spendOOH,radiospend,Channel0Cost,LinkedIn Spend", ["TV", "OOH", "radio", "Channel0", "LinkedIn"]],
  ["tv_spend,meta_traffic_spend,per_customer_spend,pop_spend", ["tv", "meta_traffic", "pop"]],
  ["Total TV Spend,Radio Spend", ["Total TV", "Radio"]],
  ["total_leaflet_spend,total_email_spend,Total Media Spend", ["total_leaflet", "total_email"]],
  ["tv_spend,tv_spend_share,tv_spend_lag_1,tv_adstock,Avg. cost,Cost / conv.", ["tv"]],
  ["tv_spend,conversion_rate,unit_sales,quantity,Conv. value,visitors,eCPM,order_value", ["tv"]],
])("%s are the channels %j, and no control", async (header, names) => {
  const { config, doubts } = await guess(file(`date,revenue,${header}`));
  expect([Object.keys(config.channels), config.controls, doubts]).toEqual([names, undefined, []]);
});

test("a conversion's value is money, and revenue per click is not the value of an order", async () => {
  const head = { data: "a.csv", date: "date", channels: { tv: { spend: "tv_spend" } } };
  const { config: value } = await guess(file("date,Conversions,Conversion value,tv_spend"));
  expect(value).toEqual({ ...head, kpi: "Conversion value" });
  const { config: orders } = await guess(file("date,orders,revenue_per_click,tv_spend"));
  expect(orders).toEqual({ ...head, kpi: "orders", kpiUnit: "count" });
});

async function read(content) {
  const { config } = await guess(content);
  return loadDataset(config, new Map([["a.csv", Buffer.from(content)]]));
}

test("spend in thousands is refused with its row, not left out", async () => {
  const text = csv("date,sales,tv_spend,radio_spend", 20, (t) => [
    day(7 * t),
    900 + t * t,
    `${t + 5}k`,
    t % 7,
  ]);
  expect(await refusal(read(text))).toMatch(/row 2, column "tv_spend": "5k" is not a number/);
});

test("an export's campaigns are added up, and its totals are no channel", async () => {
  const parts = [
    ["Google", "Brand", 1],
    ["Google", "Generic", 2],
    ["Meta", "Brand", 4],
    ["Total", "All", 7],
  ];
  const text = csv("Day,Platform,Campaign,Amount spent (INR),Impr.,Sales", 80, (i, t = i >> 2) => {
    const [platform, campaign, share] = parts[i & 3];
    return [day(7 * t), platform, campaign, share * (t + 1), 10 * share * (t + 1), 900 + t * t];
  });
  const { panel } = await read(text);
  expect(panel.channels.map(({ name, spend, exposure }) => [name, spend[1], exposure[1]])).toEqual([
    ["Google", 6, 60],
    ["Meta", 8, 80],
  ]);
  expect(await refusal(read(`${text}\n${text.split("\n")[1]}`))).toMatch(/is repeated from row 2/);
});

test("a German export with a title, euros, the day first and a total needs no config", async () => {
  const row = (t) =>
    `${day(7 * t)
      .split("-")
      .reverse()
      .join(".")};${20 + (t % 7)}.500 \x80;1.${234 + t * t} \x80`;
  const text = `Bericht f\xfcr 2024, Stand Mai;;\n;;\n${csv("Datum;Umsatz;Kosten H\xf6rfunk", 20, row)}\nSumme;467.000 \x80;27.150 \x80`;
  const { panel } = await read(Buffer.from(text, "latin1"));
  expect([panel.dates[1], panel.kpi[1], panel.channels[0].name, panel.channels[0].spend[1]]).toEqual([
    "2024-01-08",
    21_500,
    "Hörfunk",
    1235,
  ]);
});
