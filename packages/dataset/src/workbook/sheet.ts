import { checkExtent } from "../limits.ts";
import type { Grid } from "../table/grid.ts";
import type { Book } from "./book.ts";
import { cellValue } from "./cell.ts";

const ADDRESS = /[^<>]*?\sr\s*=\s*["']/y;
const CODE_A = 65;
const CODE_0 = 48;

/** The row and the column, from 1, that the `r` attribute of the tag at `at` gives: 0 for one that it leaves out. */
function addressAt(xml: string, at: number): { row: number; column: number } {
  let row = 0;
  let column = 0;
  ADDRESS.lastIndex = at;
  if (ADDRESS.test(xml)) {
    for (let i = ADDRESS.lastIndex, code = xml.charCodeAt(i); code >= CODE_0; code = xml.charCodeAt(++i)) {
      if (code >= CODE_A) column = 26 * column + code - CODE_A + 1;
      else row = 10 * row + code - CODE_0;
    }
  }
  return { row, column };
}

/**
 * Finds where each cell lies in a sheet's XML, and decodes it only when asked. The fastest streaming parser takes
 * three times as long to pass over a sheet at the size limit, which is more than a refusal may take.
 */
export function scanSheet(part: Buffer | undefined, book: Book, source: string): Grid {
  // A byte to a character, which halves the memory.
  const xml = part?.toString("latin1") ?? "";
  const capacity = Math.ceil(xml.length / 3) + 1;
  const [starts, columns, firstCell, numbers] = Array.from({ length: 4 }, () => new Uint32Array(capacity));
  let [rows, cells, width, number, column] = [0, 0, 0, 0, 0];

  const tags = /<(?:\w+:)?(?:c|row)(?=[\s/>])/g;
  while (tags.test(xml)) {
    const at = tags.lastIndex;
    const address = addressAt(xml, at);
    if (xml[at - 1] === "w") {
      if (address.row > 0 && address.row <= number) throw new RangeError("rows out of order");
      number = address.row || number + 1;
      column = 0;
      if (number > 2 ** 20) checkExtent(source, number, 0, 0);
      continue;
    }
    if (address.column > 0 && address.column <= column) throw new RangeError("cells out of order");
    column = address.column || column + 1;
    const close = xml.indexOf(">", at);
    if (close < 0) throw new RangeError("a cell is not closed");
    tags.lastIndex = close;
    // A cell that closes at once has only a format.
    if (xml[close - 1] === "/") continue;
    if (rows === 0 || numbers[rows - 1] !== number) numbers[rows++] = number;
    starts[cells] = at;
    columns[cells] = column - 1;
    firstCell[rows] = ++cells;
    width = Math.max(width, column);
    checkExtent(source, rows, width, rows * width);
  }

  return {
    rows,
    width: () => width,
    rowNumber: (row) => numbers[row],
    cell(row, wanted) {
      // A row's cells ascend, so the one wanted is no further in than its column.
      let i = Math.min(firstCell[row] + wanted, firstCell[row + 1] - 1);
      while (i > firstCell[row] && columns[i] > wanted) i--;
      return columns[i] === wanted ? cellValue(xml.slice(starts[i], starts[i + 1] || xml.length), book) : "";
    },
  };
}
