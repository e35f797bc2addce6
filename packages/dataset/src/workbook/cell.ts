import { isoDate } from "@mmm/core";
import type { Cell } from "../table/table.ts";
import { UNCALCULATED } from "../values/number.ts";
import type { Book } from "./book.ts";
import { plainText } from "./xml.ts";

const HALF_SECOND = 0.5 / 86_400;
/** The serial of 9999-12-31. */
const LAST_SERIAL = 2_958_465;

/** What a `<c>` element holds. */
export interface Stored {
  type: string;
  style: number;
  text: string;
  hasFormula: boolean;
}

/**
 * Gives the value of each cell of a book. An error such as `#REF!`, and a formula that was never calculated, stay as
 * text: taken as empty, they could pass for no spend.
 */
export function valuesIn(book: Book): (stored: Stored) => Cell {
  // A sheet repeats few dates over many rows.
  const dates = new Map<number, string>();
  function dateOf(serial: number): string {
    const day = Math.floor(serial + HALF_SECOND) - book.epoch;
    const date = dates.get(day) ?? isoDate(day);
    dates.set(day, date);
    return date;
  }
  return ({ type, style, text, hasFormula }) => {
    if (text.trim() === "") return type !== "str" && hasFormula ? UNCALCULATED : "";
    if (hasFormula && book.awaitsCalculation && Number(text) === 0) return UNCALCULATED;
    if (type === "s") return book.sharedStrings[Number(text)] ?? "#REF!";
    if (type === "b") return text === "1" || text === "true" ? "TRUE" : "FALSE";
    const number = type === "n" ? Number(text) : Number.NaN;
    if (!Number.isFinite(number)) return plainText(text);
    return book.dateStyles[style] && number >= 1 && number <= LAST_SERIAL ? dateOf(number) : number;
  };
}
