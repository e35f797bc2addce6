import { InputError } from "@mmm/core";
import { readBytes, tooLarge } from "../file/bytes.ts";
import { toUtf8 } from "../file/encoding.ts";
import { LIMITS } from "../limits.ts";
import { splitCsv } from "./csv.ts";
import { findDelimiter } from "./delimiter.ts";
import { tableFromGrid } from "./from-grid.ts";
import { findHeader } from "./header.ts";
import type { TableOptions } from "./options.ts";
import type { Table } from "./table.ts";

const ZIP = "504b0304";
const OTHER_FORMATS = new Map([
  ["d0cf11e0", "an old .xls workbook, or one with a password"],
  ["1f8b0800", "compressed with gzip"],
  ["1f8b0808", "compressed with gzip"],
  ["50415231", "a Parquet file"],
  ["25504446", "a PDF"],
]);

/** A table from the content of a CSV file or a workbook. The content tells which, whatever `source` is called. */
export async function parseTable(
  content: Uint8Array,
  source: string,
  options: TableOptions = {},
): Promise<Table> {
  if (content.length > LIMITS.fileBytes) throw tooLarge(source, LIMITS.fileBytes);
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const magic = bytes.toString("hex", 0, 4);
  if (magic === ZIP) return (await import("../workbook/read.ts")).parseWorkbook(bytes, source, options);
  const other = OTHER_FORMATS.get(magic);
  if (other)
    throw new InputError(`${source}: this is ${other}. Save it as CSV, or as .xlsx with no password.`);

  const { text, guessed } = await toUtf8(bytes, source, options.encoding);
  const delimiter = findDelimiter(text);
  const grid = splitCsv(text, delimiter, source);
  const table = tableFromGrid(grid, findHeader(grid, options.expect), source, options.expect);
  const guess = guessed
    ? [`${source}: not UTF-8, so read as ${guessed}. If names look wrong, set \`encoding\`.`]
    : [];
  // Programs that write decimal commas put something else between the cells.
  return { ...table, notes: [...guess, ...table.notes], usualDecimal: delimiter === "," ? "." : undefined };
}

/** Reads a CSV file, in any common encoding and with any common separator, or a sheet of an .xlsx workbook. */
export async function readTable(path: string, options: TableOptions = {}): Promise<Table> {
  return parseTable(await readBytes(path, LIMITS.fileBytes), path, options);
}

/** Whether a path names data rather than a config. */
export function isDataFile(path: string): boolean {
  return /\.(csv|tsv|tab|psv|txt|xlsx|xlsm|xls)$/i.test(path);
}
