import { isAscii } from "node:buffer";
import { InputError } from "@mmm/core";
import { checkExtent, LIMITS } from "../limits.ts";
import type { Grid } from "./grid.ts";

const LF = 10;
const CR = 13;
const SPACE = 32;
const QUOTE = 34;
/** ASCII is decoded this many bytes at a time, since a slice of a string costs far less than decoding each cell. */
const STRETCH = 8192;

function decoderOf(text: Buffer): (start: number, end: number) => string {
  if (!isAscii(text)) return (start, end) => text.toString("utf8", start, end);
  let from = 0;
  let stretch = "";
  return (start, end) => {
    if (start < from || end > from + stretch.length) {
      from = start - (start % STRETCH);
      stretch = text.toString("latin1", from, Math.max(from + STRETCH, end));
    }
    return stretch.slice(start - from, end - from);
  };
}

/** The offset of the quote that closes the one at `start`, or the length of the text if none does. */
function closingQuote(text: Buffer, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === QUOTE && text[++at] !== QUOTE) return at - 1;
  }
  return text.length;
}

function unquote(field: string): string {
  if (!field.endsWith('"')) return field;
  // `="007"` is how exports stop a spreadsheet from changing a value.
  const from = field.startsWith('="') ? 1 : 0;
  if (field.length < from + 2 || field[from] !== '"') return field;
  return field
    .slice(from + 1, -1)
    .replaceAll('""', '"')
    .trim();
}

/**
 * Splits UTF-8 text as RFC 4180 does, with any line ending, and with a quote inside a field taken as it stands.
 * Only each field's end is recorded, in four bytes. That keeps a file at the limits within the memory promised,
 * which a parser that builds a string for every field does not.
 */
export function splitCsv(text: Buffer, delimiter: string, source: string, mostRows = Infinity): Grid {
  const separator = delimiter.charCodeAt(0);
  const size = text.length;
  // Pages that are never written take no memory, so the arrays can be sized for the worst case.
  const ends = new Uint32Array(Math.min(size, LIMITS.cells + LIMITS.columns) + 2);
  const rowCapacity = Math.min(size, LIMITS.rows, mostRows) + 2;
  const [firstField, rowStart, numbers] = [0, 1, 2].map(() => new Uint32Array(rowCapacity));
  let [rows, fields] = [0, 0];

  for (let at = 0, number = 1; at < size && rows < mostRows; number++) {
    const start = at;
    let width = 0;
    do {
      while (text[at] === SPACE) at++;
      if (text[at] === QUOTE) at = afterQuoted(at, number);
      while (at < size && text[at] !== separator && text[at] !== LF && text[at] !== CR) at++;
      ends[fields + width] = at;
      if (++width > LIMITS.columns) checkExtent(source, rows, width, fields);
    } while (text[at++] === separator);
    const isBlank = at - start === width;
    if (text[at - 1] === CR && text[at] === LF) at++;
    if (isBlank) continue;
    rowStart[rows] = start;
    numbers[rows] = number;
    fields += width;
    firstField[++rows] = fields;
    checkExtent(source, rows, width, fields);
  }

  /** A stray quote would swallow the rows below it, so a field of several lines must end cleanly. */
  function afterQuoted(start: number, number: number): number {
    let at = closingQuote(text, start) + 1;
    while (text[at] === SPACE) at++;
    if (at === size || text[at] === separator || text[at] === LF || text[at] === CR) return at;
    if (at < size && !text.subarray(start, at).some((byte) => byte === LF || byte === CR)) return at;
    throw new InputError(
      `${source}, row ${number}: a quote (") opens a cell and is not closed. Close or remove it.`,
    );
  }

  const decode = decoderOf(text);
  const width = (row: number) => firstField[row + 1] - firstField[row];
  return {
    rows,
    width,
    rowNumber: (row) => numbers[row],
    cell(row, column) {
      if (column >= width(row)) return "";
      const field = firstField[row] + column;
      const start = column === 0 ? rowStart[row] : ends[field - 1] + 1;
      if (start === ends[field]) return "";
      return unquote(decode(start, ends[field]).trim());
    },
  };
}
