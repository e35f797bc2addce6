import { dayOf } from "../../calendar.ts";
import { zipOf } from "../../results/cases/workbook.ts";
import { READ } from "../sheets.ts";
import { quoted, type Says } from "./messages.ts";
import { Project } from "./project.ts";
import { gives, refuses, stories, times } from "./story.ts";
import { TABLE } from "./tables.ts";

const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const link = (type: string, target: string, id = type) =>
  `<Relationship Id="${id}" Type="${LINKS}/${type}" Target="${target}"/>`;

/** Number formats of ECMA-376, part 1, 18.8.30 and 18.8.31, by whether they show a date. */
const DATE_FORMATS = [
  14,
  17,
  22,
  27,
  36,
  58,
  71,
  81,
  "dd\\.mm\\.yyyy\\ hh:mm",
  "[$-409]mmm",
  "yyyy-mm-dd hh:mm:ss.000",
  "d &quot;no. 0&quot;",
  "[$-409]d\\0",
];
const OTHER_FORMATS = [
  0,
  2,
  18,
  20,
  32,
  46,
  49,
  114,
  140,
  "0 \\d",
  "#,##0 &quot;days&quot;",
  "[Red]General",
  "hh:mm",
  "0.0E+00",
  "[Red]@",
  "@ &quot;day&quot;",
  "Standard",
];
const FORMATS = [...OTHER_FORMATS, ...DATE_FORMATS];
const DATE_STYLE = OTHER_FORMATS.length;

const STRINGS = [
  "<t> first </t>",
  '<r><t xml:space="preserve">R&amp;D </t></r><r><rPr><b/></rPr><t>é&#x20AC;</t></r>',
  '<t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh>',
  "<t>a_x000A_b<![CDATA[<&amp;>]]></t>",
];

interface Tab {
  readonly name: string;
  readonly rows: string;
  readonly state?: string;
}

/** The parts of a workbook. */
export function partsOf(tabs: readonly Tab[], settings = ""): Record<string, string | Buffer> {
  const custom = FORMATS.map((code, i) =>
    typeof code === "string" ? `<numFmt numFmtId="${164 + i}" formatCode="${code}"/>` : "",
  );
  const styles = FORMATS.map((code, i) => `<xf numFmtId="${typeof code === "string" ? 164 + i : code}"/>`);
  const sheets = tabs.map(
    ({ name, state }, i) => `<sheet name="${name}" ${state ? `state="${state}"` : ""} r:id="r${i}"/>`,
  );
  const links = tabs.map((_, i) => link("worksheet", i % 2 ? `/book/s${i}.xml` : `s${i}.xml`, `r${i}`));
  return {
    "_rels/.rels": `<Relationships>${link("thumbnail", "a.jpeg")}${link("officeDocument", "book/main.xml")}</Relationships>`,
    "book/main.xml": `<workbook>${settings}<sheets>${sheets.join("")}</sheets></workbook>`,
    "book/_rels/main.xml.rels": `<Relationships>${links.join("")}${link("styles", "looks.xml")}${link("sharedStrings", "words.xml")}</Relationships>`,
    "book/looks.xml": `<styleSheet><numFmts>${custom.join("")}</numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs>${styles.join("")}</cellXfs><dxfs><numFmt numFmtId="0" formatCode="d"/></dxfs></styleSheet>`,
    "book/words.xml": `<sst>${STRINGS.map((item) => `<si>${item}</si>`).join("")}</sst>`,
    ...Object.fromEntries(
      tabs.map(({ rows }, i) => [`book/s${i}.xml`, `<worksheet><sheetData>${rows}</sheetData></worksheet>`]),
    ),
  };
}

export const bookOf = (parts: Record<string, string | Buffer>, options = {}) => ({
  name: "b.xlsx",
  base64: zipOf(parts).toString("base64"),
  ...options,
});

const cellOf = (value: string | number) =>
  typeof value === "number" ? `<c><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
export const rowsOf = (rows: readonly (readonly (string | number)[])[]) =>
  rows.map((row) => `<row>${row.map(cellOf).join("")}</row>`).join("");

const DAMAGED: Says = ["b.xlsx", /damaged/];

export const workbooks = stories(
  {
    id: "dataset.workbooks",
    claim:
      "A workbook's cells are what a spreadsheet shows, on the sheet that was meant. A doubtful sheet, an uncalculated formula and a damaged file are never read as data.",
    operations: [TABLE, READ],
  },
  {
    *cells(dice) {
      const n = dice.int(36_000, 50_000);
      const date = (days: number) =>
        new Date((days + dayOf("1899-12-30")) * 86_400_000).toISOString().slice(0, 10);
      const dated = (value: number) => `<c s="${DATE_STYLE}"><v>${value}</v></c>`;
      const cells: [string, string | number][] = [
        ...["first", "R&D é€", "東京", "a\nb<&amp;>", "#REF!"].map((text, i): [string, string] => [
          `<c t="s"><v>${i}</v></c>`,
          text,
        ]),
        ...FORMATS.map((_, s): [string, string | number] => [
          `<c s="${s}"><v>${n}</v></c>`,
          s < DATE_STYLE ? n : date(n),
        ]),
        ...["1", "true", "0"].map((text): [string, string] => [
          `<c t="b"><v>${text}</v></c>`,
          text === "0" ? "FALSE" : "TRUE",
        ]),
        [dated(n + 0.75), date(n)],
        [dated(n - 1e-7), date(n)],
        [dated(0.5), 0.5],
        [dated(2_958_465), "9999-12-31"],
        [dated(2_958_466), 2_958_466],
        ['<c t="str"><f>A1</f><v>007</v></c>', "007"],
        ['<c t="str"><f>A1</f><v> </v></c>', ""],
        ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', "#DIV/0!"],
        ["<c><f>1-1</f><v>0</v></c>", 0],
        ["<c><f>1+1</f><v> </v></c>", "#UNCALCULATED"],
        ["<c><v>INF</v></c>", "INF"],
        ['<c s="1"/>', ""],
        ['<x:c t="inlineStr"><x:is><x:r><x:t>a</x:t></x:r><x:r><x:t>b</x:t></x:r></x:is></x:c>', "ab"],
      ];
      const head = rowsOf([["n", "value"]]);
      const rows = head + cells.map(([xml]) => `<row>${cellOf(1)}${xml}</row>`).join("");
      const expected = { source: "b.xlsx", cells: cells.map(([, value]) => [1, value]) };
      const parts = partsOf(
        [{ name: "A", rows }],
        '<workbookPr date1904="false"/><calcPr fullCalcOnLoad="0"/>',
      );
      yield gives(TABLE, bookOf(parts), expected);
      for (const mark of ["", "\ufeff"]) {
        const wide = () => Buffer.from(mark + parts["book/s0.xml"], "utf16le");
        for (const part of [wide(), wide().swap16()])
          yield gives(TABLE, bookOf({ ...parts, "book/s0.xml": part }), expected);
      }
      const others = [dated(n), "<c><f>A1</f><v>0</v></c>", "<c><f>A1</f><v>2</v></c>", cellOf(0)];
      const tab = { name: "A", rows: head + others.map((xml) => `<row>${cellOf(1)}${xml}</row>`).join("") };
      const shown = [date(n + 1462), "#UNCALCULATED", 2, 0].map((value) => [1, value]);
      yield gives(
        TABLE,
        bookOf(partsOf([tab], '<workbookPr date1904="1"/><calcPr fullCalcOnLoad="true"/>')),
        { cells: shown },
      );
    },
    *places(dice) {
      const [row, n] = [dice.int(5, 900), dice.int(1, 99)];
      const text = (place: string) => `<c r="${place}" t="str"><v>${place}</v></c>`;
      const rows = `<row r="2">${text("B2")}${text("C2")}${text("AB2")}</row><row r="3"><c r="ZZ3" s="1"/></row><row r="${row}"><c r="AB${row}"><v>${n}</v></c></row><row><c r="B1"><v>1</v></c><c><v>2</v></c></row><row r="1048576"/>`;
      const expected = {
        names: ["B2", "C2", "AB2"],
        cells: [
          ["", "", n],
          [1, 2, ""],
        ],
        numbers: [row, row + 1],
      };
      yield gives(TABLE, bookOf(partsOf([{ name: "A", rows }])), expected);
      const { "book/s0.xml": sheet } = partsOf([
        { name: "A", rows: `${rowsOf([["a"]])}<row><c t="s"><v>0</v></c></row><row>${cellOf(n)}</row>` },
      ]);
      const bare = {
        "xl/workbook.xml": '<workbook><sheet name="A" r:id="worksheet"/></workbook>',
        "xl/_rels/workbook.xml.rels": `<Relationships>${link("worksheet", "s.xml")}</Relationships>`,
        "xl/sharedStrings.xml": "<sst><si><t>1 €</t></si></sst>",
        "xl/s.xml": sheet,
      };
      yield gives(TABLE, bookOf(bare), { cells: [["1 €"], [n]] });
    },
    *sheets(dice) {
      const data = times(10, () => [dice.int(1, 99), dice.int(1, 99)]);
      const tab = (name: string, header: string[], count = 10, state?: string) => ({
        name,
        state,
        rows: rowsOf([header, ...data.slice(0, count)]),
      });
      const reads = (tabs: Tab[], options: object, name?: string) =>
        gives(TABLE, bookOf(partsOf(tabs), options), {
          source: name ? `b.xlsx, sheet ${quoted(name)}` : "b.xlsx",
          names: ["a", "b"],
          cells: data,
        });
      const [ours, theirs, empty] = [
        tab("R&amp;D", ["a", "b"]),
        tab("Other", ["a", "x"]),
        { name: "Empty", rows: "" },
      ];
      yield reads([tab("Cover", ["a", "b"], 0), ours, empty], {}, "R&D");
      for (const options of [{ sheet: "r&d" }, { sheet: 2 }, { expect: ["a", "b"] }])
        yield reads([theirs, ours], options, "R&D");
      yield reads([{ ...theirs, state: "veryHidden" }, ours, empty], {});
      yield reads([empty, { ...ours, state: "hidden" }], {});
      const both = ["b.xlsx", `${quoted("Other")} and ${quoted("R&D")}`];
      const book = (options: object) => bookOf(partsOf([theirs, ours]), options);
      yield refuses(TABLE, book({}), [...both, "`mmm init`", /--sheet/]);
      yield refuses(TABLE, book({ expect: ["a"] }), [...both, "`sheet`"]);
      for (const sheet of ["Data", 3])
        yield refuses(TABLE, book({ sheet }), [...both, quoted(sheet), "`sheet`"]);
      yield refuses(TABLE, bookOf(partsOf([empty])), ["b.xlsx", /empty/]);
      yield refuses(TABLE, bookOf(partsOf([{ name: "A", rows: rowsOf(data) }])), ["b.xlsx", /column names/]);
    },
    *damage(dice) {
      const head = rowsOf([
        ["a", "b"],
        [1, 2],
      ]);
      const deep = (depth: number) => "<a>".repeat(depth) + "</a>".repeat(depth);
      const withRows = (rows: string) => bookOf(partsOf([{ name: "A", rows: head + rows }]));
      for (const rows of [
        '<row r="2"/>',
        '<row><c r="B3"/><c r="B3"/></row>',
        "<row><c></row>",
        "<row><c t=s><v>0</v></c></row>",
        deep(31),
      ])
        yield refuses(TABLE, withRows(rows), DAMAGED);
      yield gives(TABLE, withRows(deep(30)), { cells: [[1, 2]] });
      const parts = partsOf([{ name: "A", rows: head }]);
      const { "book/words.xml": _, ...wordless } = parts;
      const { "book/s0.xml": sheet, ...sheetless } = parts;
      for (const some of [wordless, sheetless, { ...parts, "book/s0.xml": sheet.slice(0, -12) }])
        yield refuses(TABLE, bookOf(some), DAMAGED);
      const zip = zipOf(parts);
      const flipped = (at: number) => Buffer.from(zip.with(at, zip[at] ^ 1));
      for (const bytes of [
        zip.subarray(0, zip.length - dice.int(5, 500)),
        flipped(zip.indexOf("<v>2") + 3),
        flipped(zip.lastIndexOf("PK\x01\x02")),
      ])
        yield refuses(TABLE, { name: "b.xlsx", base64: bytes.toString("base64") }, DAMAGED);
      yield refuses(TABLE, bookOf({ "word/document.xml": "<a/>" }), ["b.xlsx", /not an/]);
    },
    *"as a project's data"(dice) {
      const p = new Project(dice).with({ data: "b.xlsx" });
      for (const [epoch, settings] of [
        ["1899-12-30", ""],
        ["1904-01-01", '<workbookPr date1904="true"/>'],
      ]) {
        const typed = (cell: string, i: number) =>
          i === 0 ? dayOf(cell) - dayOf(epoch) : Number.isNaN(Number(cell)) ? cell : Number(cell);
        const rows = rowsOf([p.data.header, ...p.data.rows.map((row) => row.map(typed))]);
        const input = (xml: string) => ({
          config: p.config,
          files: [bookOf(partsOf([{ name: "A", rows: xml }], settings))],
        });
        yield gives(READ, input(rows), p.truth);
        for (const column of ["date", "sales"]) {
          const own = cellOf(typed(p.data.get(column, 0), p.data.header.indexOf(column)));
          yield refuses(READ, input(rows.replace(own, "<c><f>A1</f></c>")), [
            `b.xlsx, row 2, column ${quoted(column)}`,
            /formula/,
          ]);
        }
      }
    },
  },
);
