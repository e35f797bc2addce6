import { expect, test } from "vitest";
import { csv, day, load, sales, spend } from "./samples.ts";

async function findings({ kpi = sales, tv = spend, views = tv, price = (t) => (t * 7) % 11, weeks = 104 }) {
  const text = csv("date,sales,tv,views,price", weeks, (t) => [
    day(7 * t),
    kpi(t),
    tv(t),
    views(t),
    price(t),
  ]);
  const dataset = await load(text, {
    channels: { tv: { spend: "tv", exposure: "views" } },
    controls: ["price"],
  });
  return dataset.findings.map(({ kind, message }) => `${kind}: ${message}`);
}

test("sound data has none", async () => {
  expect(await findings({})).toEqual([]);
});

test.each([
  [{ kpi: (t) => sales(t) * (t === 2 ? 10 : 1) }, /^outlier: The KPI has 1 outlier, on 2024-01-15/],
  [{ kpi: (t) => sales(t) / (t === 2 ? 1000 : 1) }, /^outlier: The KPI/],
  [{ tv: (t) => spend(t) * (t === 2 ? 10 : 1) }, /^outlier: The spend of "tv"/],
  [{ kpi: (t) => (t === 2 ? 0 : sales(t)) }, /^gap: The KPI is 0 on 2024-01-15/],
  [{ tv: (t) => 500 + spend(t) }, /^little-variation: Channel "tv" varies by only 2%/],
  [{ tv: (t) => (t % 50 === 1 ? 9 : 0) }, /^rarely-active: Channel "tv" is active in only 3 periods/],
  [{ views: (t) => (t === 2 ? 0 : spend(t)) }, /^spend-without-exposure: .*2024-01-15/],
  [{ tv: (t) => 1000 * spend(t) }, /^spend-exceeds-kpi: Channel "tv"/],
  [{ price: (t) => 2 * t }, /^collinear-control: Control "price" is collinear with the trend/],
  [
    { price: spend },
    /^channels-move-together: Channel "tv" moves together with "price" \(correlation 1.00\)/,
  ],
  [{ price: () => 3 }, /^constant-control: Control "price" is constant/],
  [{ weeks: 48 }, /^few-periods: The data covers less than a year/],
])("weakness %# is the only one found", async (data, finding) => {
  expect(await findings(data)).toEqual([expect.stringMatching(finding)]);
});

test("regions of unequal size need a population, and their size alone is no overlap", async () => {
  const row = (i, size = i < 60 ? 1 : 100) => [
    day(7 * (i % 60)),
    size,
    size * sales(i),
    size * spend(i),
    size * (1 + (i % 7)),
    size,
  ];
  const text = csv("date,geo,sales,tv,radio,people", 120, row);
  const settings = { geo: "geo", channels: { tv: { spend: "tv" }, radio: { spend: "radio" } } };
  const basic = { ...settings, model: "basic" };
  expect((await load(text, basic)).findings.map(({ kind }) => kind)).toEqual(["no-population"]);
  expect((await load(text, { ...basic, population: "people" })).findings).toEqual([]);
  // The default model measures their sizes.
  expect((await load(text, settings)).findings).toEqual([]);
});

test("log-normal spend has no outlier, though its peak is 4 sd high, but a slip to cents is one", async () => {
  // Logistic quantiles, scaled to lie close to the normal ones.
  const score = (t, p = (((t * 37) % 104) + 0.5) / 104) => (t === 2 ? 4 : Math.log(p / (1 - p)) / 1.7);
  const outliers = async (tv) => (await findings({ tv })).filter((each) => each.startsWith("outlier"));
  for (const sd of [0.3, 0.55, 1]) {
    expect(await outliers((t) => Math.exp(sd * score(t)))).toEqual([]);
    expect(await outliers((t) => (t === 2 ? 100 : Math.exp(sd * score(t))))).toHaveLength(1);
  }
});

test("a region called Total is warned of", async () => {
  const row = (i) => [day(7 * (i % 60)), i < 60 ? "North" : "Total", sales(i), spend(i)];
  const { notes } = await load(csv("date,geo,sales,tv", 120, row), { geo: "geo" });
  expect(notes).toEqual([expect.stringContaining('"Total" is read as a region')]);
});
