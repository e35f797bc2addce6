import { posix } from "node:path";
import { InputError } from "@mmm/core";
import { SERIAL_EPOCH } from "../values/date.ts";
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
  /** A program that cannot calculate wrote it: it stores 0 for each formula, and leaves the work to Excel. */
  readonly awaitsCalculation: boolean;
}

/** With those of East Asia (27 to 58) and Thailand (71 to 81). */
const BUILT_IN_DATES = /^(1[4-7]|22|2[7-9]|3[01456]|5[0-8]|7[1-47]|81)$/;

/** A format shows a date if it has days, months, years or eras and no digits, once its literal text is set aside. */
function isDateFormat(code: string): boolean {
  const marks = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|s\.0+/gi, "");
  return /[dyeb]|mmm/i.test(marks) && !/[0#?]|standard|general/i.test(marks);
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
  const { Target: main = "xl/workbook.xml" } =
    elementsOf(await takePart("_rels/.rels"), "Relationship").find(({ Type }) =>
      Type?.endsWith("/officeDocument"),
    ) ?? {};
  const take = (target = "") => takePart(posix.resolve("/", posix.dirname(main), target).slice(1));
  const workbook = await take(posix.basename(main));
  if (elementsOf(workbook, "workbook").length === 0) {
    throw new InputError(`${source}: this archive is not an .xlsx workbook. Save the data as .xlsx or CSV.`);
  }
  const links = elementsOf(await take(`_rels/${posix.basename(main)}.rels`), "Relationship");
  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]));
  /** A part that a link names must be there. */
  async function follow(target: string | undefined): Promise<Buffer | undefined> {
    const xml = await take(target);
    if (target && !xml) throw new RangeError(`there is no part ${target}`);
    return xml;
  }
  function linked(kind: string): Promise<Buffer | undefined> {
    const link = links.find(({ Type }) => Type?.endsWith(`/${kind}`));
    return link ? follow(link.Target) : take(`${kind}.xml`);
  }
  const isSet = (element: string, flag: string) =>
    elementsOf(workbook, element).some((attributes) => /^(1|true)$/.test(attributes[flag] ?? ""));
  return {
    sheets: elementsOf(workbook, "sheet").map(({ name = "", state = "", id }) => ({
      name: plainText(name),
      hidden: /hidden/i.test(state),
      unpack: () => follow(targets.get(id)),
    })),
    sharedStrings: readSharedStrings(await linked("sharedStrings")),
    dateStyles: readDateStyles(await linked("styles")),
    epoch: isSet("workbookPr", "date1904") ? 24_107 : SERIAL_EPOCH,
    awaitsCalculation: isSet("calcPr", "fullCalcOnLoad"),
  };
}
