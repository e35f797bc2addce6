// A workbook's own parts, read as ECMA-376 lays them out.
import { inflateRawSync } from "node:zlib";
import { allOf, anchor, identical, isTrue, seeds } from "@mmm/metamorphic";
import { makerFor, times } from "./made-up/story.ts";
import { elements, textOf } from "./read-page.ts";

/** Each part of a zip archive, by its path, with the later of the two years that it is stamped with. */
function unzipped(zip: Buffer): Map<string, { text: string; year: number }> {
  const parts = new Map<string, { text: string; year: number }>();
  const short = (at: number) => zip.readUInt16LE(at);
  for (let at = zip.readUInt32LE(zip.length - 6); zip.readUInt32LE(at) === 0x02014b50; ) {
    const own = zip.readUInt32LE(at + 42);
    const start = own + 30 + short(own + 26) + short(own + 28);
    const data = zip.subarray(start, start + zip.readUInt32LE(at + 20));
    parts.set(zip.toString("utf8", at + 46, at + 46 + short(at + 28)), {
      text: (short(at + 10) ? inflateRawSync(data) : data).toString(),
      year: 1980 + (Math.max(short(at + 14), short(own + 12)) >> 9),
    });
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return parts;
}

const attribute = (tag: string, name: string) => new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1];

/** Each cell of a sheet, with its number format and whether it is bold. */
function cellsOf(part: (path: string) => string, sheet: number) {
  const unescaped = (xml: string) =>
    textOf(xml).replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  const strings = elements(part("xl/sharedStrings.xml"), "si").map(unescaped);
  const styles = part("xl/styles.xml");
  const formats = new Map(
    styles.match(/<numFmt [^>]*>/g)?.map((tag) => [attribute(tag, "numFmtId"), attribute(tag, "formatCode")]),
  );
  const [fonts, kinds] = [
    elements(elements(styles, "fonts")[0], "font"),
    elements(styles, "cellXfs")[0].match(/<xf\b[^>]*>/g) ?? [],
  ];
  return elements(part(`xl/worksheets/sheet${sheet}.xml`), "row").map((row) =>
    Array.from(row.matchAll(/(<c\b[^>]*)><v>(.*?)<\/v>/g), ([, tag, value]) => {
      const kind = kinds[Number(attribute(tag, "s") ?? 0)];
      const format = formats.get(attribute(kind, "numFmtId"));
      const bold = /<b\b/.test(fonts[Number(attribute(kind, "fontId") ?? 0)]);
      return {
        value: { s: strings[Number(value)], b: value === "1" }[attribute(tag, "t") ?? ""] ?? Number(value),
        format,
        bold,
      };
    }),
  );
}

const DATED = ["date", "start", "fold_end"];
const HEADER = [...DATED, "update", "dates", "a heading that is longer than its cells", "number", "other"];
const TEXTS = [
  "a\u0001b\u001f",
  "_x0041_",
  "x\ufffd",
  "tab\there\nand a line",
  "on 2024-03-05",
  "2024-03-05 on",
  "y".repeat(33_000),
];
const ROWS = 200_000;

export const sheetsKeepCells = anchor({
  ...{
    id: "report.sheets",
    basis: "theorem",
    cost: "slow",
    runs: 3,
    operation: "report.sheets",
    mustSucceed: true,
    source: seeds(),
  },
  claim:
    "A sheet has a bold, frozen header and columns that fit. Only the report's own dates become dates, text keeps characters that XML would lose, a table that is too long is pointed to, and no time is recorded.",
  input(seed) {
    const { between, coin } = makerFor({ seed }, "cells");
    const numbers = [1000, -between(1e3, 1e9), between(-999, 999), 0, Number.POSITIVE_INFINITY];
    const rows = TEXTS.map((text, i) => [
      "2024-03-05",
      i < 6 ? text : "",
      ...times(3, () => "2024-03-05"),
      "x",
      numbers[i % 5],
      i < 6 ? coin() : text,
    ]);
    return {
      tables: [
        { name: "a.csv.csv", header: HEADER, rows },
        { name: "long.csv", header: ["n"], rows: [[1]], repeats: ROWS + 1 },
      ],
    };
  },
  expect(content: string, _, { tables: [{ rows }] }) {
    const parts = unzipped(Buffer.from(content, "base64"));
    const part = (path: string) => parts.get(path)?.text ?? "";
    const cellOf = (value: string | number | boolean, c: number) => {
      // A spreadsheet counts days from the end of 1899.
      if (DATED.includes(HEADER[c]) && value === "2024-03-05") return { value: 45_356, format: "yyyy-mm-dd" };
      if (typeof value === "string" || value === Number.POSITIVE_INFINITY)
        return { value: String(value).slice(0, 32_767), format: "@" };
      return { value, format: Math.abs(Number(value)) >= 1000 ? "#,##0" : undefined };
    };
    const [header, ...found] = cellsOf(part, 1);
    const widths = Array.from(part("xl/worksheets/sheet1.xml").matchAll(/<col [^>]*>/g), ([tag]) =>
      Number(attribute(tag, "width")),
    );
    const needed = HEADER.map((title, c) =>
      Math.min(
        Math.max(title.length, 10, ...rows.map((row) => (typeof row[c] === "string" ? row[c].length : 0))),
        50,
      ),
    );
    const [[pointer], ...more] = cellsOf(part, 2);
    return allOf({
      sheets: identical(
        part("xl/workbook.xml")
          .match(/<sheet [^>]*>/g)
          ?.map((tag) => attribute(tag, "name")),
        ["a.csv", "long"],
      ),
      header: identical(
        header,
        HEADER.map((value) => ({ value, format: "@", bold: true })),
      ),
      frozen: isTrue(
        /<pane [^>]*ySplit="1"/.test(part("xl/worksheets/sheet1.xml")),
        "the header stays in sight",
      ),
      cells: identical(
        found,
        rows.map((row) =>
          row.flatMap((value, c) => (value === "" ? [] : { ...cellOf(value, c), bold: false })),
        ),
      ),
      widths: isTrue(
        needed.every((width, c) => widths[c] > width && widths[c] < width + 15),
        "each column fits its text, up to a limit",
        widths,
      ),
      long: isTrue(
        more.length === 0 && /200,001.*long\.csv/.test(String(pointer.value)),
        "the long table's sheet names its file",
        pointer,
      ),
      time: isTrue(
        [...parts.values()].every(({ year }) => year < 2020),
        "no part is stamped with today's date",
      ),
    });
  },
});
