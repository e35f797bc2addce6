import { isoDate } from "@mmm/core";
import type { Cell } from "../table/table.ts";
import type { Book } from "./book.ts";
import { decodeText, richText } from "./xml.ts";

const HALF_SECOND = 0.5 / 86_400;
/** The serial of 9999-12-31. */
const LAST_SERIAL = 2_958_465;

/**
 * The value of a `<c>` element, given from its attributes on. An error such as `#REF!`, and a formula that was never
 * calculated, stay as text: taken as empty, they could pass for no spend.
 */
export function cellValue(xml: string, book: Book): Cell {
  const tag = xml.slice(0, xml.indexOf(">"));
  const type = /\st\s*=\s*["'](\w+)/.exec(tag)?.[1] ?? "n";
  if (type === "inlineStr") return richText(xml);
  const value = /<(?:\w+:)?v(?:\s[^<>]*)?(?<!\/)>([^<]*)/.exec(xml)?.[1].trim() ?? "";
  if (value === "") return type !== "str" && /<(?:\w+:)?f[\s/>]/.test(xml) ? "#UNCALCULATED" : "";
  if (type === "s") return book.sharedString(Number(value));
  if (type === "b") return value === "1" || value === "true" ? "TRUE" : "FALSE";
  const number = Number(value);
  if (type !== "n" || !Number.isFinite(number)) return decodeText(value).trim();

  const isDate =
    book.dateStyles[Number(/\ss\s*=\s*["'](\d+)/.exec(tag)?.[1] ?? 0)] &&
    number >= 1 &&
    number <= LAST_SERIAL;
  return isDate ? isoDate(Math.floor(number + HALF_SECOND) - book.epoch) : number;
}
