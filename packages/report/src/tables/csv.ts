/** `undefined` is an empty cell. */
export type Cell = string | number | boolean | undefined;

/** One file of `csvTables`. */
export interface CsvTable {
  /** The file's name, such as `channels.csv`. */
  readonly name: string;
  readonly text: string;
  /** The header and the rows as values, before any quoting. */
  readonly cells: readonly (readonly Cell[])[];
}

/**
 * What a spreadsheet would take for a formula, full-width signs included. Text that already begins with an
 * apostrophe gets one more, so that dropping the first always gives the name back.
 */
const FORMULA = /^(?:['\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** Semicolons and tabs are quoted too: in many locales a spreadsheet splits on them. */
const NEEDS_QUOTES = /[",;\t\r\n]|^\s|\s$/;

function field(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180, with every digit of each number, and the byte order mark that Excel needs to read UTF-8. */
export function csv(name: string, header: readonly string[], rows: readonly (readonly Cell[])[]): CsvTable {
  const cells = [header, ...rows];
  const lines = cells.map((row) => `${row.map(field).join(",")}\r\n`);
  return { name, text: `\ufeff${lines.join("")}`, cells };
}
