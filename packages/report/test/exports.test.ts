import { readFileSync } from "node:fs";
import { InputError } from "@mmm/core";
import { strFromU8, unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { csvTables, drawLabels, stanCsv, workbook } from "../src/index.ts";
import { csv } from "../src/tables/csv.ts";
import { madeUp } from "./made-up.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

test("text that looks like a formula is marked as text, and numbers are left alone", () => {
  const cells = [
    "=1+1",
    "-x",
    "＝1",
    "\t=1",
    "'tis",
    'a "b"',
    "a;b",
    "</script><b>",
    -1.5,
    1e-7,
    true,
    undefined,
  ];
  expect(csv("t.csv", ["h"], [cells]).text).toBe(
    `\ufeffh\r\n'=1+1,'-x,'＝1,"'\t=1",''tis,"a ""b""","a;b",</script><b>,-1.5,1e-7,true,\r\n`,
  );
});

test("the tables and their columns are those of format 1", () => {
  const { analysis, response } = madeUp({ regions: ["north", "south"] });
  const plan = { ...analysis.plan, regions: [{ name: "north", channels: analysis.plan.channels }] };
  const headers = csvTables({ ...analysis, plan }, response).map(
    ({ name, text }) => `${name}: ${text.slice(1, text.indexOf("\r"))}\n`,
  );
  expect(headers.join("")).toBe(fixture("columns.txt"));
});

test("tables with nothing to hold are left out", () => {
  const names = csvTables({ ...madeUp().analysis, calibration: undefined }).map(({ name }) => name);
  expect(names.filter((name) => /regions|studies|curves/.test(name))).toEqual([]);
});

/** Two regions, a slope that one channel learns, a delay that the other does, and an organic channel. */
function smallFit(draws) {
  let next = 0;
  const values = (width = 1) => Float64Array.from({ length: 2 * draws * width }, () => ++next / 8);
  const channel = (name) => ({
    name,
    roi: values(),
    decay: values(),
    half: values(),
    spread: values(),
    beta: values(2),
  });
  const names = ["logDensity", "acceptance", "stepSize", "treeDepth", "leapfrogs", "divergent", "energy"];
  const posterior = {
    chains: 2,
    draws,
    channels: [
      { ...channel("=1+1"), slope: values() },
      { ...channel("télé,\n|"), delay: values() },
    ],
    organic: [channel("email")],
    sigma: values(),
    level: values(2),
    terms: ["trend"],
    gamma: values(),
    stats: Object.fromEntries(names.map((name) => [name, values()])),
  };
  return { posterior, seed: 7, panel: { geos: ["north", "south"] } };
}

test("draws are written in format 1", () => {
  expect([...stanCsv(smallFit(2), 1)].join("")).toBe(fixture("chain-2.csv"));
});

test("a long chain comes in pieces that end on whole rows", () => {
  const pieces = [...stanCsv(smallFit(1000), 0)];
  expect(pieces.length).toBeGreaterThan(2);
  expect(pieces.every((piece) => piece.endsWith("\n") && piece.length < 70_000)).toBe(true);
  expect(pieces.join("").match(/^\d/gm)).toHaveLength(1000);
});

test.each([-1, 2, 0.5])("chain %d of two is refused", (chain) => {
  expect(() => stanCsv(smallFit(1), chain)).toThrow(InputError);
});

test("the log likelihood follows the parameters, and the labels name every index", () => {
  const fit = smallFit(2);
  const rows = ["north", "south"].map((geo) => ({ date: "2024-01-01", geo }));
  const pointwise = { rows, at: (draw) => Float64Array.of(-draw, -1 / 3) };
  const lines = [...stanCsv(fit, 1, pointwise)].join("").match(/^[^#\n].*/gm);
  expect(lines.map((line) => line.split(",").slice(-2))).toEqual([
    ["log_lik.1", "log_lik.2"],
    ["-2", "-0.3333"],
    ["-3", "-0.3333"],
  ]);
  const { coords, dims } = drawLabels(fit, pointwise);
  expect(coords).toMatchObject({
    channel: ["=1+1", "télé,\n|"],
    row: ["2024-01-01 north", "2024-01-01 south"],
  });
  const last = new Map(
    lines[0].split(",").map((column) => [column.split(".")[0], column.split(".").slice(1)]),
  );
  for (const [name, indices] of last)
    expect(
      (dims[name] ?? []).map((dim) => String(coords[dim].length)),
      name,
    ).toEqual(indices);
});

test("a workbook records no time", async () => {
  const tables = csvTables(madeUp().analysis);
  const now = await workbook(tables);
  vi.useFakeTimers({ now: new Date("2031-05-05"), toFake: ["Date"] });
  const later = await workbook(tables).finally(vi.useRealTimers);
  expect(Buffer.from(later).equals(now)).toBe(true);
});

test("a workbook escapes what XML would lose, and points to a table that is too long for it", async () => {
  const long = Array(200_001).fill([1]);
  const tables = [csv("a.csv", ["h"], [["a\rb\u0001"], ["_x0041_"]]), csv("long.csv", ["h"], long)];
  const strings = strFromU8(unzipSync(await workbook(tables))["xl/sharedStrings.xml"]);
  expect(strings).toContain("a_x000D_b_x0001_");
  expect(strings).toContain("_x005F_x0041_");
  expect(strings).toContain("200,001 rows, too many for the workbook. Open long.csv.");
});
