import { describe, expect, test } from "vitest";
import { guessConfig, parseConfig, readDates, tableFromRows } from "../src/index.ts";
import { cells, csv, day, load, refusal, sales, series, spend, weekly } from "./samples.ts";

const clean = (await load(weekly())).panel;
const guess = (text) => guessConfig("a.csv", { content: Buffer.from(text) });
function dates(labels) {
  const table = tableFromRows(labels.map((cell) => ({ cell })));
  const { values, problems } = readDates(table, table.columns[0], { series: true });
  return problems[0] ?? values;
}

describe("periods", () => {
  test.each([
    "2024-12-30 to 2025-01-05",
    "2024-12-30/2025-01-05",
    "20241230-20250105",
    "30/12/2024 - 05/01/2025",
    "30.12.-05.01.2025",
    "Dec 30 - Jan 5, 2025",
    "Dec 30, 2024 – Jan 5, 2025",
    "30 Dec - 5 Jan 2025",
    "Dec 30-31, 2024",
    "30-31 Dec 2024",
    "Week 1 2025",
    "KW 01/2025",
    "2025 Wk 1",
    "W/B 30 Dec 2024",
    "Week commencing 2024-12-30",
  ])("%s starts on 30 December", (label) => {
    expect(dates([label])).toEqual(["2024-12-30"]);
  });

  test("years of weeks with two-digit years read one way only, even with a week missing", () => {
    const days = Array.from({ length: 300 }, (_, t) => day(7 * t, "2019-11-11")).toSpliced(9, 1);
    expect(dates(days.map((date) => date.slice(2).split("-").reverse().join("/")))).toEqual(days);
  });

  test("a 53rd week that ISO lacks is refused, and one 13th month is not a week", () => {
    expect(dates([202351, 202352, 202353, 202401])).toMatch(/"202353".*no such ISO week/);
    expect(dates(Array.from({ length: 13 }, (_, m) => `2023-${m + 1}`))).toMatch(/"2023-13" is not a date/);
  });

  test("a date may be spread over columns", async () => {
    const daily = csv("Year,Month,Day,sales,tv", 20, (t) => [2024, "Jan", t + 1, sales(t), spend(t)]);
    expect((await load(daily, { date: (await guess(daily)).config.date, maxLag: 2 })).panel.dates[19]).toBe(
      "2024-01-20",
    );
    const named = csv("yyyy,no,sales,tv", 20, (t) => [2024, t + 1, sales(t), spend(t)]);
    expect((await load(named, { date: "no", year: "yyyy" })).panel).toEqual(clean);
  });

  test("`dateMarks` overrules a column's name", async () => {
    expect(
      (await load(weekly().replace("date", "weekEnd"), { date: "weekEnd", dateMarks: "start" })).panel,
    ).toEqual(clean);
  });

  test("weeks add up to 4-4-5 periods, and a missing period is named", async () => {
    const start = (t) => day(91 * Math.floor(t / 3) + 28 * (t % 3));
    const kpi = csv("date,sales", 15, (t) => [start(t), sales(t)]);
    const tv = csv("date,tv", 65, (t) => [day(7 * t), 1]);
    expect((await load({ "a.csv": kpi, "b.csv": tv })).panel.channels[0].spend).toEqual(
      series(15, (t) => (t % 3 === 2 ? 5 : 4)),
    );
    expect(
      await refusal(load({ "a.csv": kpi.replace(new RegExp(`${start(4)}.*\n`), ""), "b.csv": tv })),
    ).toContain(`no row for the period of ${start(4)}`);
  });

  test("first Mondays stand for their months", async () => {
    const monday = (t, first = new Date(Date.UTC(2021, t, 1))) =>
      day((8 - first.getUTCDay()) % 7, first.toISOString());
    const { panel } = await load(csv("date,sales,tv", 30, (t) => [monday(t), sales(t), spend(t)]));
    expect([panel.dates[1], panel.days]).toEqual(["2021-02-01", undefined]);
  });
});

describe("regions", () => {
  const kpiOf = (g, t) => 1000 + ((t * (7 + 6 * g) + g * g) % (53 + 4 * g)) * 9;
  /** Each region's KPI is the sum of those of the places that it lists. */
  const regional = (regions, kpi = kpiOf) =>
    csv("date,geo,sales,tv", 20 * Object.keys(regions).length, (i, t = i % 20) => {
      const [name, places] = Object.entries(regions)[Math.floor(i / 20)];
      return [day(7 * t), name, places.reduce((total, g) => total + kpi(g, t), 0), spend(i)];
    });
  const settings = { geo: "geo" };
  const four = regional({ North: [0], South: [1], East: [2], West: [3] });

  test("totals and subtotals are known by their numbers", async () => {
    const text = regional({
      a: [0],
      b: [1],
      c: [2],
      d: [3],
      e: [4],
      Coast: [0, 2],
      Inland: [1, 3, 4],
      US: [0, 1, 2, 3, 4],
    });
    expect((await load(text, settings)).panel.geos).toEqual([..."abcde"]);
    expect((await load(text, { ...settings, totals: "keep" })).panel.geos).toHaveLength(8);
  });

  test("regions in fixed proportion are kept, with a warning", async () => {
    const { panel, notes } = await load(
      regional({ a: [1], b: [2], c: [3] }, (g, t) => g * sales(t)),
      settings,
    );
    expect([panel.geos, notes]).toEqual([[..."abc"], [expect.stringContaining('"c" is read as a region')]]);
  });

  test.each(["Suoth", "south", "Sth."])(
    "the slip %s is named with its row, and nothing else is",
    async (slip) => {
      expect(await refusal(load(four.replace(`${day(14)},South`, `${day(14)},${slip}`), settings))).toMatch(
        /^a.csv, row 24, column "geo": the region .* Did you mean "South"\?[^\n]*$/,
      );
    },
  );

  test("missing rows may be zero, but not through a slip", async () => {
    const gap = four.replace(new RegExp(`${day(14)},South.*\n`), "");
    expect(await refusal(load(gap, settings))).toContain("`missingRows: zero`");
    const zero = { ...settings, missingRows: "zero" };
    expect((await load(gap, zero)).panel).toEqual(
      (await load(`${gap}\n${day(14)},South,0,0`, settings)).panel,
    );
    expect(await refusal(load(`${gap}\n${day(14)},Suoth,5,5`, zero))).toContain('Did you mean "South"');
  });
});

describe("rows to add up", () => {
  const campaigns = (parts) =>
    csv("date,campaign,sales,tv", 20 * parts.length, (i, t = i % 20) => {
      const [name, amount] = parts[Math.floor(i / 20)];
      return [day(7 * t), name, sales(t), amount(spend(t))];
    });
  const read = (parts) => load(campaigns(parts), { sum: ["tv"] });

  test("a budget split 50, 25 and 25 loses no half", async () => {
    const { panel, notes } = await read([
      ["a", (x) => x / 2],
      ["b", (x) => x / 4],
      ["c", (x) => x / 4],
    ]);
    expect([panel, notes]).toEqual([clean, [expect.stringContaining('"a" may be a total')]]);
  });

  test("an account's totals are left out though they hold more than the campaigns", async () => {
    expect(
      (
        await read([
          ["a", (x) => x],
          ["Total: Account", (x) => x + 9],
          ["Total: Search", () => 1],
        ])
      ).panel,
    ).toEqual(clean);
  });

  test("a column that is not under `sum` must agree", async () => {
    const text = campaigns([
      ["a", () => 1],
      ["b", (x) => x],
    ]);
    expect(await refusal(load(text))).toMatch(/is repeated.*under `sum`/);
    expect(await refusal(load(text, { sum: ["sales"] }))).toMatch(/list "tv" under `sum`/);
  });

  test("a last row that sums the others is left out even with a date", async () => {
    const [kpi, tv] = [sales, spend].map((value) => series(20, value).reduce((a, b) => a + b));
    expect((await load(`${weekly()}\n${day(140)},${kpi},${tv}`)).panel).toEqual(clean);
    expect(
      (await load(`${weekly().replace("\n", `\n${day(-7)},9000,500\n`)}\n,${kpi + 9000},${tv + 500}`)).panel
        .dates,
    ).toHaveLength(21);
    expect((await load(`${weekly()}\n${day(140)},${2 * kpi},${2 * tv}`)).panel.dates).toHaveLength(21);
  });

  test("an undated row that is no sum is refused", async () => {
    expect(await refusal(load(`${weekly()}\n,1500,20`))).toMatch(/row 22, column "date": it is empty/);
  });
});

test("a column that adds up other channels is no channel, whatever it is called", async () => {
  const text = csv("date,sales,tv_spend,meta_spend,tiktok_spend,acme_spend", 20, (t) => [
    day(7 * t),
    sales(t),
    spend(t),
    50 + t * t,
    9 * spend(2 * t),
    50 + t * t + 9 * spend(2 * t),
  ]);
  const { config } = await guess(text);
  expect(Object.keys(config.channels)).toEqual(["tv", "meta", "tiktok"]);
  const { findings } = await load(text, { channels: { ...config.channels, acme: { spend: "acme_spend" } } });
  expect(findings.filter(({ kind }) => kind === "channel-is-total").map(({ names }) => names)).toEqual([
    ["acme"],
  ]);
});

describe("headers", () => {
  test("a title is not a row of the header", async () => {
    expect((await cells("Report,Acme\n,date,tv,radio\n0,2024-01-01,1,2"))[0]).toEqual([
      "Column A",
      "date",
      "tv",
      "radio",
    ]);
  });

  test.each([
    ",,TV,,Radio,\nWeek,Sales,Spend,GRPs,Spend,GRPs",
    "Week,Sales,TV,,Radio,\n,,Spend,GRPs,Spend,GRPs",
    "Week,Sales,TV,TV,Radio,Radio\n,,Spend,GRPs,Spend,GRPs",
  ])("%j are two rows of one", async (header) => {
    expect((await cells(`${header}\n2024-01-01,1,2,3,4,5`))[0]).toEqual([
      "Week",
      "Sales",
      "TV Spend",
      "TV GRPs",
      "Radio Spend",
      "Radio GRPs",
    ]);
  });

  test("a fault in a turned sheet is named by its cell", async () => {
    const turned = [0, 1, 2].map((c) =>
      weekly()
        .split("\n")
        .map((line, r) => (c === 2 && r === 3 ? "tbc" : line.split(",")[c])),
    );
    expect(await refusal(load(turned.join("\n")))).toMatch(/cell D3 \("tv"\): "tbc" is not a number/);
  });
});

test("causes stay controls, and the lines of a sales report and parts of the date do not", async () => {
  const row = (t, fee = 200 + ((t * 71) % 190)) => [
    day(7 * t),
    9 * sales(t) + fee,
    9 * sales(t),
    fee,
    spend(t),
    (t * 7) % 30,
    t % 5 ? 0 : 1,
    2024 + Math.floor(t / 52),
    1 + (t % 52),
    40 + (t >> 3),
  ];
  const { config, doubts } = await guess(
    csv("date,Total sales,Net sales,extras,tv_spend,discount,free_shipping,yr_nbr,wk_nbr,stores", 60, row),
  );
  expect([config.controls, doubts]).toEqual([["discount", "free_shipping", "stores"], []]);
});

test.each([
  [{ colour: 0.5 }, /`channels.tv.colour` is not a known key. The keys here are spend, /],
  [{ mxa: 2 }, /Did you mean `max`\?/],
  [{ seasonality: 2 }, /key. It belongs at the top level/],
])("the channel key in %j gets a suggestion only if it is a near miss", async (keys, message) => {
  expect(
    await refusal(() => parseConfig({ date: "d", kpi: "k", channels: { tv: { spend: "s", ...keys } } })),
  ).toMatch(message);
});
