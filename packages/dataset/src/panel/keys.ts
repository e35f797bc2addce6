import { LIMITS, tooMany } from "../limits.ts";
import { attempt, type Log, report } from "../problems.ts";
import { type Cell, type Column, findColumn, placeOf, textOf } from "../table/table.ts";
import { readDays } from "../values/dates.ts";
import { isBlank, isUnknown } from "../values/number.ts";
import { type DateMarks, namesEnd, type PeriodReadings } from "../values/period.ts";
import { cadenceOf, distinctDays } from "../values/spacing.ts";
import { describeEach, quote } from "../wording.ts";
import { dateColumnOf } from "./date-column.ts";
import { locate, type Source } from "./source.ts";

/** When and where each row of a file is. */
export interface Keys {
  readonly source: Source;
  readonly dateColumn: Column;
  /** Day numbers, as written. NaN where a row's date or region could not be read. */
  readonly days: Float64Array;
  /** Which end of its period each date is, where anything says. */
  readonly marks?: DateMarks;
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

/** A label such as `w/e 7 Jan` or `2024-W05` leaves no doubt. Then `dateMarks` decides, and then the column's name. */
function marksOf(
  { table, settings }: Source,
  column: Column,
  days: Float64Array,
  label: PeriodReadings | undefined,
  log: Log,
): DateMarks | undefined {
  const place = `${table.source}, column ${quote(column.name)}`;
  if (label?.isWeekNumber)
    log.notes.add(
      `${place}: read as ISO weeks, which start on Monday. If yours do not, give their first days.`,
    );
  const stated = label?.marks ?? settings.dateMarks;
  if (stated || !namesEnd(column.name)) return stated;
  if (cadenceOf(distinctDays(days)) !== "daily")
    log.notes.add(
      `${place}: by its name, each date is read as the last day of its period. Set \`dateMarks\` to \`end\` or \`start\` to settle it.`,
    );
  return "end";
}

/** Reads the dates and regions. A file of controls or of national media may lack the config's `geo`. */
export function readKeys(source: Source, needsRegions: boolean, log: Log): Keys | undefined {
  const { table, settings, own } = source;
  const { geo } = settings;
  const isRegional = geo !== undefined && (needsRegions || own.geo !== undefined || findColumn(table, geo));
  const geoColumn = isRegional ? attempt(log, () => locate([source], geo, "geo").column) : undefined;
  const regions = geoColumn && readRegions(source, geoColumn);
  const dateColumn = attempt(log, () => dateColumnOf(source));
  if (!dateColumn) return undefined;

  const { days, problems, label } = readDays(table, dateColumn, {
    dateFormat: settings.dateFormat,
    series: true,
  });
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
  const marks = marksOf(source, dateColumn, days, label, log);
  return { source, dateColumn, days, marks, regions, complete: !days.includes(Number.NaN) };
}

/** Geo2 before Geo10, and the same on every machine, which a locale's order is not. */
export function sortRegions(names: readonly string[]): string[] {
  const compare = (a: string, b: string) => (a < b ? -1 : Number(a > b));
  return names
    .map((name) => ({ name, padded: name.replace(/\d+/g, (digits) => digits.padStart(12, "0")) }))
    .sort((a, b) => compare(a.padded, b.padded) || compare(a.name, b.name))
    .map(({ name }) => name);
}
