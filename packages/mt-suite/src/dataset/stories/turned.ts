import { addDays } from "../../calendar.ts";
import { READ } from "../sheets.ts";
import { quoted } from "./messages.ts";
import { Page, Project, REGIONS, WEEKLY } from "./project.ts";
import { gives, stories, times } from "./story.ts";
import { TABLE } from "./tables.ts";

const NOTE = ["data.csv", /along row 1\b/];
const serial = (date: string) => String((Date.parse(date) - Date.parse("1899-12-30")) / 86_400_000);

/** Rewrites the file with a column for each date. `labels` gives what stands before the values of a series in a region. */
function turn(
  p: Project,
  heads: string[],
  labels: (name: string, region: string, i: number) => string[],
  write = (date: string) => date,
) {
  const { dates, geos } = p.truth;
  const names = p.data.header.slice(geos.length > 1 ? 2 : 1);
  const rows = geos.flatMap((geo, g) =>
    names.map((name, i) => [
      ...labels(name, geo, i),
      ...dates.map((_, t) => p.data.get(name, g * p.periods + t)),
    ]),
  );
  Object.assign(p.data, new Page("data.csv", [[...heads, ...dates.map(write)], ...rows]));
  return p;
}

export const datesAcross = stories(
  {
    id: "dataset.dates-across",
    claim:
      "A sheet with its dates along a row gives the same table, and a fault in it is named by its own cell. Amounts that look like dates never turn a sheet.",
    operations: [READ, TABLE],
  },
  {
    *national(dice) {
      for (const write of [undefined, serial, (date: string) => date.replaceAll("-", "")])
        yield turn(new Project(dice), ["region", "what"], (name, geo) => [geo, name], write).reads(NOTE);
      const p = turn(new Project(dice, WEEKLY), ["group", ""], (name) =>
        [...name.split(" "), ""].slice(0, 2),
      );
      p.data.fill("remark", () => "checked");
      p.data.rows.splice(2, 0, ["MEDIA", "", ...p.truth.dates.map(() => "USD"), ""]);
      yield p.reads(NOTE);
      const t = dice.int(2, 15);
      const letter = String.fromCharCode(67 + t);
      p.data.rows[4][2 + t] = "lots";
      yield p.refused([`data.csv, cell ${letter}6 (${quoted("tv")})`, quoted("lots")]);
      p.data.rows[4][2 + t] = "5";
      p.data.header[2 + t] = p.truth.dates[t - 1];
      yield p.refused(
        [`cell ${letter}1`, /repeated/, "`sum`", "`geo`", "`channelColumn`"],
        [/missing/, "`missingRows: zero`", "`start`", "`end`"],
      );
    },
    *"labels on the right"(dice) {
      const p = turn(new Project(dice, WEEKLY), ["what"], (name) => [name]);
      p.data.header.push(p.data.header.shift() ?? "");
      for (const row of p.data.rows) row.push(row.shift() ?? "");
      yield p.reads(NOTE);
    },
    *regional(dice) {
      for (const [geo, geos] of [
        ["Sales unit", REGIONS],
        ["dma", ["501", "502"]],
      ] as const) {
        const p = new Project(dice, { geos }).with({ geo });
        yield turn(p, [geo, "what"], (name, region, i) => [i === 0 ? region : "", name]).reads(NOTE);
        p.data.rows.pop();
        yield p.refused(...times(5, () => [/empty/, quoted("price"), "`start`", "`end`"]));
      }
    },
    *"with no config"(dice) {
      const dates = times(dice.int(8, 12), (t) => addDays("2023-01-02", 7 * t));
      const values = dates.map(() => dice.int(1, 99));
      const names = (heads: string[], labels: string[][], expected: string[], all = dates) => {
        const page = new Page("data.csv", [
          [...heads, ...all],
          ...labels.map((own) => [...own, ...values.slice(0, all.length)]),
        ]);
        return gives(TABLE, page.file, { names: expected }, ...(expected.includes(all[0]) ? [] : [NOTE]));
      };
      yield names(["Week"], [["a"], [""], ["a"]], ["Week", "a", "a"]);
      yield names(
        ["Country code", "what"],
        [
          ["x", "a"],
          ["y", "a"],
        ],
        ["date", "Country code", "a"],
      );
      yield names(
        ["Markets", "what"],
        [
          ["x", "a"],
          ["y", "a"],
        ],
        ["date", "Markets", "a"],
      );
      for (const head of ["estate", "marketing"])
        yield names(
          [head, "what"],
          [
            ["x", "a"],
            ["", "b"],
          ],
          ["date", "x a", "x b"],
        );
      yield names(["region"], [["x"], ["y"]], ["date", "x", "y"]);
      yield names(["a"], [["1"], ["2"]], ["a", ...dates]);
      yield names(["a", "b"], [["x", "y"]], ["a", "b", ...dates.slice(0, 7)], dates.slice(0, 7));
    },
    *"amounts like serials"(dice) {
      const names = times(12, (i) => `spend ${"x".repeat(i + 1)}`);
      const rows = times(5, () => ["x", ...names.map(() => String(dice.int(20_000, 80_000)))]);
      yield gives(TABLE, new Page("t.csv", [["label", ...names], ...rows]).file, { cells: rows });
    },
  },
);
