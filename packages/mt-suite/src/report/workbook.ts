import { allOf, identical, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { analysisOf } from "./analysis.ts";
import { readCsv, type Tables } from "./read-csv.ts";
import { FORMULAS, MARKUP, recipes } from "./recipe.ts";

type Value = string | number | boolean | null | { readonly date: string };
type Sheets = readonly { readonly name: string; readonly rows: readonly (readonly Value[])[] }[];

/** Text that a spreadsheet would take for a number, a date or a truth value. */
const LOOKALIKES = ["007", "1e3", "2024-01-01", "TRUE"];
const INHERITED = ["constructor", "__proto__", "toString"];

const asText = (value: Value) =>
  value !== null && typeof value === "object" ? value.date : String(value ?? "");

export const workbookHoldsTables = property({
  id: "report.workbook",
  claim: "The workbook has a sheet for each table, with every digit of each number, and each name as text.",
  basis: "theorem",
  cost: "slow",
  operations: ["report.workbook", "report.tables"],
  source: fc.oneof(
    recipes([...LOOKALIKES, "tv"], [4, 4]),
    recipes([...FORMULAS, ...MARKUP]),
    recipes(LOOKALIKES, [3, 4]),
    recipes(INHERITED, [1, 3]),
  ),
  async check(recipe, { call }) {
    const analysis = analysisOf(recipe);
    const sheets = (await call("report.workbook", { analysis })) as Sheets;
    const tables = (await call("report.tables", { analysis })) as Tables;
    const column = (sheet: string, title: string) => {
      const [header = [], ...rows] = sheets.find(({ name }) => name === sheet)?.rows ?? [];
      return rows.map((row) => row[header.indexOf(title)]);
    };
    return allOf({
      names: identical(column("channels", "channel"), recipe.names),
      numbers: identical(
        column("channels", "roi_mean"),
        analysis.channels.map(({ roi }) => roi.mean),
      ),
      dates: identical(
        column("fitted", "date"),
        analysis.timeline.dates.map((date) => ({ date })),
      ),
      "every cell": identical(
        sheets.map(({ name, rows }) => [`${name}.csv`, rows.map((row) => row.map(asText))]),
        tables.map(({ name, text }) => [
          name,
          readCsv(text).map((row) => row.map((cell) => cell.replace(/^'/, ""))),
        ]),
      ),
    });
  },
});
