import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { mmm, scratch } from "./mmm.ts";

const home = mkdtempSync(join(tmpdir(), "mmm-"));
const out = join(home, "out");
const sum = (values) => values.reduce((total, value) => total + value, 0);
const means = (items, key = "contribution") => items.map((item) => item[key].mean);
/** Sums of some hundred terms keep far more than ten digits. */
const expectSame = (actual, expected) => expect(actual / expected).toBeCloseTo(1, 10);

await mmm("simulate", "--out", home, "--periods", "90", "--channels", "search,tv", "--geos", "2");
const config = join(home, "config.yaml");
writeFileSync(config, readFileSync(config, "utf8").replace("model: basic\n", ""));
const sampling = ["--chains", "1", "--warmup", "30", "--draws", "20"];
const analysis = JSON.parse((await mmm("analyze", config, "--out", out, "--json", ...sampling)).stdout);
const [header, ...lines] = readFileSync(join(home, "data.csv"), "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(","));
const table = lines.map((cells) =>
  Object.fromEntries(header.map((name, i) => [name, cells[i]]).filter(([name]) => name !== "revenue")),
);
afterAll(() => rmSync(home, { recursive: true, force: true }));

async function json(...args) {
  const { code, stdout, stderr } = await mmm(...args, "--json");
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

function saved(rows, separator = ",") {
  const path = join(scratch(), "future.csv");
  writeFileSync(
    path,
    [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join(separator)).join("\r\n"),
  );
  return path;
}

/** The four weeks after the data, as they were a year before. */
function nextWeeks(change = (row) => row) {
  const dates = analysis.timeline.dates.slice(-52, -48);
  const yearOn = (date) => new Date(Date.parse(date) + 364 * 86_400_000).toISOString().slice(0, 10);
  return table
    .filter(({ week }) => dates.includes(week))
    .map((row) => change({ ...row, week: yearOn(row.week) }));
}

test("with a moving level and hidden demand, months and drivers still add up to the analysis", async () => {
  const { periods, drivers, yearOnYear } = await json("returns", out, "--by", "month");
  for (const [c, { spend, contribution }] of analysis.channels.entries()) {
    expectSame(sum(periods.map(({ channels }) => channels[c].spend)), spend);
    expectSame(sum(means(periods.map(({ channels }) => channels[c]))), contribution.mean);
  }
  expect(drivers).toEqual(analysis.drivers);
  expect(drivers.map(({ name }) => name)).toContain("demand that spend follows");
  expectSame(sum(means(drivers)), analysis.baseline.contribution.mean);
  // The base level is what is left, so anything that no driver took would show as a change in it.
  expect(yearOnYear.steps[0]).toMatchObject({ name: "base level", change: { mean: 0, sd: 0 } });
});

test("a forecast of the fitted rows gives the fit's own line", async () => {
  const { periods } = await json("forecast", out, "--future", saved(table));
  expect(periods.map(({ date }) => date)).toEqual(analysis.timeline.dates);
  for (const [t, { kpi }] of periods.entries()) expectSame(kpi.mean, analysis.timeline.fitted[t]);
});

test("choosing to spend more raises a channel's contribution, and never the baseline", async () => {
  const tripled = (row) => ({
    ...row,
    search_spend: 3 * row.search_spend,
    search_impressions: 3 * row.search_impressions,
  });
  const usual = await json("forecast", out, "--future", saved(nextWeeks()));
  const more = await json("forecast", out, "--future", saved(nextWeeks(tripled)));
  expectSame(more.baseline.mean, usual.baseline.mean);
  expect(more.channels[0].contribution.mean).toBeGreaterThan(usual.channels[0].contribution.mean);
  expect([usual.warnings, more.warnings]).toEqual([
    [],
    [expect.stringContaining('"search" would have more exposure')],
  ]);
});

test("a future file as a spreadsheet saves it gives the same forecast", async () => {
  const german = ({ week, ...row }) => ({
    Week: week.split("-").reverse().join("."),
    ...Object.fromEntries(
      Object.entries(row).map(([name, cell]) => [name.toUpperCase(), cell.replace(".", ",")]),
    ),
  });
  const clean = await json("forecast", out, "--future", saved(nextWeeks()));
  const messy = await json("forecast", out, "--future", saved(nextWeeks(german).reverse(), ";"));
  expect(messy.periods).toEqual(clean.periods);
});

test("a forecast follows what `mmm plan` printed", async () => {
  const printed = await json("plan", out, "--budget", "1e6", "--cost", "tv=1.2");
  const path = join(scratch(), "plan.json");
  writeFileSync(path, JSON.stringify(printed));
  const { periods, channels, assumptions } = await json("forecast", out, "--plan", path);
  expect([periods.length, periods[0].date]).toEqual([52, nextWeeks()[0].week]);
  for (const [c, { planned }] of printed.plan.channels.entries()) expectSame(channels[c].spend, planned);
  expect(assumptions.join(" ")).toContain('"tv" costs 1.2 times');
});

test("a plan's quarters never share a week, and stated dates say when they are rounded", async () => {
  const planOf = async (...args) => (await json("plan", out, ...args)).plan;
  const [first, second] = [await planOf("--quarter", "2023Q1"), await planOf("--quarter", "Q2 2023")];
  expect([first.window, second.window]).toEqual([
    { start: "2023-01-02", end: "2023-03-27", periods: 13 },
    { start: "2023-04-03", end: "2023-06-26", periods: 13 },
  ]);
  const stated = await planOf("--from", "2023-01-01", "--to", "2023-03-31");
  expect(stated.window.periods).toBe(14);
  expect(stated.notes[0]).toContain("rounded outward, to 2022-12-26 to 2023-04-02");
  expect(first.notes.join()).not.toContain("rounded");
});

test("pages, JSON and tables are written, and an unconverged fit is marked in each form", async () => {
  const folder = scratch();
  for (const [name, ...args] of [["returns", "--quarter", "2023Q1"], ["forecast"]]) {
    const { code, stdout } = await mmm(name, out, ...args, "--out", folder, "--strict");
    expect([code, stdout.slice(0, 13)]).toEqual([1, "NOT CONVERGED"]);
    expect(readFileSync(join(folder, `${name}.html`), "utf8")).toContain("did not converge");
    expect(JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8")).diagnostics.converged).toBe(false);
  }
  const lines = (name) => readFileSync(join(folder, name), "utf8").trim().split("\r\n");
  expect(lines("returns.csv").map((line) => line.split(",", 5).slice(1).join())).toEqual([
    "start,end,partial,channel",
    "2023-01-01,2023-03-31,false,search",
    "2023-01-01,2023-03-31,false,tv",
  ]);
  expect(Number(lines("forecast.csv")[13].split(",")[1])).toBe(analysis.forecast.periods[12].kpi.mean);
});

const renamed = ({ tv_spend, ...row }) => ({ ...row, tv_spned: tv_spend });
const future = (rows) => ["forecast", out, "--future", saved(rows)];

test.each([
  [
    "a misspelt column",
    () => future(nextWeeks(renamed)),
    /future.csv, column "tv_spned".*Did you mean "tv_spend"/,
  ],
  [
    "a region that is left out",
    () => future(nextWeeks().filter((row) => row.region === table[0].region)),
    /no row for .* in region/,
  ],
  [
    "negative spend",
    () => future(nextWeeks((row) => ({ ...row, tv_spend: -1 }))),
    /row 2, column "tv_spend".*negative/,
  ],
  [
    "a file that is no plan",
    () => ["forecast", out, "--plan", join(home, "truth.json")],
    /truth.json: `plan` is missing/,
  ],
  [
    "too many folds",
    () => ["forecast", out, "--backtest", "--folds", "9"],
    /needs 162 periods, and the data has 90/,
  ],
  [
    "a window outside the data",
    () => ["returns", out, "--quarter", "2031Q1"],
    /outside the data, which runs from/,
  ],
  [
    "two windows",
    () => ["returns", out, "--quarter", "2023Q1", "--to", "2023-05-01"],
    /Leave out --from and --to/,
  ],
  ["an unknown control", () => ["returns", out, "--reference", "price=1"], /Did you mean "price_index"/],
])("%s is refused, and nothing is written", async (_, args, message) => {
  const folder = join(scratch(), "review");
  const { code, stderr } = await mmm(...args(), "--out", folder);
  expect([code, existsSync(folder)]).toEqual([2, false]);
  expect(stderr).toMatch(message);
});
