import { InputError } from "@mmm/core";
import { checkExtent } from "../limits.ts";
import { tableFromGrid } from "../table/from-grid.ts";
import { findHeader } from "../table/header.ts";
import type { TableOptions } from "../table/options.ts";
import { named, type Table } from "../table/table.ts";
import { inWords, quote } from "../wording.ts";
import { openBook, type Sheet } from "./book.ts";
import { readSheet } from "./sheet.ts";

/** With no names to look for, a cover page or a sheet of notes is told from data by its size. */
const MINOR_SHEET = 0.1;

const listOf = (sheets: readonly { name: string }[]) =>
  inWords(
    sheets.map(({ name }) => quote(name)),
    20,
  );

function chosen(sheets: readonly Sheet[], sheet: string | number, source: string): Sheet {
  const found = named(sheets, String(sheet))[0] ?? sheets[Number(sheet) - 1];
  if (found) return found;
  throw new InputError(
    `${source}: it has no sheet ${quote(sheet)}. Set \`sheet\` to one of ${listOf(sheets)}.`,
  );
}

/** The chosen sheet, or else the visible sheets that have cells, or else the hidden ones. */
async function readCandidates(bytes: Buffer, source: string, { sheet, expect }: TableOptions) {
  const book = await openBook(bytes, source);
  const sheets = sheet === undefined ? book.sheets : [chosen(book.sheets, sheet, source)];
  const found = [];
  let total = 0;
  for (const isHidden of [false, true]) {
    for (const { name, unpack } of total > 0 ? [] : sheets.filter(({ hidden }) => hidden === isHidden)) {
      const grid = readSheet(await unpack(), book, source);
      const cells = grid.rows * grid.width(0);
      total += cells;
      checkExtent(source, 0, 0, total);
      if (cells > 0) found.push({ name, grid, cells, epoch: book.epoch, header: findHeader(grid, expect) });
    }
  }
  return found;
}

/** The table on the chosen sheet, or on the only sheet that could be meant. */
export async function parseWorkbook(bytes: Buffer, source: string, options: TableOptions): Promise<Table> {
  const sheets = await readCandidates(bytes, source, options).catch((error: unknown) => {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(`${source}: the workbook is damaged or cut short. Save it again, as .xlsx or CSV.`);
  });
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
  const [{ grid, header, name, epoch }] = likely;
  const isChoice = sheets.length > 1 || options.sheet !== undefined;
  return {
    ...tableFromGrid(grid, header, isChoice ? `${source}, sheet ${quote(name)}` : source, options.expect),
    epoch,
  };
}
