import { checkExtent } from "../limits.ts";
import { readDays } from "../values/dates.ts";
import { parseNumber } from "../values/number.ts";
import { parseBareWeek, parsePeriod } from "../values/period.ts";
import { completeness, distinctDays } from "../values/spacing.ts";
import { quote } from "../wording.ts";
import { cellsOf, columnLetters, type Grid } from "./grid.ts";
import { isLabel, SEARCHED } from "./header.ts";
import { tableFromRows } from "./rows.ts";
import { type Cell, type Column, nameKey, type Table } from "./table.ts";

/** A row with fewer dates may be a record that has several. */
const FEWEST_DATES = 8;
const REGION = /^(geo|region|market|dma|state|country|city|area|territory|location)s?( (name|code|id))?$/;

const isPeriod = (cell: Cell) => (parsePeriod(cell) ?? parseBareWeek(cell)) !== undefined;

/** The columns in which a row has its dates, if it is mostly different dates. Amounts can look like them too. */
function datesAlong(grid: Grid, row: number): number[] | undefined {
  const width = grid.width(row);
  if (width <= FEWEST_DATES || ![0, 1].some((i) => isPeriod(grid.cell(row, (width >> 1) + i))))
    return undefined;
  const cells = cellsOf(grid, row);
  const columns = cells.flatMap((cell, column) => (isPeriod(cell) ? [column] : []));
  const dates = [...new Set(columns.map((column) => cells[column]))];
  if (dates.length < Math.max(FEWEST_DATES, width / 2)) return undefined;
  if (dates.every((cell) => typeof cell === "string" && !parseNumber(cell))) return columns;
  const table = tableFromRows(dates.map((cell) => ({ cell })));
  return completeness(distinctDays(readDays(table, table.columns[0], { series: true }).days)) > 0.9
    ? columns
    : undefined;
}

/** Each row's labels. A pivot table writes an outer label only on the first of its rows. */
function labelsOf(grid: Grid, rows: readonly number[], columns: readonly number[]): string[][] {
  let above: string[] = [];
  return rows.map((row) => {
    const own = columns.map((column) => String(grid.cell(row, column)));
    const first = own.findIndex((label) => label !== "");
    above = own.map((label, i) => (i < first ? (above[i] ?? "") : label));
    return above;
  });
}

/**
 * A sheet with its dates along a row, as a table with a row for each date. The labels beside the dates name
 * the columns, but for a column of regions, which stays one. `expect` starts with the name to give the dates.
 */
export function turnedTable(grid: Grid, source: string, expect: readonly string[] = []): Table | undefined {
  let top = -1;
  let dates: number[] | undefined;
  while (!dates && ++top < Math.min(grid.rows, SEARCHED)) dates = datesAlong(grid, top);
  if (!dates) return undefined;
  const at = dates;
  const below = Array.from({ length: grid.rows - top - 1 }, (_, i) => top + 1 + i);
  const rows = below.filter((row) =>
    at.some((column) => grid.cell(row, column) !== "" && !isLabel(grid.cell(row, column))),
  );
  const heads = cellsOf(grid, top).map(String);
  const isDated = new Set(at);
  const isRegion = (head: string) =>
    REGION.test(nameKey(head)) || expect.slice(1).map(nameKey).includes(nameKey(head));
  const texts = [...heads.keys()]
    .filter((column) => !isDated.has(column))
    .filter((column) => rows.some((row) => isLabel(grid.cell(row, column))) || isRegion(heads[column]));
  // Labels to the right of the dates are notes, unless there are no others.
  const leading = texts.filter((column) => column < at[0]);
  const labelled = leading.length > 0 ? leading : texts;
  if (labelled.length === 0) return undefined;
  const geo = labelled.length > 1 ? labelled.findIndex((column) => isRegion(heads[column])) : -1;

  const regions = new Map<string, number>();
  const series: { name: string; rowOf: number[] }[] = [];
  labelsOf(grid, rows, labelled).forEach((labels, i) => {
    const name = labels.filter((label, k) => k !== geo && label !== "").join(" ");
    if (name === "") return;
    const region = regions.get(labels[geo]) ?? regions.size;
    regions.set(labels[geo], region);
    // A name that comes twice makes two columns, which is refused if it is used.
    const known = series.find((each) => each.name === name && each.rowOf[region] === undefined);
    (known ?? series[series.push({ name, rowOf: [] }) - 1]).rowOf[region] = rows[i];
    checkExtent(source, regions.size * at.length, series.length, regions.size * at.length * series.length);
  });

  const names = [...regions.keys()];
  const [regionAt, columnAt] = [
    (row: number) => Math.floor(row / at.length),
    (row: number) => at[row % at.length],
  ];
  const corner = labelled
    .map((column) => heads[column])
    .find((head) => /date|week|month|period|day/i.test(head));
  const columns: Column[] = [
    { name: expect[0] ?? corner ?? "date", cell: (row) => grid.cell(top, columnAt(row)) },
    ...(geo < 0 ? [] : [{ name: heads[labelled[geo]], cell: (row: number) => names[regionAt(row)] }]),
    ...series.map(({ name, rowOf }) => ({
      name,
      cell: (row: number) =>
        rowOf[regionAt(row)] === undefined ? "" : grid.cell(rowOf[regionAt(row)], columnAt(row)),
    })),
  ];
  return {
    source,
    columns,
    length: regions.size * at.length,
    rowNumber: (row) => columnAt(row) + 1,
    place(row, column) {
      const line = series.find(({ name }) => name === column?.name)?.rowOf[regionAt(row)] ?? top;
      const cell = `${columnLetters(columnAt(row))}${grid.rowNumber(line)}`;
      return `${source}, cell ${cell}${column ? ` (${quote(column.name)})` : ""}`;
    },
    notes: [
      `${source}: the dates run along row ${grid.rowNumber(top)}, so each row under them is read as a column.`,
    ],
  };
}
