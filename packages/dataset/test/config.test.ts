import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { modelSpec } from "../src/config/requests.ts";
import { parseDocument } from "../src/document/read.ts";
import { dataFiles, experimentRequest, parseConfig, planRequest, readConfig } from "../src/index.ts";
import { refusal } from "./samples.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const FIXTURE = join(FIXTURES, "config-1.yaml");
const BASE = { date: "date", kpi: "sales", channels: { tv: { spend: "tv" } } };
const tv = (more) => ({ channels: { tv: { spend: "tv", ...more } } });

describe("a config of format 1", async () => {
  const config = await readConfig(FIXTURE);

  test("has paths that are relative to its file", async () => {
    expect([...dataFiles(config), config.ledger]).toEqual(
      ["sales.csv", "media/spend.xlsx", "ledger.db"].map((path) => join(FIXTURES, path)),
    );
    expect(await refusal(readConfig(FIXTURE, { data: "b.csv" }))).toMatch(/lists 2 files/);
  });

  test("gives the model's options", () => {
    expect(modelSpec(config, "weekly")).toStrictEqual({
      model: "robust",
      maxLag: 6,
      seasonality: 2,
      knotEvery: 26,
      channels: [
        { name: "tv", hill: "learned", roi: [0.5, 3] },
        { name: "search", adstock: "delayed" },
        { name: "newsletter", share: [0.01, 0.05] },
      ],
    });
  });

  test.each([
    [{}, Infinity, [70, 20, 5]],
    [{}, 30, [28, 15, 5]],
    [{ model: "basic" }, Infinity, [28, 8, 2]],
    [{ parts: { shapes: false } }, Infinity, [28, 8, 2]],
    [{ maxLag: 3 }, Infinity, [3, 3, 3]],
  ])("with %j and %d periods, the carry-over lasts %j days, weeks or months", (settings, periods, lags) => {
    const lagAt = (cadence) => modelSpec({ ...BASE, ...settings }, cadence, periods).maxLag;
    expect(["daily", "weekly", "monthly"].map(lagAt)).toEqual(lags);
  });

  test("gives the requests of the planner and of the search for experiments", () => {
    expect(planRequest(config)).toStrictEqual({
      budget: 500000,
      window: { start: "2025-01-06", end: "2025-03-31" },
      costs: [{ channel: "tv", multiple: 1.1 }],
      limits: [
        { channel: "search", min: 0, max: 2 },
        { channel: "tv", geo: "North", maxSpend: 90000 },
      ],
      groups: [{ name: "digital", channels: ["search"], max: 1.5 }],
      scenario: [
        { channel: "tv", spend: 50000 },
        { channel: "search", multiple: 1.2 },
      ],
    });
    expect(experimentRequest(config)).toStrictEqual({
      fee: 5000,
      designs: { changes: [-1, 0.5] },
      channels: [{ name: "tv", se: 0.3 }],
    });
  });
});

test.each([
  [{ format: 2, novelty: 1 }, "it has format 2, and this release reads up to format 1"],
  [{ kpi: undefined }, "`kpi` is missing"],
  [{ kpi: 2024 }, "`kpi` must be text. Put it in quotes"],
  [{ max_lag: 3 }, "`max_lag` is not a known key. Did you mean `maxLag`?"],
  [{ data: [{ file: "a", shet: 1 }] }, "`data[0].shet` is not a known key. Did you mean `sheet`?"],
  [{ maxLag: 1.5 }, "`maxLag` must be a whole number"],
  [{ kpiValue: 0 }, "`kpiValue` must be more than 0"],
  [{ kpiValue: true }, "`kpiValue` must be text, or a number"],
  [{ controls: "price" }, "`controls` must be a list"],
  [{ start: "2024-02-30" }, "`start` is not a day of the calendar"],
  [{ dateFormat: "european" }, "`dateFormat` must give the order"],
  [{ channels: {} }, "`channels` is empty"],
  [{ channels: { tv: null } }, "`channels.tv` has no value"],
  [{ kpiValue: null }, "`kpiValue` has no value"],
  [{ maxLag: "4" }, "`maxLag` must be a number, with no quotes"],
  [JSON.parse('{"channels": {"__proto__": {"spend": 5}}}'), "`channels.__proto__.spend` must be text"],
  [tv({ roi: [3, 1] }), "`channels.tv.roi` must have the lower number first"],
  [tv({ roi: [3] }), "`channels.tv.roi` must be two numbers"],
  [tv({ roi: [1, 2], share: [0.1, 0.2] }), "both `roi` and `share`"],
  [tv({ hill: "s" }), '`channels.tv.hill` must be "fixed" or "learned"'],
  [tv({ min: 2, max: 1 }), "`channels.tv.min` is above its `max`"],
  [{ kpiUnit: "count", kpiValue: 3 }, "no money value"],
  [{ plan: { budget: 5, profit: true } }, "the goals `budget` and `profit`"],
  [{ plan: { costs: { TV: 2 } } }, '`plan.costs` names "TV", which is not in `channels`. Did you mean "tv"?'],
  [{ experiments: { designs: { changes: [0] } } }, "`experiments.designs.changes[0]` must not be 0"],
])("refuses %j", async (change, message) => {
  expect(await refusal(() => parseConfig({ ...BASE, ...change }))).toContain(message);
});

test("reports every faulty key at once, and takes a bare list as absent", async () => {
  expect((await refusal(() => parseConfig({ kpi: 1, maxLag: -1, sesonality: 2 }))).split("\n")).toHaveLength(
    5,
  );
  expect(parseConfig({ ...BASE, controls: null })).toStrictEqual(BASE);
});

describe("documents", () => {
  test.each([
    ["---\n007: 2024-01-31\nno: NO\n---\n", { "007": "2024-01-31", no: "NO" }],
    ["a: &x { b: 1, c: 2 }\rd: { c: 3, <<: *x }", { a: { b: 1, c: 2 }, d: { b: 1, c: 3 } }],
    ["```yaml\na:\n\u00a0\u00a0b:\u00a01\n```\n", { a: { b: 1 } }],
    ['// mine\n{\n  // why\n  "a": "//b"\n}', { a: "//b" }],
    ["{ id: 2024.10, geos: [01, 2], se: 0.10 }", { id: "2024.10", geos: ["01", 2], se: 0.1 }],
    ['{"a": [1, 2,],}', { a: [1, 2] }],
    ['{"a": {"b": "\\":"}, "b": 1}', { a: { b: '":' }, b: 1 }],
  ])("reads %j", async (text, value) => {
    expect(await parseDocument(text, "a")).toEqual(value);
  });

  test.each([
    ["a: 1\na: 2", /line 2: the key "a" appears twice/],
    ['{"a": 1,\n"\\u0061": 2}', /line 2: the key "a" appears twice/],
    ["a:\n\tb: 1", /line 2: a tab/],
    ['a: "C:\\data"', /line 1: a backslash/],
    ["a:\n\tb:\n\t\tc: 1\nd: 2", /line 2: a tab/],
    ["a: 1\n---\nb: 2", /several YAML documents/],
    ["a: &x [*x]", /levels of nesting/],
  ])("refuses %j", async (text, message) => {
    expect(await refusal(parseDocument(text, "a"))).toMatch(message);
  });

  test.each([
    'ledger: "postgres://u:secret@h',
    "ledger: [postgres://u:secret@h]",
    "ledger: *secret",
    "ledgr: u:secret@h",
  ])("never repeats the password in %j", async (text) => {
    expect(await refusal(async () => parseConfig(await parseDocument(text, "a")))).not.toContain("secret");
  });
});
