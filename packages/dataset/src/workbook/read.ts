import { InputError } from "@mmm/core";
import { tableFromGrid } from "../table/from-grid.ts";
import { columnLetters, type Grid, toCell } from "../table/grid.ts";
import { findHeader } from "../table/header.ts";
import type { TableOptions } from "../table/read.ts";
import { named, type Table } from "../table/table.ts";
import { inWords, quote } from "../wording.ts";
import { type SheetSurvey, surveySheets } from "./survey.ts";

const listOf = (sheets: readonly SheetSurvey[]) =>
  inWords(
    sheets.map(({ name }) => quote(name)),
    20,
  );

function candidates(sheets: SheetSurvey[], sheet: TableOptions["sheet"], source: string): SheetSurvey[] {
  if (sheet === undefined) {
    const filled = sheets.filter(({ cells }) => cells > 0);
    const visible = filled.filter(({ hidden }) => !hidden);
    if (filled.length === 0)
      throw new InputError(`${source}: every sheet is empty. Check that it is the right file.`);
    return visible.length > 0 ? visible : filled;
  }
  const chosen = named(sheets, String(sheet))[0] ?? sheets[Number(sheet) - 1];
  if (chosen) return [chosen];
  throw new InputError(
    `${source}: it has no sheet ${quote(sheet)}. Set \`sheet\` to one of ${listOf(sheets)}.`,
  );
}

async function readGrids(bytes: Buffer, source: string, sheet: TableOptions["sheet"]) {
  const sheets = candidates(surveySheets(bytes, source), sheet, source);
  const { default: readEverySheet, readSheet } = await import("read-excel-file/universal");
  const input = new Uint8Array(bytes).buffer;
  const [{ name }] = sheets;
  const content =
    sheets.length > 1 ? await readEverySheet(input) : [{ sheet: name, data: await readSheet(input, name) }];
  return sheets.map((survey) => {
    const rows = content.find(({ sheet }) => sheet === survey.name)?.data ?? [];
    const errorAt = (row: number, column: number) =>
      survey.errors.size > 0 ? survey.errors.get(`${columnLetters(column)}${row + 1}`) : undefined;
    const grid: Grid = {
      rows: rows.length,
      width: (row) => rows[row].length,
      rowNumber: (row) => row + 1,
      cell: (row, column) => toCell(rows[row][column] ?? errorAt(row, column)),
    };
    return { survey, grid };
  });
}

/** With no names to look for, a cover page or a sheet of notes is told from data by its size. */
const MINOR_SHEET = 0.1;

/** The table on the chosen sheet, or on the only sheet that could be meant. */
export async function parseWorkbook(bytes: Buffer, source: string, options: TableOptions): Promise<Table> {
  const grids = await readGrids(bytes, source, options.sheet).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    throw new InputError(`${source}: the workbook is damaged or cut short. Save it again, as .xlsx or CSV.`);
  });
  const sheets = grids.map((sheet) => ({ ...sheet, header: findHeader(sheet.grid, options.expect) }));
  const matches = Math.max(...sheets.map(({ header }) => header?.matches ?? 0));
  const cells = Math.max(...sheets.map(({ survey }) => survey.cells));
  const likely = sheets.filter(({ header, survey }) =>
    matches > 0 ? header?.matches === matches : survey.cells >= MINOR_SHEET * cells,
  );
  if (likely.length > 1) {
    const names = listOf(likely.map(({ survey }) => survey));
    throw new InputError(
      `${source}: the sheets ${names} could each be the data. Set \`sheet\` to one of them.`,
    );
  }
  const [{ grid, header, survey }] = likely;
  const isChoice = sheets.length > 1 || options.sheet !== undefined;
  return tableFromGrid(grid, header, isChoice ? `${source}, sheet ${quote(survey.name)}` : source);
}
