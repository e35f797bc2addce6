import { type Column, placeOf, type Table } from "../table/table.ts";
import { describeEach, inWords, quote } from "../wording.ts";
import { type DecimalMark, findDecimalMark } from "./decimal-mark.ts";
import { causeOf, isBlank, isUnknown, parseNumber } from "./number.ts";

export interface NumberColumn {
  /** NaN where a cell is empty, unknown (`NA`) or among the problems. */
  readonly values: Float64Array;
  readonly problems: string[];
}

export const ONE_CURRENCY = "Convert it to one currency.";

/** Sums of squares of anything smaller stay finite. */
const LARGEST = 1e100;

/** A column's numbers. One decimal mark holds for the whole column, and nothing is guessed where both would do. */
export function readNumbers(
  table: Table,
  column: Column,
  options: { readonly decimal?: DecimalMark } = {},
): NumberColumn {
  const byPoint = new Float64Array(table.length).fill(Number.NaN);
  const byComma = byPoint.slice();
  const text: number[] = [];
  const ambiguous: number[] = [];
  const currencies = new Set<string>();
  let [point, comma] = [0, 0];
  for (let row = 0; row < table.length; row++) {
    const cell = column.cell(row);
    const number =
      typeof cell === "number" ? { point: cell, comma: cell, currency: undefined } : parseNumber(cell);
    if (!number) {
      if (!isBlank(cell) && !isUnknown(cell)) text.push(row);
      continue;
    }
    // Adding zero turns −0 into 0.
    byPoint[row] = number.point + 0;
    byComma[row] = number.comma + 0;
    if (number.currency) currencies.add(number.currency);
    if (Number.isNaN(number.comma)) point++;
    else if (Number.isNaN(number.point)) comma++;
    else if (number.point !== number.comma) ambiguous.push(row);
  }

  const about = (cause: string) => (row: number) =>
    `${placeOf(table, row, column)}: ${quote(column.cell(row))} ${cause}`;
  const problems = describeEach(text, (row) =>
    about(causeOf(column.cell(row)) ?? "is not a number. Replace it with one.")(row),
  );
  if (currencies.size > 1) {
    const mix = inWords([...currencies].sort());
    problems.push(`${table.source}, column ${quote(column.name)}: it mixes ${mix}. ${ONE_CURRENCY}`);
  }
  const [currency] = currencies;
  const mark = options.decimal ?? findDecimalMark(table, column, { point, comma, ambiguous, currency });
  if (mark === undefined) {
    const [row] = ambiguous;
    const cause = `is ${byPoint[row]} with a decimal point and ${byComma[row]} with a decimal comma.`;
    problems.push(about(`${cause} Set \`decimal\` to "." or ",".`)(row));
    return { values: byPoint.fill(Number.NaN), problems };
  }

  const [values, others] = mark === "." ? [byPoint, byComma] : [byComma, byPoint];
  const otherMark: number[] = [];
  const huge: number[] = [];
  for (let row = 0; row < table.length; row++) {
    if (Number.isNaN(values[row]) && !Number.isNaN(others[row])) otherMark.push(row);
    if (Math.abs(values[row]) > LARGEST) huge.push(row);
  }
  for (const row of huge) values[row] = Number.NaN;
  const origin = options.decimal ? "that `decimal` sets" : "of the column's other cells";
  problems.push(
    ...describeEach(
      otherMark,
      about(`does not fit the decimal mark "${mark}" ${origin}. Write them all one way.`),
    ),
    ...describeEach(huge, about(`is past the limit of ${LARGEST}. Correct it.`)),
  );
  return { values, problems };
}
