import { describe, expect, test } from "vitest";
import { buildDataset, parseConfig } from "../src/index.ts";
import { csv, day, load, refusal, sales, series, spend, weekly } from "./samples.ts";
import { writeWorkbook } from "./write-workbook.ts";

const clean = (await load(weekly())).panel;
const kpiFile = csv("date,sales", 20, (t) => [day(7 * t), sales(t)]);
const month = (t, date) => new Date(Date.UTC(2023, t + Number(date === 0), date)).toISOString().slice(0, 10);

test("national data is one region of population 1, and exposure defaults to spend", () => {
  const ones = series(20, () => 1);
  expect(clean).toEqual({
    dates: Array.from({ length: 20 }, (_, t) => day(7 * t)),
    cadence: "weekly",
    geos: ["national"],
    population: ones,
    kpi: series(20, sales),
    kpiValue: ones,
    channels: [{ name: "tv", spend: series(20, spend), exposure: series(20, spend) }],
    organic: [],
    controls: [],
  });
});

test("rows in memory give what their file does", () => {
  const rows = Array.from({ length: 20 }, (_, t) => ({
    date: new Date(day(7 * t)),
    sales: sales(t),
    tv: `$${spend(t)}`,
  }));
  expect(
    buildDataset(rows, parseConfig({ date: "date", kpi: "sales", channels: { tv: { spend: "tv" } } })).panel,
  ).toEqual(clean);
});

describe("periods", () => {
  test.each([
    [0, 1],
    [1, 1],
    [15, 15],
  ])("months dated on day %d start on day %d", async (date, start) => {
    const { panel } = await load(csv("date,sales,tv", 20, (t) => [month(t, date), sales(t), spend(t)]));
    expect([panel.cadence, panel.dates]).toEqual([
      "monthly",
      Array.from({ length: 20 }, (_, t) => month(t, start)),
    ]);
  });

  test("`start` and `end` leave out rows, faults and all", async () => {
    const text = `${weekly()}\n${day(-7)},,x\n${day(700)},,-1`;
    const { panel, notes } = await load(text, { start: day(0), end: day(7 * 19) });
    expect([panel, notes]).toEqual([clean, [expect.stringContaining("2 rows outside")]]);
  });

  test.each([0, 6])("a daily file may give the KPI on day %d of each week", async (given) => {
    const row = (d, t = Math.floor(d / 7)) => [
      day(d),
      d % 7 === given ? sales(t) : "",
      d % 7 === 3 ? spend(t) - 6 : 1,
    ];
    expect((await load(csv("date,sales,tv", 140, row))).panel).toEqual(clean);
  });

  test.each([
    [
      weekly().replace(day(14), day(15)),
      /row 4, column "date": 2024-01-16 is a Tuesday, and the other dates are Mondays/,
    ],
    [weekly().replace(/2024-01-(15|22).*\n/g, ""), /the 2 weeks from 2024-01-15 to 2024-01-22/],
    [csv("date,sales,tv", 20, (t) => [day(14 * t), sales(t), spend(t)]), /most often 14 days apart/],
    [
      csv("date,sales,tv", 20, (t) => [day(t), t === 4 ? "" : sales(t), spend(t)]),
      /row 6, column "sales": the KPI is empty/,
    ],
    [weekly().replace(day(14), ""), /row 4, column "date": it is empty/],
    [weekly(1), /too few periods/],
    [weekly(0), /no rows of data/],
  ])("fault %# is refused", async (text, message) => {
    expect(await refusal(load(text))).toMatch(message);
  });
});

describe("cells", () => {
  test("`emptySpend: zero` does not make an unknown or a broken formula zero", async () => {
    expect(await refusal(load(weekly().replace(/,\d+$/, ",NA"), { emptySpend: "zero" }))).toMatch(
      /row 21.*Unknown is not zero/,
    );
    const rows = weekly()
      .replace(/,\d+$/, ",#REF!")
      .split("\n")
      .map((line) => line.split(","));
    expect(await refusal(load(writeWorkbook([{ name: "A", rows }]), { emptySpend: "zero" }))).toMatch(
      /row 21.*"#REF!" is not a number/,
    );
  });

  test("a column in two roles is refused", async () => {
    expect(await refusal(load(weekly(), { controls: ["SALES"] }))).toMatch(
      /both `kpi` and `controls` name it/,
    );
  });

  test("an absent column does not hide the faults of the others", async () => {
    const message = await refusal(
      load(weekly().replace(/,\d+$/, ",-1"), { date: "dat", controls: ["price"] }),
    );
    expect(message.split("\n")).toEqual(
      [/no column "price"/, /no column "dat".*"date"/, /row 21.*negative/].map((each) =>
        expect.stringMatching(each),
      ),
    );
  });

  test("yes and no give one indicator, and `textControls` makes categories of numbers", async () => {
    const text = csv("date,sales,tv,promo,tier", 20, (t) => [
      day(7 * t),
      sales(t),
      spend(t),
      t % 4 ? "Yes" : "no",
      t % 3,
    ]);
    const { panel } = await load(text, { controls: ["promo"], textControls: ["tier"] });
    expect(panel.controls.map(({ name }) => name)).toEqual(["promo=yes", "tier=1", "tier=2"]);
    expect(panel.controls[0].values).toEqual(series(20, (t) => Number(t % 4 > 0)));
  });
});

describe("several files", () => {
  test("a national list of events holds in every region, and needs no other rows", async () => {
    const main = csv("date,geo,sales,tv", 40, (i) => [
      day(7 * (i % 20)),
      i < 20 ? "N" : "S",
      sales(i),
      spend(i),
    ]);
    const { panel } = await load(
      { "a.csv": main, "events.csv": `date,event\n${day(10)},Sale\n${day(33)},Sale` },
      { geo: "geo", controls: ["event"] },
    );
    expect(panel.controls).toEqual([
      { name: "event=sale", values: series(40, (i) => Number([1, 4].includes(i % 20))) },
    ]);
  });

  test("two exports with the same headers are told apart by `file`", async () => {
    const platform = (times) => csv("date,cost", 20, (t) => [day(7 * t), times * spend(t)]);
    const files = { "kpi.csv": kpiFile, "x/a.csv": platform(1), "x/b.csv": platform(2) };
    const { panel } = await load(files, {
      channels: { b: { spend: "cost", file: "b.csv" }, a: { spend: "cost", file: "x/a.csv" } },
    });
    expect(panel.channels.map(({ spend }) => spend[0])).toEqual([20, 10]);
    expect(await refusal(load(files, { channels: { a: { spend: "cost" } } }))).toMatch(
      /Set the `file` of channel "a"/,
    );
  });

  test("weeks that end on Sunday join weeks that start on Monday only when told", async () => {
    const files = { "kpi.csv": kpiFile, "tv.csv": csv("date,tv", 20, (t) => [day(7 * t + 6), spend(t)]) };
    expect(await refusal(load(files))).toMatch(/Sunday.*Monday.*`dateMarks: end`/);
    expect((await load(files, { data: ["kpi.csv", { file: "tv.csv", dateMarks: "end" }] })).panel).toEqual(
      clean,
    );
  });

  test("a week with a day of spend missing is refused, unless empty means zero", async () => {
    const files = { "kpi.csv": kpiFile, "tv.csv": csv("date,tv", 139, (d) => [day(d), 1 + (d % 2)]) };
    expect(await refusal(load(files))).toMatch(/tv.csv, column "date": no row for the day of 2024-05-19/);
    expect((await load(files, { emptySpend: "zero" })).panel.channels[0].spend[19]).toBe(9);
  });

  test("monthly spend cannot be spread over weeks", async () => {
    const files = { "kpi.csv": kpiFile, "tv.csv": csv("date,tv", 24, (t) => [month(t, 1), 5]) };
    expect(await refusal(load(files))).toMatch(/its rows are monthly, and the KPI's are weekly/);
  });
});

describe("a row per channel", () => {
  const long = (kpi) =>
    csv("date,channel,cost,sales", 40, (i, t = i >> 1) => [
      day(7 * t),
      i % 2 ? "Radio" : "TV",
      spend(t),
      kpi(t, i % 2),
    ]);
  const settings = { channelColumn: "channel", channels: { tv: { spend: "cost" } } };

  test("may give the KPI on one row of a date, and says which labels it left out", async () => {
    const { panel, notes } = await load(
      long((t, isRadio) => (isRadio ? sales(t) : "")),
      settings,
    );
    expect([panel, notes]).toEqual([clean, [expect.stringContaining('"Radio" belong to no channel')]]);
  });

  test("adds up a KPI that differs by channel only when told", async () => {
    const text = long((t, isRadio) => (isRadio ? sales(t) - 1 : 1));
    expect(await refusal(load(text, settings))).toMatch(
      /row 3, column "sales": it differs from row 2.*`sum`/,
    );
    expect((await load(text, { ...settings, sum: ["sales"] })).panel).toEqual(clean);
  });

  test("adds up the labels under `match`, and refuses an unknown or a repeated one", async () => {
    const both = { ...settings, channels: { all: { spend: "cost", match: ["tv", "radio"] } } };
    expect((await load(long(sales), both)).panel.channels[0].spend).toEqual(series(20, (t) => 2 * spend(t)));
    expect(await refusal(load(long(sales), { ...settings, channels: { radoi: { spend: "cost" } } }))).toMatch(
      /Did you mean "Radio"/,
    );
    expect(await refusal(load(`${long(sales)}\n${day(0)},TV,1,`, settings))).toMatch(
      /row 42.*repeated from row 2/,
    );
  });
});
