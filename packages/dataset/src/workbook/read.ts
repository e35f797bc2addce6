import { InputError } from "@mmm/core";
import { checkExtent } from "../limits.ts";
import { tableFromGrid } from "../table/from-grid.ts";
import { findHeader } from "../table/header.ts";
import type { TableOptions } from "../table/read.ts";
import { named, type Table } from "../table/table.ts";
import { inWords, quote } from "../wording.ts";
import { openBook, type Sheet } from "./book.ts";
import { scanSheet } from "./sheet.ts";

/** With no names to look for, a cover page or a sheet of notes is told from data by its size. */
const MINOR_SHEET = 0.1;

const listOf = (sheets: readonly { name: string }[]) =>
  inWords(
    sheets.map(({ name }) => quote(name)),
    20,
  );

function candidates(
  sheets: readonly Sheet[],
  sheet: TableOptions["sheet"],
  source: string,
): readonly Sheet[] {
  if (sheet === undefined) {
    const visible = sheets.filter(({ hidden, xml }) => !hidden && xml !== "");
    return visible.length > 0 ? visible : sheets.filter(({ xml }) => xml !== "");
  }
  const chosen = named(sheets, String(sheet))[0] ?? sheets[Number(sheet) - 1];
  if (chosen) return [chosen];
  throw new InputError(
    `${source}: it has no sheet ${quote(sheet)}. Set \`sheet\` to one of ${listOf(sheets)}.`,
  );
}

function scanCandidates(bytes: Buffer, source: string, options: TableOptions) {
  try {
    const book = openBook(bytes, source);
    let total = 0;
    return candidates(book.sheets, options.sheet, source).map((sheet) => {
      const grid = scanSheet(sheet, book, source);
      const cells = grid.rows * grid.width(0);
      total += cells;
      checkExtent(source, 0, 0, total);
      return { name: sheet.name, grid, cells, header: findHeader(grid, options.expect) };
    });
  } catch (error) {
    // Reading past the end of a buffer is a RangeError, and zlib's errors have a number.
    if (!(error instanceof RangeError || (error instanceof Error && "errno" in error))) throw error;
    throw new InputError(`${source}: the workbook is damaged or cut short. Save it again, as .xlsx or CSV.`);
  }
}

/** The table on the chosen sheet, or on the only sheet that could be meant. */
export function parseWorkbook(bytes: Buffer, source: string, options: TableOptions): Table {
  const sheets = scanCandidates(bytes, source, options);
  const matches = Math.max(...sheets.map(({ header }) => header?.matches ?? 0));
  const most = Math.max(...sheets.map(({ cells }) => cells));
  if (!(most > 0))
    throw new InputError(`${source}: it is empty. It needs a header row, with the data under it.`);
  const likely = sheets.filter(({ header, cells }) =>
    matches > 0 ? header?.matches === matches : cells >= MINOR_SHEET * most,
  );
  if (likely.length > 1) {
    const remedy = options.expect ? "Set `sheet` to one of them." : "Give one to `mmm init` as --sheet.";
    throw new InputError(`${source}: the sheets ${listOf(likely)} could each be the data. ${remedy}`);
  }
  const [{ grid, header, name }] = likely;
  const isChoice = sheets.length > 1 || options.sheet !== undefined;
  return tableFromGrid(grid, header, isChoice ? `${source}, sheet ${quote(name)}` : source);
}
