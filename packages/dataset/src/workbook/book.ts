import { posix } from "node:path";
import { InputError } from "@mmm/core";
import { openArchive } from "./unzip.ts";
import { elementsOf, isRun, plainText, walk } from "./xml.ts";

export interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  unpack(): Promise<Buffer | undefined>;
}

/** A workbook's sheets, and what their cells refer to (ECMA-376, part 1, chapter 18). */
export interface Book {
  readonly sheets: readonly Sheet[];
  readonly sharedStrings: readonly string[];
  /** Whether each cell style shows a number as a date. */
  readonly dateStyles: readonly boolean[];
  /** The serial of 1970-01-01, which is lower in the date system of old Macs. */
  readonly epoch: number;
}

const BUILT_IN_DATES = /^(1[4-7]|22|2[7-9]|3[0146]|5[0-8])$/;

/** A format shows a date if it has days or years and no digits, once its literal text and colours are set aside. */
function isDateFormat(code: string): boolean {
  const marks = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|s\.0+/gi, "");
  return /[dy]/i.test(marks) && !/[0#]|standard/i.test(marks);
}

function readDateStyles(xml?: Buffer): boolean[] {
  const formats = elementsOf(xml, "numFmt", "numFmts");
  const custom = new Map(
    formats.map(({ numFmtId, formatCode = "" }) => [numFmtId, isDateFormat(formatCode)]),
  );
  return elementsOf(xml, "xf", "cellXfs").map(
    ({ numFmtId = "" }) => custom.get(numFmtId) ?? BUILT_IN_DATES.test(numFmtId),
  );
}

function readSharedStrings(xml?: Buffer): string[] {
  const strings: string[] = [];
  let runs = "";
  walk(xml, {
    close(name, text, parent) {
      if (isRun(name, parent)) runs += text;
      if (name !== "si") return;
      strings.push(plainText(runs));
      runs = "";
    },
  });
  return strings;
}

export async function openBook(zip: Buffer, source: string): Promise<Book> {
  const takePart = await openArchive(zip, source);
  const take = (target = "") => takePart(posix.resolve("/xl", target).slice(1));
  const workbook = await take("workbook.xml");
  if (workbook === undefined) {
    throw new InputError(`${source}: this archive is not an .xlsx workbook. Save the data as .xlsx or CSV.`);
  }
  const links = elementsOf(await take("_rels/workbook.xml.rels"), "Relationship");
  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]));
  async function linked(kind: string): Promise<Buffer | undefined> {
    const link = links.find(({ Type }) => Type?.endsWith(`/${kind}`));
    const xml = await take(link ? link.Target : `${kind}.xml`);
    if (link && xml === undefined) throw new RangeError(`no ${kind}`);
    return xml;
  }
  const is1904 = elementsOf(workbook, "workbookPr").some(({ date1904 = "" }) => /^(1|true)$/.test(date1904));
  return {
    sheets: elementsOf(workbook, "sheet").map(({ name = "", state = "", id }) => ({
      name: plainText(name),
      hidden: /hidden/i.test(state),
      unpack: () => take(targets.get(id)),
    })),
    sharedStrings: readSharedStrings(await linked("sharedStrings")),
    dateStyles: readDateStyles(await linked("styles")),
    epoch: is1904 ? 24_107 : 25_569,
  };
}
