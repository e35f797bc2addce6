import { expect, test } from "vitest";
import { parseDocument } from "../src/document/read.ts";
import { parseConfig, parseTable } from "../src/index.ts";
import { cells, csv, day, load, refusal, sales, spend } from "./samples.ts";
import { writeWorkbook } from "./write-workbook.ts";

const named = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`c${i}`, value]));
const sheet = (xml) => writeWorkbook([{ name: "A", rows: [], xml }]);
const laughs = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`).join(
  "\n",
);

test.each([
  ["64 MB", () => parseTable(new Uint8Array(64_000_001), "a.csv")],
  ["1,000,000 rows", () => cells("a\n".repeat(1_000_001))],
  ["2,000 columns", () => cells("a,".repeat(2001))],
  ["cells", () => cells(`a${",".repeat(1999)}\n${"1\n".repeat(9000)}`)],
  ["50 MB", () => cells(writeWorkbook([{ name: "A", rows: [] }], () => 20e6))],
  ["1,000,000 rows", () => cells(sheet('<row r="2000000000"/>'))],
  ["cells", () => cells(sheet('<row><c r="BXA1"><v>1</v></c></row>'.repeat(9000)))],
  [
    "1,000 regions",
    () =>
      load(
        csv("date,geo,sales,tv", 1001, (g) => [day(0), g, 1, 1]),
        { geo: "geo" },
      ),
  ],
  ["10,000 periods", () => load(csv("date,sales,tv", 10_001, (t) => [day(t), 1, 1]))],
  ["200 channels", () => parseConfig({ date: "d", kpi: "k", channels: named(201, { spend: "s" }) })],
  [
    "50 different values",
    () =>
      load(
        csv("date,sales,tv,note", 51, (t) => [day(t), sales(t), spend(t), `n${t}`]),
        { controls: ["note"] },
      ),
  ],
  ["32 levels of nesting", () => parseDocument("[".repeat(100_000), "a")],
  ["32 levels of nesting", () => parseDocument(`a: ${"[".repeat(100_000)}`, "a")],
  ["32 levels of nesting", () => parseDocument("- ".repeat(100_000), "a")],
  ["1,000 aliases", () => parseDocument(`a: &a 1\nb: [${"*a,".repeat(1001)}]`, "a")],
  ["500,000 values", () => parseDocument(`a0: &a0 1\n${laughs}`, "a")],
  ["1 MB", () => parseDocument(`a: ${"x".repeat(1e6)}`, "a")],
])("input past %s is refused (%#)", async (limit, read) => {
  expect(await refusal(read)).toContain(`${limit}, which is the limit`);
});

test("a few rows cannot ask for a huge panel", async () => {
  const text = csv("date,geo,sales,tv", 1000, (g) => [day(g < 999 ? g % 30 : 60_000), g, 1, 1]);
  expect(await refusal(load(text, { geo: "geo" }))).toMatch(/no row for.*periods times regions/s);
});

test("input at a limit is read", async () => {
  expect((await cells(`${"a,".repeat(1999)}a\n1`))[0]).toHaveLength(2000);
  for (const start of ["", "# YAML\n"]) {
    expect(
      JSON.stringify(await parseDocument(`${start}${"[".repeat(32)}1${"]".repeat(32)}`, "a")),
    ).toHaveLength(65);
  }
});
