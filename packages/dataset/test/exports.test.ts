import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { guessConfig, loadDataset, openQuestions, readConfig } from "../src/index.ts";
import { refusal } from "./samples.ts";

const FOLDER = fileURLToPath(new URL("fixtures/exports/", import.meta.url));

async function read(path, changes = {}, data = undefined) {
  const config = path.endsWith(".yaml")
    ? await readConfig(FOLDER + path, { data: data && FOLDER + data })
    : (await guessConfig(FOLDER + path)).config;
  return loadDataset({ ...config, ...changes });
}
const total = (values) => values.reduce((a, b) => a + b);
const amounts = ({ dates, geos, kpi, channels, controls }) => ({
  dates,
  geos,
  kpi,
  spend: channels.map(({ spend }) => spend),
  controls,
});
const kinds = ({ findings }) => findings.map(({ kind }) => kind);

test.each([
  ["campaign-rows-sum/config.yaml", []],
  ["ga4-grand-total/data.csv", [/row 8: left out as a total/]],
  ["google-ads-weekly-totals/config.yaml", [/"Total: Account" are a total/]],
  ["nielsen-week-ending-labels/config.yaml", []],
  ["pivot-weeks-across/data.csv", [/dates run along row 2/]],
  ["total-us-as-region/data.csv", [/"Total US" are a total/]],
  [
    "week-ending-join/config.yaml",
    [/last day of its period.*`dateMarks`/, /7 rows outside/, /weeks that start on a Sunday/],
  ],
  ["year-week-numbers/data.csv", [/ISO weeks/]],
  ["year-week-numbers/dashed.csv", [/ISO weeks/]],
  ["year-week-numbers/two-columns.csv", [/ISO weeks/]],
])("%s holds what its clean file does", async (path, notes) => {
  const [messy, clean] = [await read(path), await read(path.replace(/\/.*/, "/clean.csv"))];
  expect(amounts(messy.panel)).toEqual(amounts(clean.panel));
  expect(messy.notes).toEqual(notes.map((note) => expect.stringMatching(note)));
  expect(messy.findings).toEqual(clean.findings);
});

test("a sales report's taxes, shipping, discounts and returns are no controls", async () => {
  expect((await guessConfig(`${FOLDER}shopify-tax-as-control/data.csv`)).config.controls).toBeUndefined();
  const controls = ["Discounts", "Returns", "Shipping charges", "Taxes"];
  const { findings } = await read("shopify-tax-as-control/data.csv", { controls });
  expect(findings.filter(({ kind }) => kind === "control-in-kpi").flatMap(({ names }) => names)).toEqual(
    controls,
  );
});

test("4-4-5 periods keep their lengths, and are suspected under months' names", async () => {
  const { panel, findings } = await read("retail-445-periods/data.csv");
  const weeks = (await read("retail-445-periods/clean.csv")).panel;
  expect(panel.days).toEqual(Array.from({ length: 36 }, (_, t) => (t % 3 === 2 ? 35 : 28)));
  expect([panel.dates[35], total(panel.kpi)]).toEqual([weeks.dates[151], total(weeks.kpi)]);
  expect(kinds({ findings })).not.toContain("uneven-months");
  expect(kinds(await read("retail-445-periods/labelled.csv"))).toContain("uneven-months");
});

test("a stock-out is named, and a net KPI raises no alarm", async () => {
  expect((await read("stock-out-weeks/data.csv")).warnings).toEqual([
    expect.stringContaining("from 2024-02-26 to 2024-03-18."),
  ]);
  expect((await read("signed-kpi-false-fail/data.csv")).warnings).toEqual([]);
});

test("an excluded region may have gaps", async () => {
  const { panel } = await read("lift-excluded-region-gap/config.yaml", { excludeGeos: ["g9"] });
  expect(panel).toEqual((await read("lift-excluded-region-gap/clean.yaml")).panel);
});

describe("national spend", () => {
  const channels = (national) => ({
    channels: { tv: { spend: "tv_spend", national }, search: { spend: "search_spend" } },
  });

  test("that each region repeats is a question, which `national` settles", async () => {
    expect(openQuestions(await read("national-spend-repeated/data.csv"))).toEqual([
      expect.stringMatching(/"tv" has identical spend.*`national: true`/),
    ]);
    expect(openQuestions(await read("national-spend-repeated/data.csv", channels(false)))).toEqual([]);
    expect(await refusal(read("national-spend-repeated/clean.csv", channels(true)))).toMatch(
      /regions differ on 2023-01-16/,
    );
    expect(await refusal(read("national-spend-repeated/config.yaml", { population: undefined }))).toMatch(
      /Set `population`/,
    );
  });

  test.each([
    ["data.csv", channels(true)],
    ["config.yaml", {}],
  ])("in %s is split by population", async (file, changes) => {
    const dataset = await read(`national-spend-repeated/${file}`, changes);
    const [tv, search] = dataset.panel.channels;
    const clean = (await read("national-spend-repeated/clean.csv")).panel.channels[0];
    // The clean file is rounded to whole numbers.
    expect(Math.max(...tv.spend.map((value, row) => Math.abs(value - clean.spend[row])))).toBeLessThan(1);
    expect([tv.national, search.national, openQuestions(dataset)]).toEqual([true, undefined, []]);
  });
});

describe("workbooks", () => {
  test.each(["cdata", "part-name", "utf16"])("%s.xlsx is read", async (name) => {
    expect(await read("rare-workbooks/config.yaml", {}, `rare-workbooks/${name}.xlsx`)).toEqual(
      await read("rare-workbooks/config.yaml"),
    );
  });

  test("days may be counted from 1904", async () => {
    expect((await read("dates-1904/config.yaml")).panel.dates[0]).toBe("2022-01-03");
  });

  test("formulas that were never calculated are named", async () => {
    expect(await refusal(read("uncalculated-formulas/config.yaml"))).toMatch(
      /row \d+, column "tv".*never calculated.*And 6 more/s,
    );
  });
});
