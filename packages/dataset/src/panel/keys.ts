import { LIMITS, tooMany } from "../limits.ts";
import { attempt, type Log, report } from "../problems.ts";
import { type Cell, type Column, findColumn, placeOf, textOf } from "../table/table.ts";
import { readDays } from "../values/dates.ts";
import { isBlank, isUnknown } from "../values/number.ts";
import { describeEach } from "../wording.ts";
import { locate, type Source } from "./source.ts";

/** When and where each row of a file is. */
export interface Keys {
  readonly source: Source;
  readonly dateColumn: Column;
  /** Day numbers, as written. NaN where a row's date or region could not be read. */
  readonly days: Float64Array;
  /** Absent in a national file. */
  readonly regions?: {
    readonly column: Column;
    readonly names: readonly string[];
    readonly ofRow: Uint16Array;
  };
  /** Every row was read, so a period with no row is truly missing. */
  readonly complete: boolean;
}

function readRegions({ table }: Source, column: Column): NonNullable<Keys["regions"]> {
  const indexOf = new Map<Cell, number>();
  const names: string[] = [];
  function register(cell: Cell): number {
    const name = textOf(cell);
    const index = indexOf.get(name) ?? names.push(name) - 1;
    if (names.length > LIMITS.regions) {
      throw tooMany(table.source, LIMITS.regions, "regions", "Check `geo`, or add small regions together.");
    }
    indexOf.set(name, index).set(cell, index);
    return index;
  }
  const ofRow = new Uint16Array(table.length);
  for (let row = 0; row < table.length; row++) {
    const cell = column.cell(row);
    ofRow[row] = indexOf.get(cell) ?? register(cell);
  }
  return { column, names, ofRow };
}

/** Reads the dates and regions. Only a file of side data, such as holidays, may lack the config's `geo`. */
export function readKeys(source: Source, needsRegions: boolean, log: Log): Keys | undefined {
  const { table, settings, own } = source;
  const { geo } = settings;
  const isRegional = geo !== undefined && (needsRegions || own.geo !== undefined || findColumn(table, geo));
  const geoColumn = isRegional ? attempt(log, () => locate([source], geo, "geo").column) : undefined;
  const regions = geoColumn && readRegions(source, geoColumn);
  const dateColumn = attempt(log, () => locate([source], settings.date, "date").column);
  if (!dateColumn) return undefined;

  const { days, problems } = readDays(table, dateColumn, { dateFormat: settings.dateFormat, series: true });
  const undated: number[] = [];
  const unplaced: number[] = [];
  for (let row = 0; row < table.length; row++) {
    if (Number.isNaN(days[row]) && (isBlank(dateColumn.cell(row)) || isUnknown(dateColumn.cell(row))))
      undated.push(row);
    if (regions?.names[regions.ofRow[row]] === "") unplaced.push(row);
  }
  for (const row of unplaced) days[row] = Number.NaN;
  report(log, [
    ...problems,
    ...describeEach(
      undated,
      (row) => `${placeOf(table, row, dateColumn)}: it is empty. Give the date, or delete the row.`,
    ),
    ...describeEach(unplaced, (row) => `${placeOf(table, row, geoColumn)}: it is empty. Name the region.`),
  ]);
  if (isRegional && !regions) return undefined;
  return { source, dateColumn, days, regions, complete: !days.includes(Number.NaN) };
}

/** Geo2 before Geo10, and the same on every machine, which a locale's order is not. */
export function sortRegions(names: readonly string[]): string[] {
  const compare = (a: string, b: string) => (a < b ? -1 : Number(a > b));
  return names
    .map((name) => ({ name, padded: name.replace(/\d+/g, (digits) => digits.padStart(12, "0")) }))
    .sort((a, b) => compare(a.padded, b.padded) || compare(a.name, b.name))
    .map(({ name }) => name);
}
