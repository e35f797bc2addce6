import { allOf, anchor, identical, isTrue, withinRoundoff } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { analysisOf } from "./analysis.ts";
import { columnsOf, readCsv, type Tables } from "./read-csv.ts";
import { FORMULAS, type Recipe, recipes } from "./recipe.ts";

const input = (recipe: Recipe) => ({ analysis: analysisOf(recipe) });

/** Two sums of the same few dozen positive terms, in any order. */
const sameSum = (a: number | number[], b: number | number[]) =>
  withinRoundoff(a, b, { condition: 1, factor: 64 });

export const tablesAddUp = anchor({
  id: "report.tables-add-up",
  claim:
    "Contributions by source, by date and by region add up to the fitted total, and the plan to its budget.",
  basis: "theorem",
  operation: "report.tables",
  source: recipes(),
  input,
  expect: (tables: Tables, _, { analysis: { timeline, plan, regions, channels } }) => {
    const total = (file: string, column: string) => sum(columnsOf(tables, file).numbers(column));
    const fitted = sum(timeline.fitted);
    return allOf({
      "by source": sameSum(total("contributions.csv", "contribution_mean"), fitted),
      "by date": sameSum(total("timeline.csv", "contribution"), fitted),
      "by region": sameSum(total("regions.csv", "contribution_mean"), regions.length > 0 ? fitted : 0),
      fitted: sameSum(total("fitted.csv", "fitted"), fitted),
      spend: sameSum(total("channels.csv", "spend"), sum(channels.map(({ spend }) => spend))),
      plan: sameSum(total("plan.csv", "planned"), plan.budget),
    });
  },
});

export const tablesKeepRows = anchor({
  id: "report.tables-keep-rows",
  claim: "Each row of a table holds its own channel's numbers, to the last digit.",
  basis: "theorem",
  operation: "report.tables",
  source: recipes(),
  input,
  expect: (tables: Tables, _, { analysis: { channels, plan, organic } }) => {
    const [fit, planned, timeline] = ["channels.csv", "plan.csv", "timeline.csv"].map((file) =>
      columnsOf(tables, file),
    );
    const kinds = ["baseline", ...channels.map(() => "paid"), ...organic.map(() => "organic")];
    return allOf({
      names: identical(
        fit.texts("channel"),
        channels.map(({ name }) => name),
      ),
      roi: identical(
        fit.numbers("roi_mean"),
        channels.map(({ roi }) => roi.mean),
      ),
      "marginal ROI": identical(
        fit.numbers("marginal_roi_q95"),
        channels.map(({ marginalRoi }) => marginalRoi.q95),
      ),
      "planned channels": identical(
        planned.texts("channel"),
        plan.channels.map(({ name }) => name),
      ),
      change: identical(
        planned.numbers("change"),
        plan.channels.map((line) => line.planned - line.current),
      ),
      kinds: identical(timeline.texts("kind").slice(0, kinds.length), kinds),
    });
  },
});

const runs = (cell: string) => /^\s*[=+\-@]/.test(cell) && Number.isNaN(Number(cell));

export const cellsStayText = anchor({
  id: "report.cells-stay-text",
  claim: "No name becomes a formula or splits a row in a spreadsheet, and each can be read back.",
  basis: "theorem",
  operation: "report.tables",
  source: recipes(FORMULAS, [1, 3]),
  input,
  expect: (tables: Tables, { names }) => [
    identical(columnsOf(tables, "channels.csv").texts("channel"), names),
    tables.map(({ name, text }) => {
      const rows = readCsv(text, ",;\t");
      const bad = rows.find((row) => row.length !== rows[0].length || row.some(runs));
      return isTrue(bad === undefined, `every row of ${name} is whole and holds no formula`, bad);
    }),
  ],
});
