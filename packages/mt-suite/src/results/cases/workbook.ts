// The least that makes an .xlsx file: a zip archive, without compression, of a few parts of ECMA-376.
import { crc32 } from "node:zlib";

export type Sheet = readonly (readonly (string | number)[])[];

/** Little-endian words of 16 bits. A value of 32 bits is its low word, and then its high one. */
const words = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
const long = (value: number) => [value & 0xffff, value >>> 16];

export function zipOf(parts: Readonly<Record<string, string | Buffer>>): Buffer {
  const [entries, directory]: Buffer[][] = [[], []];
  for (const [path, text] of Object.entries(parts)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const about = [
      20,
      0,
      0,
      0,
      33,
      ...long(crc32(data)),
      ...long(data.length),
      ...long(data.length),
      name.length,
      0,
    ];
    directory.push(
      words(0x4b50, 0x0201, 20, ...about, 0, 0, 0, 0, 0, ...long(Buffer.concat(entries).length)),
      name,
    );
    entries.push(words(0x4b50, 0x0403, ...about), name, data);
  }
  const [body, index, count] = [Buffer.concat(entries), Buffer.concat(directory), directory.length / 2];
  return Buffer.concat([
    body,
    index,
    words(0x4b50, 0x0605, 0, 0, count, count, ...long(index.length), ...long(body.length), 0),
  ]);
}

const SCHEMAS = "http://schemas.openxmlformats.org";
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;

function sheetXml(rows: Sheet): string {
  const cell = (value: string | number, place: string) =>
    typeof value === "number"
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells: Sheet[number], r: number) =>
    `<row r="${r + 1}">${cells.map((value, j) => cell(value, `${String.fromCharCode(65 + j)}${r + 1}`)).join("")}</row>`;
  return `<worksheet ${MAIN}><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`;
}

/** In base 64. Sheets have up to 26 columns, and no text that XML must escape. */
export function workbookOf(sheets: Readonly<Record<string, Sheet>>): string {
  const each = (text: (name: string, n: number) => string) =>
    Object.keys(sheets)
      .map((name, i) => text(name, i + 1))
      .join("");
  const links = (items: string) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items}</Relationships>`;
  return zipOf({
    "_rels/.rels": links(`<Relationship Id="r" Type="${LINKS}/officeDocument" Target="xl/workbook.xml"/>`),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": links(
      each(
        (_, n) => `<Relationship Id="r${n}" Type="${LINKS}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
      ),
    ),
    ...Object.fromEntries(
      Object.values(sheets).map((rows, i) => [`xl/worksheets/sheet${i + 1}.xml`, sheetXml(rows)]),
    ),
  }).toString("base64");
}
