import { isoDate } from "@mmm/core";
import type { Cell } from "../table/table.ts";
import { UNCALCULATED } from "../values/number.ts";
import type { Book } from "./book.ts";
import { isRun, plainText, walk } from "./xml.ts";

const HALF_SECOND = 0.5 / 86_400;
/** The serial of 9999-12-31. */
const LAST_SERIAL = 2_958_465;

/** Nearly every cell holds one number, or one run of plain text, which is worth no call to the parser. */
const SIMPLE = /^[^>]*>(<f[^<]*(?:<\/f>)?)?(?:<v>|<is><t[^/>]*>)([ -%'-;=-~]*)<\/(?:v|t><\/is)>/;

function contentOf(xml: string): { value: string; hasFormula?: boolean } {
  const simple = SIMPLE.exec(xml);
  if (simple) return { value: simple[2], hasFormula: simple[1] !== undefined };
  const content = { value: "", hasFormula: false };
  const end = xml.search(/<\/(\w+:)?c\s*>/);
  try {
    walk(Buffer.from(`<c${xml.slice(0, end)}</c>`, "latin1"), {
      close(name, text, parent) {
        if (name === "v" || isRun(name, parent)) content.value += text;
        content.hasFormula ||= name === "f";
      },
    });
  } catch {
    return { value: "#DAMAGED" };
  }
  return content;
}

/**
 * The value of a `<c>` element, given from its attributes on. An error such as `#REF!`, and a formula that was never
 * calculated, stay as text: taken as empty, they could pass for no spend.
 */
export function cellValue(xml: string, book: Book): Cell {
  const tag = xml.slice(0, xml.indexOf(">"));
  const type = /\st\s*=\s*["'](\w+)/.exec(tag)?.[1] ?? "n";
  const { value, hasFormula } = contentOf(xml);
  if (value.trim() === "") return type !== "str" && hasFormula ? UNCALCULATED : "";
  if (hasFormula && book.awaitsCalculation && Number(value) === 0) return UNCALCULATED;
  if (type === "s") return book.sharedStrings[Number(value)] ?? "#REF!";
  if (type === "b") return value === "1" || value === "true" ? "TRUE" : "FALSE";
  const number = Number(value);
  if (type !== "n" || !Number.isFinite(number)) return plainText(value);

  const isDate =
    book.dateStyles[Number(/\ss\s*=\s*["'](\d+)/.exec(tag)?.[1] ?? 0)] &&
    number >= 1 &&
    number <= LAST_SERIAL;
  return isDate ? isoDate(Math.floor(number + HALF_SECOND) - book.epoch) : number;
}
