import type { Column, Table } from "../table/table.ts";
import { parseNumber } from "./number.ts";

export type DecimalMark = "." | ",";

/** What a column's cells say about its decimal mark. */
export interface Evidence {
  /** How many cells are numbers only with a decimal point, and only with a decimal comma. */
  readonly point: number;
  readonly comma: number;
  /** The rows that are numbers either way, but not the same number. */
  readonly ambiguous: readonly number[];
  readonly currency?: string;
}

const SAMPLE_ROWS = 300;
const MONTH = /^\d\d?\.(19|20)\d\d$/;
const marksByTable = new WeakMap<Table, Map<Column, DecimalMark>>();

function sampledMark(table: Table, column: Column): DecimalMark | undefined {
  const marks = new Set<DecimalMark>();
  for (let row = 0; row < table.length; row += Math.ceil(table.length / SAMPLE_ROWS)) {
    const cell = column.cell(row);
    const number = typeof cell === "string" && !MONTH.test(cell) ? parseNumber(cell) : undefined;
    if (Number.isNaN(number?.comma)) marks.add(".");
    if (Number.isNaN(number?.point)) marks.add(",");
  }
  return marks.size === 1 ? [...marks][0] : undefined;
}

function marksOfOthers(table: Table, column: Column): Set<DecimalMark> {
  let marks = marksByTable.get(table);
  if (!marks) {
    marks = new Map();
    for (const each of table.columns) {
      const mark = sampledMark(table, each);
      if (mark) marks.set(each, mark);
    }
    marksByTable.set(table, marks);
  }
  return new Set([...marks].filter(([other]) => other !== column).map(([, mark]) => mark));
}

/** The decimal mark of a column: from its own cells, the other columns, its currency, or the file's form. */
export function findDecimalMark(table: Table, column: Column, evidence: Evidence): DecimalMark | undefined {
  const { point, comma, ambiguous, currency } = evidence;
  const own = comma > point ? "," : ".";
  if (ambiguous.length <= Math.max(point, comma)) return own;

  const others = marksOfOthers(table, column);
  // One slip such as `1,23` must not turn a column of thousands into fractions, against the rest of the file.
  if (point + comma > 0) return others.has(own) || (others.size === 0 && isPlausible(own)) ? own : undefined;
  if (others.size === 1) return [...others][0];

  const hasPoint = String(column.cell(ambiguous[0])).includes(".");
  // Pesos take a dollar sign too, and a point between their thousands.
  if (currency === "$" || currency === "£") return hasPoint ? table.usualDecimal : ".";
  // Money is not stated to three decimals, so the mark separates thousands.
  if (currency) return hasPoint ? "," : ".";
  return others.size === 0 || hasPoint ? table.usualDecimal : undefined;

  function isPlausible(mark: DecimalMark): boolean {
    return mark === table.usualDecimal || point + comma > 1 || ambiguous.length < 10;
  }
}
