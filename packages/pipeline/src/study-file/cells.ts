import { addPeriods } from "@mmm/core";
import { type Cell, type Column, readDates, readNumbers, readTexts, type Table } from "@mmm/dataset";
import type { Field } from "./columns.ts";

export interface CellOptions {
  readonly decimal?: "." | ",";
  readonly dateFormat?: string;
}

export const RESULT: readonly Field[] = ["estimate", "lift", "spend", "se", "lower", "upper", "level"];
const NUMBERS: readonly Field[] = [...RESULT, "from", "to", "credibility"];
const DATES: readonly Field[] = ["start", "end", "through"];

/** How R, pandas and SQL clients write an empty cell. */
const NOTHING = /^(|#?n\/?a|nan|null|none|\\N|[-–—])$/i;

/** A window that ends in "2024-03" or "2024-W05" ends on the last day of it. */
function lastDay(first: string, cell: Cell): string {
  const cadence = /^\d{4}-?W\d\d?$/i.test(`${cell}`)
    ? "weekly"
    : /^(\d{4}[-/]\d\d?|\d\d?[-/]\d{4}|\p{L}+\.?[ -]\d{4})$/u.test(`${cell}`) && "monthly";
  return cadence ? addPeriods(addPeriods(first, cadence, 1), "daily", -1) : first;
}

/** Commas separate regions only if nothing else does, so that "Portland, OR; Salem, OR" is two. */
function splitRegions(text: string): string[] {
  return text.split(/[;|\n]/.test(text) ? /[;|\n]/ : ",").flatMap((name) => name.trim() || []);
}

function regions(table: Table, column: Column): (string[] | undefined)[] {
  // "NA" is North America, unless the file writes its other empty cells that way.
  const saysNa = ({ cell }: Column) =>
    Array.from({ length: table.length }, (_, row) => cell(row)).includes("NA");
  const isRegion = !table.columns.some((other) => other !== column && saysNa(other));
  return readTexts(table, column).map((text) =>
    NOTHING.test(text) && !(text === "NA" && isRegion) ? undefined : splitRegions(text),
  );
}

/** One field's value in each row: undefined where the cell is empty or among the problems. */
export function readField(
  table: Table,
  columns: ReadonlyMap<Field, Column>,
  field: Field,
  { decimal, dateFormat }: CellOptions,
): { values: readonly unknown[]; problems: readonly string[] } {
  const column = columns.get(field) as Column;
  if (NUMBERS.includes(field)) {
    const { values, problems } = readNumbers(table, column, { decimal });
    return { values: Array.from(values, (value) => (Number.isNaN(value) ? undefined : value)), problems };
  }
  if (DATES.includes(field)) {
    const alongside = DATES.flatMap((other) => columns.get(other) ?? []);
    const { values, problems } = readDates(table, column, { dateFormat, alongside });
    return {
      values: values.map((day, row) => (day && field !== "start" ? lastDay(day, column.cell(row)) : day)),
      problems,
    };
  }
  if (field === "geos") return { values: regions(table, column), problems: [] };
  const isEmpty = (text: string) =>
    field === "id" || field === "channel" ? text === "" : NOTHING.test(text);
  // A line break in a note must not depend on the system that saved the file.
  return {
    values: readTexts(table, column).map((text) =>
      isEmpty(text) ? undefined : text.replace(/\r\n?/g, "\n"),
    ),
    problems: [],
  };
}
