import { property } from "@mmm/metamorphic";
import fc from "fast-check";
import { reportOf } from "./made-up/report.ts";
import { makerFor, stories, times } from "./made-up/story.ts";
import { byId, childrenOf, type Element, parsed, plainOf, within } from "./read/markup.ts";
import { faultless, must } from "./read/said.ts";
import { USED } from "./script.ts";

type Value = number | string | null;

export const sorting = property({
  ...{
    ...USED,
    id: "report.sorting",
    runs: 10,
    source: stories({ channels: fc.constant(2), regions: fc.constantFrom(4, 5) }),
  },
  claim:
    "A heading sorts its table by that column and then the other way, with empty cells last. A search keeps the rows whose names hold it, and printing unfolds what was folded.",
  async check(story, { call }) {
    const { input } = reportOf(story);
    const { below, oneOf } = makerFor(story, "clicks");
    // In a name, 9 comes before 10.
    const names = ["Area 10", "Area 9", "north", "coast", "Area 2"].slice(0, story.regions);
    const analysis = {
      ...input.analysis,
      regions: input.analysis.regions.map((own, g) => ({ ...own, name: names[g] })),
    };
    const [column, wanted] = [1 + below(3), oneOf(" area ", "OR")];
    const clicked = [column, column, column, 0, 0];
    const steps = [
      ...clicked.map((own) => ({ target: `#regions th:nth-child(${own + 1}) button`, event: "click" })),
      ...[wanted, ""].map((value) => ({ target: "#regions input", event: "input", value })),
      { target: "details", event: "open" },
      ...["beforeprint", "afterprint"].map((event) => ({ event })),
    ];
    const page = {
      ...input,
      analysis: { ...analysis, warnings: times(5, () => "A warning.") },
      sections: ["contributions", "regions", "checks"],
    };
    const roots = (await call<string[]>("report.use", { page, steps })).map((state) => parsed(state).root);
    const tables = roots.map((root) => byId(root, "regions") ?? root);
    const rowsOf = (table: Element) =>
      within(table, "tbody")
        .flatMap(childrenOf)
        .map(({ attributes }) => ({
          values: JSON.parse(attributes["data-values"] ?? "[]") as Value[],
          hidden: attributes.hidden !== undefined,
        }));
    const rank = (value: Value) =>
      typeof value === "string" ? ["Area 2", "Area 9", "Area 10", "coast", "north"].indexOf(value) : value;
    const sorted = clicked.flatMap((own, i) => {
      // Figures start with the largest, and names with the first.
      const ascending = [false, true, false, true, false][i];
      const found = rowsOf(tables[i + 1]).map(({ values }) => rank(values[own]));
      const known = rowsOf(tables[0])
        .flatMap(({ values }) => rank(values[own]) ?? [])
        .sort((a, b) => (ascending ? a - b : b - a));
      const marks = within(tables[i + 1], "thead")
        .flatMap((head) => within(head, "th"))
        .map(({ attributes }) => attributes["aria-sort"]);
      return [
        ...must(
          String(found) === String(names.map((_, r) => known[r])),
          `click ${i + 1} gives the order ${found}`,
        ),
        ...must(
          marks.every(
            (mark, c) => mark === (c === own ? (ascending ? "ascending" : "descending") : undefined),
          ),
          `click ${i + 1} marks ${marks}`,
        ),
      ];
    });
    const [search] = within(tables[0], "input");
    const opened = roots.slice(-3).map((root) =>
      within(root, "details")
        .map(({ attributes }) => Number(attributes.open !== undefined))
        .join(""),
    );
    return faultless([
      ...sorted,
      ...must(
        within(tables[0], "button").every((button) => plainOf(button) !== ""),
        "a heading has lost its words",
      ),
      ...must(
        search?.attributes.type === "search" &&
          /\w/.test(search.attributes.placeholder ?? "") &&
          /regions/.test(search.attributes["aria-label"] ?? ""),
        "the search has no label",
      ),
      ...[wanted.trim().toLowerCase(), ""].flatMap((text, i) =>
        must(
          rowsOf(tables[6 + i]).every(
            ({ values, hidden }) => hidden !== String(values[0]).toLowerCase().includes(text),
          ),
          `a search for "${text}" keeps other rows`,
        ),
      ),
      ...must(String(opened) === "10,11,10", `the folds are ${opened} before, during and after printing`),
    ]);
  },
});
