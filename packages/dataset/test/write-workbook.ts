import { crc32, deflateRawSync } from "node:zlib";

export type WorkbookCell = string | number | Date | undefined;

export interface WorkbookSheet {
  readonly name: string;
  readonly rows: readonly (readonly WorkbookCell[])[];
  readonly hidden?: boolean;
  /** Replaces the rows' XML. */
  readonly xml?: string;
}

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const escaped = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
const letters = (i: number): string =>
  (i < 26 ? "" : letters(Math.floor(i / 26) - 1)) + String.fromCharCode(65 + (i % 26));

function cellXml(cell: WorkbookCell, address: string): string {
  if (cell === undefined || cell === "") return "";
  if (cell instanceof Date)
    return `<c r="${address}" s="1"><v>${cell.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (typeof cell === "number") return `<c r="${address}"><v>${cell}</v></c>`;
  if (/^#.*[!?A]$/.test(cell)) return `<c r="${address}" t="e"><v>${cell}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`;
}

/** A ZIP archive. `declare` gives the size that each part claims to unpack to. */
export function writeZip(
  parts: readonly (readonly [string, string])[],
  declare = (size: number) => size,
): Buffer {
  const [body, directory]: Buffer[][] = [[], []];
  let offset = 0;
  for (const [path, text] of parts) {
    const [name, content] = [Buffer.from(path), Buffer.from(text)];
    const packed = deflateRawSync(content, { level: 1 });
    const shared = Buffer.alloc(26);
    shared.writeUInt16LE(20, 0);
    shared.writeUInt16LE(8, 4);
    for (const [i, value] of [
      crc32(content),
      packed.length,
      declare(content.length),
      name.length,
    ].entries()) {
      shared.writeUInt32LE(value, 10 + 4 * i);
    }
    const tail = Buffer.alloc(14);
    tail.writeUInt32LE(offset, 10);
    body.push(Buffer.from("PK\x03\x04"), shared, name, packed);
    directory.push(Buffer.from("PK\x01\x02\x14\0"), shared, tail, name);
    offset += 30 + name.length + packed.length;
  }
  const end = Buffer.from("PK\x05\x06".padEnd(22, "\0"));
  for (const at of [8, 10]) end.writeUInt16LE(parts.length, at);
  end.writeUInt32LE(Buffer.concat(directory).length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...body, ...directory, end]);
}

/** The least .xlsx file that holds these sheets. Text such as `#REF!` becomes an error cell. */
export function writeWorkbook(sheets: readonly WorkbookSheet[], declare?: (size: number) => number): Buffer {
  const listed = sheets.map(
    ({ name, hidden }, i) =>
      `<sheet name="${escaped(name)}" sheetId="${i + 1}" state="${hidden ? "hidden" : "visible"}" r:id="r${i}"/>`,
  );
  const links = sheets.map(
    (_, i) => `<Relationship Id="r${i}" Type="${LINKS}/worksheet" Target="worksheets/sheet${i + 1}.xml"/>`,
  );
  const rowXml = (row: readonly WorkbookCell[], r: number) =>
    `<row r="${r + 1}">${row.map((cell, c) => cellXml(cell, letters(c) + (r + 1))).join("")}</row>`;
  return writeZip(
    [
      [
        "xl/workbook.xml",
        `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets>${listed.join("")}</sheets></workbook>`,
      ],
      [
        "xl/_rels/workbook.xml.rels",
        `<Relationships>${links.join("")}<Relationship Id="s" Type="${LINKS}/styles" Target="styles.xml"/></Relationships>`,
      ],
      [
        "xl/styles.xml",
        `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
      ],
      ...sheets.map(
        ({ rows, xml }, i) =>
          [
            `xl/worksheets/sheet${i + 1}.xml`,
            `<worksheet ${MAIN}><sheetData>${xml ?? rows.map(rowXml).join("")}</sheetData></worksheet>`,
          ] as const,
      ),
    ],
    declare,
  );
}
