import { InputError } from "@mmm/core";
import { checkExtent } from "../limits.ts";
import { describeEach, inWords, quote, SHOWN } from "../wording.ts";
import { findBody } from "./body.ts";
import { cellsOf, columnLetters, type Grid } from "./grid.ts";
import type { Header } from "./header.ts";
import type { Column, Table } from "./table.ts";
import { turnedTable } from "./turn.ts";
import { namesAt } from "./two-headers.ts";

/** R writes row names with no header above them, so every row is one cell wider and starts with its number. */
function hasRowNames(grid: Grid, rows: readonly number[], width: number): boolean {
  return (
    rows.length > 1 &&
    rows.every((row, i) => grid.width(row) === width + 1 && grid.cell(row, 0) === `${i + 1}`)
  );
}

function overflows(grid: Grid, row: number, width: number): boolean {
  for (let column = width; column < grid.width(row); column++) if (grid.cell(row, column) !== "") return true;
  return false;
}

/** The table under a header. A column with content and no name is called by its letter, as in `Column A`. */
export function tableFromGrid(
  grid: Grid,
  header: Header | undefined,
  source: string,
  expect?: readonly string[],
): Table {
  const turned = turnedTable(grid, source, expect);
  if (turned) return turned;
  if (!header) {
    const cause = grid.rows === 0 ? "it is empty" : "no row of column names was found";
    throw new InputError(`${source}: ${cause}. It needs a header row, with the data under it.`);
  }
  checkExtent(source, 0, 0, (grid.rows - header.row) * grid.width(header.row));
  const { row: last, names } = namesAt(grid, header.row, expect);
  const { rows, leftOut } = findBody(grid, last);
  if (hasRowNames(grid, rows, names.length)) names.unshift("");

  const tooWide = rows.filter((row) => overflows(grid, row, names.length));
  if (tooWide.length > 0) {
    const describe = (row: number) =>
      `${source}, row ${grid.rowNumber(row)}: it has ${grid.width(row)} cells, and the header has ${names.length}. ` +
      "Put quotes around any cell that holds the separator, such as a number with a comma.";
    throw new InputError(describeEach(tooWide, describe));
  }

  const notes: string[] = [];
  const numbered = (list: readonly number[]) =>
    `${source}, row${list.length > 1 ? "s" : ""} ${inWords(list.map((row) => String(grid.rowNumber(row))))}`;
  if (leftOut.length > 0) {
    const firstCell = (row: number) => quote(cellsOf(grid, row).find((cell) => cell !== "") ?? "");
    const starts = new Set(leftOut.slice(0, SHOWN).map(firstCell));
    notes.push(
      `${numbered(leftOut)}: left out as a total, a note or a repeated header (${[...starts].join(", ")}).`,
    );
  }
  const lastNamed = names.findLastIndex((name) => name !== "");
  const short = rows.filter((row) => grid.width(row) <= lastNamed);
  if (short.length > 0)
    notes.push(`${numbered(short)}: fewer cells than the header. The last are taken as empty.`);

  const columns = names.flatMap((name, column): Column[] => {
    if (name === "" && rows.every((row) => grid.cell(row, column) === "")) return [];
    if (name === "" && column > lastNamed) {
      notes.push(
        `${source}: column ${columnLetters(column)} has content but no name. Check that no row has slipped.`,
      );
    }
    return [{ name: name || `Column ${columnLetters(column)}`, cell: (row) => grid.cell(rows[row], column) }];
  });
  return { source, columns, length: rows.length, rowNumber: (row) => grid.rowNumber(rows[row]), notes };
}
