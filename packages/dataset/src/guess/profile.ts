import type { Cell, Column, Table } from "../table/table.ts";
import { isBlank, isBroken, isUnknown, parseNumber } from "../values/number.ts";
import { parseBareWeek, parsePeriod } from "../values/period.ts";
import { piecesOf, plain } from "./vocabulary.ts";

/** What a column looks like. */
export interface Profile {
  readonly column: Column;
  readonly name: string;
  readonly words: readonly string[];
  readonly kind: "number" | "date" | "text" | "empty";
  /** Numbers that could be dates, as `20240131` and Excel's serials could. */
  readonly mayBeDates: boolean;
  /** Amounts that the reader will refuse, such as `12k`. */
  readonly hasUnits: boolean;
  readonly isConstant: boolean;
  readonly hasNegatives: boolean;
  readonly hasBlanks: boolean;
  /** Counts up by one, as an index does. */
  readonly isCounter: boolean;
}

const SAMPLE = 500;
const WITH_UNIT = /^\p{Sc}?\d[\d.,'\s]{0,30}\p{L}{1,4}\.?$|^\p{L}{1,3}\s\d[\d.,'\s]{0,30}$/u;
/** The slash of `Cost / conv.` means "per", and that of `TV/radio` does not. */
const PER = /\/(?= ?(?:conv|click|cost|result|lead|install|order|unit))/gi;

export const has = ({ words }: Profile, vocabulary: ReadonlySet<string>): boolean =>
  words.some((word) => vocabulary.has(word));

export function toNumber(cell: Cell): number | undefined {
  if (typeof cell === "number") return cell;
  const number = parseNumber(cell);
  return number && (Number.isNaN(number.point) ? number.comma : number.point);
}

function everyRow(table: Table, test: (row: number) => boolean): boolean {
  for (let row = 0; row < table.length; row++) if (!test(row)) return false;
  return true;
}

export function profileOf(table: Table, column: Column): Profile {
  const size = Math.min(table.length, SAMPLE);
  const sample = Array.from({ length: size }, (_, i) => column.cell(Math.floor((i * table.length) / size)));
  const filled = sample.filter((cell) => !isBlank(cell) && !isUnknown(cell));
  const numbers = filled.map(toNumber).filter((value) => value !== undefined);
  const isMost = (count: number) => count > filled.length / 2;
  const mayBeDates = isMost(filled.filter((cell) => parsePeriod(cell) ?? parseBareWeek(cell)).length);
  const kind = isMost(numbers.length + filled.filter(isBroken).length)
    ? "number"
    : mayBeDates
      ? "date"
      : "text";
  const first = column.cell(0);
  const start = toNumber(first) ?? Number.NaN;
  const isConstant = !isBroken(first) && everyRow(table, (row) => column.cell(row) === first);
  return {
    column,
    name: column.name,
    words: piecesOf(column.name.replace(PER, " per ")).map(plain),
    kind: filled.length === 0 && isConstant ? "empty" : kind,
    mayBeDates,
    hasUnits:
      kind === "text" &&
      isMost(filled.filter((cell) => toNumber(cell) !== undefined || WITH_UNIT.test(String(cell))).length),
    isConstant,
    hasNegatives: numbers.some((value) => value < 0),
    hasBlanks: filled.length < sample.length,
    isCounter: everyRow(table, (row) => toNumber(column.cell(row)) === start + row),
  };
}
