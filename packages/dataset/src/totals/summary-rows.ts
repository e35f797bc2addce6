import { isTotalLabel } from "../table/body.ts";
import { isLabel } from "../table/header.ts";
import { type Cell, selectRows, type Table } from "../table/table.ts";
import type { DecimalMark } from "../values/decimal-mark.ts";
import { isBlank, isUnknown, parseNumber } from "../values/number.ts";
import { readNumbers } from "../values/numbers.ts";
import { parseBareWeek, parsePeriod } from "../values/period.ts";
import { inWords } from "../wording.ts";
import { isNamedTotal, isSumOf, soundsTotal } from "./sums.ts";

/** More rows than this with no date are a fault of the column. */
const MOST_ROWS = 2_000;
/** A longer table is searched only at its ends. A summary in its middle is refused for having no date. */
const WHOLE = 100_000;
/** A dated row could equal the sum of fewer amounts by chance. */
const FEWEST_TERMS = 6;

/** The rows whose cell is no date. Dates repeat, so each is parsed once. */
function undatedRows(table: Table, dateOf: (row: number) => Cell): number[] {
  const isDate = new Map<Cell, boolean>();
  const rows: number[] = [];
  for (let row = 0; row < table.length && rows.length <= MOST_ROWS; row++) {
    if (row === WHOLE / 2) row = Math.max(row, table.length - WHOLE / 2);
    const cell = dateOf(row);
    if (!isDate.has(cell)) isDate.set(cell, (parsePeriod(cell) ?? parseBareWeek(cell)) !== undefined);
    if (!isDate.get(cell)) rows.push(row);
  }
  return rows;
}

/** The first and the last row, if in some column it is far above all of a sample of the others. */
function towering({ length, columns }: Table): number[] {
  if (length <= 2 * FEWEST_TERMS) return [];
  const sizeOf = (cell: Cell) =>
    Math.abs(parseNumber(String(cell))?.point || parseNumber(String(cell))?.comma || 0);
  const probes = Array.from(
    { length: FEWEST_TERMS },
    (_, i) => 1 + Math.floor((i * (length - 2)) / FEWEST_TERMS),
  );
  return [0, length - 1].filter((row) =>
    columns.some(({ cell }) =>
      probes.every((probe) => sizeOf(cell(probe)) > 0 && sizeOf(cell(row)) > 4 * sizeOf(cell(probe))),
    ),
  );
}

/**
 * A table without its summary rows. They have no date, and either say that they are totals or hold the sums of the
 * dated rows: of all, of those with the same labels, or of the block directly above or below. The first or the last row
 * may be a sum of all the others even with a date.
 */
export function withoutSummaries(table: Table, dateOf: (row: number) => Cell, decimal?: DecimalMark): Table {
  const dateless = undatedRows(table, dateOf);
  const edges = towering(table).filter((row) => !dateless.includes(row));
  const suspects = [...dateless, ...edges].sort((a, b) => a - b);
  if (suspects.length === 0 || suspects.length > Math.min(MOST_ROWS, table.length / 2)) return table;
  const isDateless = new Set(dateless);
  const dated = Uint32Array.from({ length: table.length }, (_, row) => row).filter(
    (row) => !isDateless.has(row),
  );
  const amounts = table.columns
    .filter(({ cell }) =>
      suspects.some((row) => typeof cell(row) === "number" || parseNumber(String(cell(row)))),
    )
    .map((column) => readNumbers(table, column, { decimal }).values);

  /** Rates and prices do not add up, so two columns that do are enough, or half of them. */
  function sums(row: number, rows: Uint32Array, fewest = 1): boolean {
    const given = amounts.filter((values) => values[row]);
    const matches = given
      .filter((values) => rows.filter((each) => values[each]).length >= fewest)
      .filter((values) =>
        isSumOf(
          values[row],
          rows.reduce((total, each) => total + (values[each] || 0), 0),
          rows.length,
        ),
      );
    return rows.length > 1 && matches.length >= Math.min(2, Math.max(1, given.length / 2));
  }
  let searches = 0;
  const summaries = suspects.filter((row) => {
    if (edges.includes(row))
      return sums(
        row,
        dated.filter((each) => each !== row),
        FEWEST_TERMS,
      );
    const date = dateOf(row);
    const labels = table.columns.filter(({ cell }) => isLabel(cell(row)) && cell(row) !== date);
    const isNamed = labels.some(({ cell }) => isTotalLabel(cell(row)) || isNamedTotal(String(cell(row))));
    if (soundsTotal(String(date)) || (isNamed && (isBlank(date) || isUnknown(date)))) return true;
    const i = dateless.indexOf(row);
    // Each search reads the whole table.
    if (++searches * table.length > 5e6) return false;
    return [
      () => true,
      (each: number) => labels.every(({ cell }) => cell(each) === cell(row)),
      (each: number) => each < row && each > (dateless[i - 1] ?? -1),
      (each: number) => each > row && each < (dateless[i + 1] ?? Infinity),
    ].some((belongs) => sums(row, dated.filter(belongs)));
  });
  if (summaries.length === 0) return table;
  const isSummary = new Set(summaries);
  const kept = Uint32Array.from({ length: table.length }, (_, row) => row).filter(
    (row) => !isSummary.has(row),
  );
  const numbers = inWords(summaries.map((row) => String(table.rowNumber(row))));
  const note = `${table.source}, row${summaries.length > 1 ? "s" : ""} ${numbers}: left out as a total of other rows.`;
  return { ...selectRows(table, kept), notes: [...table.notes, note] };
}
