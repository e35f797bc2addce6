import { posix } from "node:path";
import { InputError } from "@mmm/core";
import { checkExtent } from "../limits.ts";
import { unzipParts } from "./unzip.ts";

/** What the workbook library does not tell, or does not check, about a sheet. */
export interface SheetSurvey {
  readonly name: string;
  readonly hidden: boolean;
  /** Cells such as `#REF!`, by address. The library gives them as empty, and empty may mean zero. */
  readonly errors: ReadonlyMap<string, string>;
  /** The area of the smallest rectangle from A1 that holds every value. */
  readonly cells: number;
}

const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));

function attribute(tag: string, name: string): string | undefined {
  const found = new RegExp(`[\\s:]${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`).exec(tag);
  return (found?.[1] ?? found?.[2])?.replace(/&(#?\w+);/g, (whole, entity: string) =>
    entity.startsWith("#")
      ? String.fromCodePoint(Number(`0${entity.slice(1)}`))
      : (ENTITIES.get(entity) ?? whole),
  );
}

const tagsOf = (xml: Buffer | undefined, name: string): string[] =>
  xml?.toString().match(new RegExp(`<(?:\\w+:)?${name}\\s[^<]*`, "g")) ?? [];

/** The library fills the rectangle up to the farthest cell, so one stray cell in a tiny file could exhaust memory. */
function surveyCells(xml: string, source: string): Pick<SheetSurvey, "errors" | "cells"> {
  const errors = new Map<string, string>();
  let [rows, columns] = [0, 0];
  for (const { 0: tag, 1: kind, index } of xml.matchAll(/<(?:\w+:)?(c|row)\s[^<]*/g)) {
    const [, letters = "", digits = "0"] = /\sr\s*=\s*["']([A-Z]*)([^"']*)/.exec(tag) ?? [];
    if (!/^\d+$/.test(digits)) throw new RangeError("a cell has no address");
    // Formatting alone often reaches Excel's last row, and costs little.
    if (Number(digits) > 1 << 20) checkExtent(source, Number(digits), 0, 0);
    if (kind === "row" || tag.includes("/>")) continue;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0),
    );
    checkExtent(source, rows, columns, rows * columns);
    if (/\st\s*=\s*["']e["']/.test(tag)) {
      errors.set(
        letters + digits,
        /v>(#[A-Z/0_]+[!?]?)</.exec(xml.slice(index, index + 500))?.[1] ?? "#ERROR!",
      );
    }
  }
  return { errors, cells: rows * columns };
}

/** A workbook's sheets in order, each checked against the limits. */
export function surveySheets(zip: Buffer, source: string): SheetSurvey[] {
  const parts = unzipParts(zip, source);
  if (!parts.has("xl/workbook.xml")) {
    throw new InputError(`${source}: this archive is not an .xlsx workbook. Save the data as .xlsx or CSV.`);
  }
  const links = tagsOf(parts.get("xl/_rels/workbook.xml.rels"), "Relationship");
  const targets = new Map(links.map((link) => [attribute(link, "Id"), attribute(link, "Target") ?? ""]));
  const sheets = tagsOf(parts.get("xl/workbook.xml"), "sheet").flatMap((tag) => {
    const path = posix.resolve("/xl", targets.get(attribute(tag, "id")) ?? "").slice(1);
    const xml = path.includes("chartsheets/") ? undefined : parts.get(path);
    parts.delete(path);
    if (!xml) return [];
    const hidden = /hidden/i.test(attribute(tag, "state") ?? "");
    return [{ name: attribute(tag, "name") ?? "", hidden, ...surveyCells(xml.toString("latin1"), source) }];
  });
  checkExtent(
    source,
    0,
    0,
    sheets.reduce((total, { cells }) => total + cells, 0),
  );
  return sheets;
}
