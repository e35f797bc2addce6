import { posix } from "node:path";
import { InputError } from "@mmm/core";
import { unzipParts } from "./unzip.ts";
import { attribute, contentOf, richText, tagsOf } from "./xml.ts";

export interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly xml: string;
}

/** A workbook's sheets, and what their cells refer to (ECMA-376, part 1, chapter 18). */
export interface Book {
  readonly sheets: readonly Sheet[];
  sharedString(index: number): string;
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

function readDateStyles(xml: string): boolean[] {
  const formats = tagsOf(contentOf(xml, "numFmts"), "numFmt");
  const custom = new Map(
    formats.map((tag) => [attribute(tag, "numFmtId"), isDateFormat(attribute(tag, "formatCode") ?? "")]),
  );
  return tagsOf(contentOf(xml, "cellXfs"), "xf").map((tag) => {
    const id = attribute(tag, "numFmtId");
    return custom.get(id) ?? BUILT_IN_DATES.test(id ?? "");
  });
}

function readSharedStrings(xml: string): Book["sharedString"] {
  const starts = new Uint32Array(Math.ceil(xml.length / 4) + 1);
  let count = 0;
  for (const item = /<(?:\w+:)?si[\s/>]/g; item.test(xml); ) starts[count++] = item.lastIndex;
  starts[count] = xml.length;
  const decoded = new Map<number, string>();
  return (index) => {
    const text =
      decoded.get(index) ?? (index < count ? richText(xml.slice(starts[index], starts[index + 1])) : "#REF!");
    if (decoded.size < 10_000) decoded.set(index, text);
    return text;
  };
}

export function openBook(zip: Buffer, source: string): Book {
  const parts = unzipParts(zip, source);
  /** Each part is given out once, so that sheets which share one cannot multiply the work. */
  const take = (target = "") => {
    const path = posix.resolve("/xl", target).slice(1);
    const xml = parts.get(path)?.toString("latin1");
    parts.delete(path);
    return xml;
  };
  const workbook = take("workbook.xml");
  if (workbook === undefined) {
    throw new InputError(`${source}: this archive is not an .xlsx workbook. Save the data as .xlsx or CSV.`);
  }
  const links = tagsOf(take("_rels/workbook.xml.rels") ?? "", "Relationship");
  const targets = new Map(links.map((link) => [attribute(link, "Id"), attribute(link, "Target")]));
  function linked(kind: string): string {
    const link = links.find((each) => attribute(each, "Type")?.endsWith(`/${kind}`));
    const xml = take(link ? attribute(link, "Target") : `${kind}.xml`);
    if (link && xml === undefined) throw new RangeError(`no ${kind}`);
    return xml ?? "";
  }
  const is1904 = tagsOf(workbook, "workbookPr").some((tag) =>
    /^(1|true)$/.test(attribute(tag, "date1904") ?? ""),
  );
  return {
    sheets: tagsOf(workbook, "sheet").map((tag) => ({
      name: attribute(tag, "name") ?? "",
      hidden: /hidden/i.test(attribute(tag, "state") ?? ""),
      xml: contentOf(take(targets.get(attribute(tag, "id"))) ?? "", "sheetData"),
    })),
    sharedString: readSharedStrings(linked("sharedStrings")),
    dateStyles: readDateStyles(linked("styles")),
    epoch: is1904 ? 24_107 : 25_569,
  };
}
