import { checkExtent } from "../limits.ts";
import type { Grid } from "../table/grid.ts";
import type { Cell } from "../table/table.ts";
import type { Book } from "./book.ts";
import { type Stored, valuesIn } from "./cell.ts";
import { isRun, walk } from "./xml.ts";

const CODE_A = 65;
/** Excel's last row. Only rows that hold something count towards the limit, but none may lie beyond this. */
const LAST_ROW = 2 ** 20;

/** The column, from 1, of an address such as `AB12`. */
function columnOf(address: string): number {
  let column = 0;
  for (let i = 0; i < address.length && address.charCodeAt(i) >= CODE_A; i++)
    column = 26 * column + address.charCodeAt(i) - CODE_A + 1;
  return column;
}

/** The place of a row or a cell: the one that it states, or else the next. */
function placeAfter(last: number, stated: number): number {
  if (stated <= last && stated > 0) throw new RangeError("rows or cells are out of order");
  return stated || last + 1;
}

/** A sheet's cells, in one pass that stops at the first cell past a limit. Cells with only a format are not kept. */
export function readSheet(part: Buffer | undefined, book: Book, source: string): Grid {
  // Pages that are never written take no memory, so the arrays can be sized for the worst case.
  const capacity = Math.ceil((part?.length ?? 0) / "<c><f/></c>".length) + 1;
  const [columns, firstCell, rowNumbers] = [0, 1, 2].map(() => new Uint32Array(capacity));
  /** A cell's number, or its place in `texts`. */
  const values = new Float64Array(capacity);
  const isText = new Uint8Array(capacity);
  const texts: string[] = [];
  let [rows, cells, width, number, column] = [0, 0, 0, 0, 0];
  const cellOf = valuesIn(book);
  let stored: Stored | undefined;

  function keep(value: Cell): void {
    if (value === "") return;
    if (rows === 0 || rowNumbers[rows - 1] !== number) rowNumbers[rows++] = number;
    columns[cells] = column - 1;
    isText[cells] = Number(typeof value === "string");
    values[cells] = typeof value === "string" ? texts.push(value) - 1 : value;
    firstCell[rows] = ++cells;
    width = Math.max(width, column);
    checkExtent(source, rows, width, rows * width);
  }

  walk(part, {
    open(name, attributes) {
      if (name === "c") {
        const { r = "", t = "n", s = 0 } = attributes();
        column = placeAfter(column, columnOf(r));
        stored = { type: t, style: Number(s), text: "", hasFormula: false };
      } else if (name === "row") {
        number = placeAfter(number, Number(attributes().r));
        column = 0;
        if (number > LAST_ROW) checkExtent(source, number, 0, 0);
      }
    },
    close(name, text, parent) {
      if (!stored) return;
      if (name === "v" || isRun(name, parent)) stored.text += text;
      else if (name === "f") stored.hasFormula = true;
      else if (name === "c") {
        keep(cellOf(stored));
        stored = undefined;
      }
    },
  });

  return {
    rows,
    width: () => width,
    rowNumber: (row) => rowNumbers[row],
    cell(row, wanted) {
      // A row's cells ascend, so the one wanted is no further in than its column.
      let i = Math.min(firstCell[row] + wanted, firstCell[row + 1] - 1);
      while (i > firstCell[row] && columns[i] > wanted) i--;
      if (columns[i] !== wanted) return "";
      return isText[i] ? texts[values[i]] : values[i];
    },
  };
}
