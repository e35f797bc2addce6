import { type Column, named, type Table } from "../table/table.ts";
import { isBlank, parseNumber } from "../values/number.ts";
import { locate, type Source } from "./source.ts";

const YEAR = /^(?:iso|cal|calendar)?[ _]?(?:year|yr|jahr|año|ano|ann[eé]e)(?:[ _]?(?:nbr|num|number|no))?$/i;
const MONTH = /^(?:month|mon|mo|mth|monat|mes|mois)(?:[ _]?(?:nbr|num|number|no|name))?$/i;
const DAY = /^(?:day|tag|d[ií]a|jour)(?:[ _]?(?:nbr|num|number|no|of[ _]month))?$/i;
const WEEK = /(^|[^a-z])(iso)?(week|wk|kw|woche|kalenderwoche|semana|semaine)(num|number|nbr|no)?([^a-z]|$)/i;

/** `5.0` is the fifth. */
const partOf = (cell: string | number) => String(parseNumber(String(cell))?.point || cell);

/** A week's, a month's or a day's number, or a month's name: no date until its year is known. */
const isPart = (cell: string | number) => /^((w|wk|week|kw) ?)?\d\d?$|^\p{L}{3,10}$/iu.test(partOf(cell));

function mostly(table: Table, column: Column, test: (cell: string | number) => boolean): boolean {
  const probes = [0.1, 0.5, 0.9].map((share) => column.cell(Math.floor(share * table.length)));
  return probes.filter(test).length > 1;
}

/** The columns that hold the rest of the date, largest unit first, where `column` holds only its last part. */
export function otherParts(table: Table, column: Column, year?: Column): Column[] | undefined {
  if (!mostly(table, column, isPart)) return undefined;
  const find = (pattern: RegExp) => table.columns.find(({ name }) => pattern.test(name));
  const parts = [year ?? find(YEAR), ...(DAY.test(column.name) ? [find(MONTH)] : [])];
  return parts.every((part) => part !== undefined) ? parts : undefined;
}

/** The column that would end a date that is spread over several: of days, else of weeks, else of months. */
export const lastPart = (table: Table): Column | undefined =>
  [DAY, WEEK, MONTH]
    .flatMap((pattern) => table.columns.filter(({ name }) => pattern.test(name)))
    .find((column) => otherParts(table, column));

/** A date that is spread over columns, as one: `2023-5`. */
export function joinParts(table: Table, column: Column, year?: Column): Column {
  const parts = otherParts(table, column, year);
  if (!parts) return column;
  return {
    name: column.name,
    cell: (row) =>
      isBlank(column.cell(row)) ? "" : [...parts, column].map(({ cell }) => partOf(cell(row))).join("-"),
  };
}

/** A file's dates. Throws if it lacks their column. */
export function dateColumnOf(source: Source): Column {
  const { table, settings, own } = source;
  const { year } = settings;
  const hasYear = year !== undefined && (own.year !== undefined || named(table.columns, year).length > 0);
  return joinParts(
    table,
    locate([source], settings.date, "date").column,
    hasYear ? locate([source], year, "year").column : undefined,
  );
}
