import { existsSync, readFileSync } from "node:fs";
import { readSheet } from "read-excel-file/universal";
import { expect, test } from "vitest";
import { cells, refusal } from "./samples.ts";
import { writeZip } from "./write-workbook.ts";

const SAMPLE = new URL("../../../../shared/data/meridian-six-channels.xlsx", import.meta.url);
const TYPE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const STRINGS = [
  "<t>value</t>",
  '<r><t xml:space="preserve">R&amp;D </t></r><r><rPr><b/></rPr><t>é&#x20AC;</t></r>',
  '<t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh>',
  "<t/>",
  "<t>a_x000A_b</t>",
];
const FORMATS = ["dd\\.mm\\.yyyy\\ hh:mm", "[Red]#,##0.00 &quot;USD&quot;", "[$-409]mmm\\-yy;@", "0 \\d"];

/** A workbook with the header `value`, and one cell under it. */
function book(cell, { properties = "", prefix = "" } = {}) {
  const link = (type, target) => `<Relationship Id="${type}" Type="${TYPE}/${type}" Target="${target}"/>`;
  const formats = FORMATS.map((code, i) => `<numFmt numFmtId="${164 + i}" formatCode="${code}"/>`).join("");
  const styles = [0, 14, 164, 165, 166, 167].map((id) => `<xf numFmtId="${id}"/>`).join("");
  const rows = `<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>2</v></c></row><row r="3">${cell}<c r="B3"><v>1</v></c></row>`;
  const sheet = `<worksheet><cols><col min="1"/></cols><sheetData>${rows}</sheetData></worksheet>`;
  return writeZip([
    [
      "xl/workbook.xml",
      `<workbook><workbookPr ${properties}/><sheets><sheet name="A" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    ],
    [
      "xl/_rels/workbook.xml.rels",
      `<Relationships>${link("worksheet", "/xl/worksheets/a.xml")}${link("styles", "styles.xml")}${link("sharedStrings", "sharedStrings.xml")}</Relationships>`,
    ],
    [
      "xl/styles.xml",
      `<styleSheet><numFmts>${formats}</numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs>${styles}</cellXfs></styleSheet>`,
    ],
    ["xl/sharedStrings.xml", `<sst>${STRINGS.map((item) => `<si>${item}</si>`).join("")}</sst>`],
    ["xl/worksheets/a.xml", sheet.replace(/<\/?/g, `$&${prefix}`)],
  ]);
}

/** The same sheet through read-excel-file, an independent reader. */
async function byLibrary(bytes) {
  const rows = await readSheet(new Uint8Array(bytes).buffer);
  const plain = (cell) =>
    cell instanceof Date
      ? cell.toISOString().slice(0, 10)
      : typeof cell === "boolean"
        ? String(cell).toUpperCase()
        : (cell ?? "");
  return rows.map((row) => row.map(plain)).filter((row) => row.some((cell) => cell !== ""));
}

test.each([
  ['<c r="A3" t="s"><v>1</v></c>', "R&D é€"],
  ['<c r="A3" t="s"><v>3</v></c>', ""],
  ['<c r="A3" t="s"><v>4</v></c>', "a\nb"],
  ['<c r="A3" s="1"/>', ""],
  ['<c t="b" r="A3"><v>1</v></c>', "TRUE"],
  ['<c r="A3"><f>1+1</f><v>2.5E-3</v></c>', 0.0025],
  ['<c r="A3" t="str"><f>A1</f><v>a &lt; b</v></c>', "a < b"],
  ['<c r="A3" t="str"><f>""</f><v></v></c>', ""],
  ['<c r="A3" s="1"><v>45322</v></c>', "2024-01-31"],
  ['<c r="A3" s="2"><v>45322.75</v></c>', "2024-01-31"],
  ['<c r="A3" s="3"><v>45322</v></c>', 45322],
  ['<c r="A3" s="4"><v>45322</v></c>', "2024-01-31"],
  ['<c r="A3" s="5"><v>45322</v></c>', 45322],
  ['<c r="A3" s="1"><v>43860</v></c>', "2024-01-31", { properties: 'date1904="1"' }],
  ['<c r="A3" t="inlineStr"><is><t>a</t></is></c>', "a", { prefix: "x:" }],
])("%s is %j, here and in another reader", async (cell, value, options) => {
  const expected = [
    ["value", "東京"],
    [value, 1],
  ];
  expect(await cells(book(cell, options))).toEqual(expected);
  expect(await byLibrary(book(cell, options))).toEqual(expected);
});

test.each([
  ["<c><v>7</v></c>", 7],
  ['<c r="A3"><f>1+1</f><v/></c>', "#UNCALCULATED"],
  ['<c r="A3" t="e"><f>1/0</f><v>#DIV/0!</v></c>', "#DIV/0!"],
  ['<!-- <c r="A3"><v>9</v></c> --><c r="A3" note="a>b"><v>7</v></c>', 7],
  ['<c r="A3" t="str"><v><![CDATA[<c>]]></v></c>', "<c>"],
  ['<c r="A3" s="1"><v>45321.99999999999</v></c>', "2024-01-31"],
])("%s is %j", async (cell, value) => {
  expect((await cells(book(cell)))[1]).toEqual([value, 1]);
});

test.each(['<c r="A3"><v>1</c>', '<c r="A3" t=s><v>1</v></c>', '<c r="C3"><v>1</v></c>'])(
  "%s before B3 is refused as damage",
  async (cell) => {
    expect(await refusal(cells(book(cell)))).toContain("damaged");
  },
);

test("a sheet that is parsed in pieces loses no character", async () => {
  const text = "é€ > ".repeat(50_000).trim();
  const runs = `<r><t>${text}</t></r>`.repeat(5);
  expect((await cells(book(`<c r="A3" t="inlineStr"><is>${runs}</is></c>`)))[1][0]).toBe(text.repeat(5));
});

test("the sample workbook has the cells that another reader finds", async ({ skip }) => {
  skip(!existsSync(SAMPLE), "the sample data is not beside this checkout");
  const bytes = readFileSync(SAMPLE);
  expect((await cells(bytes)).slice(1)).toEqual((await byLibrary(bytes)).slice(1));
});
