import { addDays } from "../../calendar.ts";
import { zipOf } from "../../results/cases/workbook.ts";
import { csv, READ } from "../sheets.ts";
import { DOCUMENT, unparsed } from "./documents.ts";
import { GUESS, sheetOf, withAmounts } from "./guesses.ts";
import { quoted, type Says } from "./messages.ts";
import { NATIONAL, Project, WEEKLY } from "./project.ts";
import { accepted, CONFIG, LEAST, rejected } from "./settings.ts";
import { answers, gives, refuses, stories, times } from "./story.ts";
import { TABLE } from "./tables.ts";
import { bookOf, partsOf, rowsOf } from "./workbooks.ts";

const ROWS = "dataset.rows";
const past = (source: string, limit: string, ...rest: Says): Says => [source, limit, /limit/, ...rest];
const takes = (operation: string, input: unknown) => answers(operation, input, () => []);
const keyed = <T>(count: number, value: (i: number) => T) =>
  Object.fromEntries(times(count, (i) => [`c${i}`, value(i)]));
const fileOf = (text: string) => ({ name: "data.csv", text });

export const limits = stories(
  {
    id: "dataset.limits",
    claim: "Input at a stated limit is read, and input just past it is refused with that limit and a remedy.",
    operations: [READ, TABLE, DOCUMENT, CONFIG, GUESS, ROWS],
  },
  {
    *columns() {
      const text = (count: number) => `${"a,".repeat(count - 1)}a\n1`;
      yield takes(TABLE, fileOf(text(2000)));
      yield refuses(TABLE, fileOf(text(2001)), past("data.csv", "2,000 columns"));
      yield refuses(TABLE, fileOf(text(2000) + "\n1".repeat(7999)), past("data.csv", "16,000,000 cells"));
      yield refuses(ROWS, { config: LEAST, rows: [keyed(2001, () => 1)] }, past("rows", "2,000 columns"));
      yield refuses(
        ROWS,
        { config: LEAST, rows: [keyed(2000, () => 1), ...times(8000, () => ({}))] },
        past("rows", "cells"),
      );
      const sheet = (rows: string, count = 1) =>
        bookOf(partsOf(times(count, (i) => ({ name: `s${i}`, rows }))));
      const far = (column: string) => `<row><c r="${column}1"><v>1</v></c></row>`;
      yield refuses(TABLE, sheet(far("BXY")), past("b.xlsx", "2,000 columns"));
      yield refuses(TABLE, sheet(far("BXX") + far("A").repeat(8000)), past("b.xlsx", "cells"));
      yield refuses(TABLE, sheet('<row r="1048577"/>'), past("b.xlsx", "1,000,000 rows"));
    },
    *"regions and periods"() {
      const config = { ...LEAST, data: "data.csv", geo: "geo", missingRows: "zero" };
      const input = (count: number, last: number) => {
        const rows = times(count, (g) => [addDays("2000-01-01", g > 0 ? g % 20 : last), `g${g}`, "1", "1"]);
        return { config, files: [fileOf(csv([["date", "geo", "sales", "tv"], ...rows]))] };
      };
      yield refuses(READ, input(1001, 0), past("data.csv", "1,000 regions", "`geo`"));
      yield refuses(READ, input(1000, 1000), past("data.csv", "1,000,000 periods times regions"));
      const text = `date,sales,tv\n${times(10_001, (t) => `${20_000 + t},${t % 7},1`).join("\n")}`;
      yield refuses(
        READ,
        { config: { ...LEAST, data: "data.csv" }, files: [fileOf(text)] },
        past("data.csv", "10,000 periods", "`start`"),
      );
    },
    *"channels and controls"(dice) {
      const channels = (count: number) => ({
        channels: keyed(count, (i) => ({ spend: `s${i}` })),
        organic: { mail: { exposure: "m" } },
      });
      yield accepted(channels(199));
      yield rejected(channels(200), past("config", "200 channels"));
      const controls = (count: number) => ({ controls: times(count, String), textControls: ["a"] });
      yield accepted(controls(199));
      yield rejected(controls(200), past("config", "200 controls"));
      const p = new Project(dice, { ...WEEKLY, periods: 70 }).with({ controls: ["a"] });
      p.data.fill("a", (row) => `level ${row % 50}x`);
      yield p.gives({});
      p.data.set("a", 69, "more");
      yield p.refused(past(p.data.at("a"), "50 different"));
      for (const name of "abcde") p.data.fill(name, (row) => `level ${row % 42}x`);
      yield p.with({ controls: [..."abcde"] }).refused(past("", "200 controls"));
      const wide = withAmounts(sheetOf(dice, {}, 3), dice, ...times(200, (i) => `c${i}_spend`));
      yield refuses(GUESS, wide.file, past("data.csv", "200 channels"));
      yield takes(GUESS, wide.drop("tv_spend").file);
    },
    *"unpacked size"() {
      // The directory of the archive states a part's method of packing, and its size once unpacked.
      const declaring = (name: string) => {
        const zip = zipOf({ [name]: "<a/>", ...partsOf([{ name: "A", rows: rowsOf([["a"], [1]]) }]) });
        const entry = zip.indexOf("PK\x01\x02");
        zip.writeUInt16LE(8, entry + 10);
        zip.writeUInt32LE(50_000_000, entry + 24);
        return { name: "b.xlsx", base64: zip.toString("base64") };
      };
      yield refuses(TABLE, declaring("book/s9.xml"), past("b.xlsx", "50 MB"));
      for (const name of ["book/pivotCache/a.xml", "book/calcChain.xml", "book/a.xml.png"])
        yield takes(TABLE, declaring(name));
    },
    *labels(dice) {
      const page = (count: number) =>
        sheetOf(dice, { platform: times(count, (i) => `c${i}`) }, 4).rename("tv_spend", "cost");
      yield refuses(GUESS, page(201).file, past("data.csv", "200 channels"));
      const config = { ...LEAST, data: "data.csv", channelColumn: "platform" };
      const text = `platform,date\n${times(5001, (i) => `${i},2024-01-01`).join("\n")}`;
      yield refuses(READ, { config, files: [fileOf(text)] }, past("data.csv", "5,000", "`channelColumn`"));
    },
    *documents() {
      const nested = (depth: number) => `${"[".repeat(depth)}1${"]".repeat(depth)}`;
      for (const start of ["", "# YAML\n"]) {
        yield takes(DOCUMENT, { name: "c.yaml", text: start + nested(32) });
        for (const depth of [33, 99]) yield unparsed(start + nested(depth), past("c.yaml", "32 levels"));
      }
      yield takes(DOCUMENT, { name: "c.yaml", text: `[${"[],{},".repeat(40)}1]` });
      yield unparsed(`a: &a ${nested(20)}\nb: ${nested(20).replace("1", "*a")}`, past("c.yaml", "32 levels"));
      const aliases = (count: number) => `a: &a 1\nb: [${"*a,".repeat(count)}]`;
      yield takes(DOCUMENT, { name: "c.yaml", text: aliases(1000) });
      yield unparsed(aliases(1001), past("c.yaml", "1,000 aliases"));
      yield unparsed(`[${"1,".repeat(500_000)}1]`, past("c.yaml", "500,000 values"));
      yield unparsed(`a: ${"x".repeat(999_998)}`, past("c.yaml", "1 MB", /JSON/));
      yield rejected({ plan: JSON.parse(nested(33)) }, past("config", "32 levels"));
      yield rejected({ sum: times(50_000, () => "a") }, past("config", "50,000 values"));
    },
  },
);

export const objectRows = stories(
  {
    id: "dataset.object-rows",
    claim:
      "Rows in memory read as a file of the same cells does, with numbers, truth values and dates as their own types.",
    operations: [ROWS],
  },
  {
    *typed(dice) {
      const p = new Project(dice, NATIONAL).with({ controls: ["price", "promo"] });
      const rows = p.data.rows.map(
        (_, row): Record<string, unknown> => ({
          ...Object.fromEntries(p.data.header.map((name) => [name, Number(p.data.get(name, row))])),
          date: row % 2 ? { date: `${p.truth.dates[row]}T23:00:00Z` } : ` ${p.truth.dates[row]} `,
          " promo ": row !== 3,
        }),
      );
      const { config } = p;
      const promo = { name: "promo=true", values: rows.map((_, row) => Number(row !== 3)) };
      yield gives(ROWS, { config, rows }, { ...p.truth, controls: [...p.truth.controls, promo] });
      const at = (row: number, column: string) => `rows, row ${row + 1}, column ${quoted(column)}`;
      const { tv, ...lacking } = rows[4];
      const faulty = rows
        .with(4, lacking)
        .with(5, { ...rows[5], tv: null, radio: [1] })
        .with(6, { ...rows[6], date: { date: "never" } });
      const empty = (row: number) => [at(row, "tv"), /empty\./, "`emptySpend: zero`"];
      yield refuses(
        ROWS,
        { config, rows: faulty },
        empty(4),
        empty(5),
        [at(5, "radio"), "list"],
        [at(6, "date"), /not a date/],
      );
      for (const row of [null, [1], 5])
        yield refuses(ROWS, { config, rows: [rows[0], row] }, ["rows, row 2", /object/]);
      yield refuses(ROWS, { config, rows: {} }, ["rows", /list/]);
    },
  },
);
