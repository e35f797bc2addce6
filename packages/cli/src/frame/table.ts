import { printableLine } from "./printable.ts";

const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;
const DOUBLE_WIDTH =
  /[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{1f300}-\u{1faff}\u{20000}-\u{3fffd}]/u;

/** How many cells of a terminal the text takes. */
function width(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let cells = 0;
  for (const character of text)
    cells += ZERO_WIDTH.test(character) ? 0 : DOUBLE_WIDTH.test(character) ? 2 : 1;
  return cells;
}

/**
 * Rows as aligned columns, the header first. `align` has an `l` or an `r` for each column; by default the
 * first column is on the left and the others, being numbers, are on the right.
 */
export function table(rows: readonly (readonly string[])[], align = "l"): string {
  const cells = rows.map((row) => row.map(printableLine));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, width(cell));
  }
  const pad = (cell: string, column: number) => {
    const space = " ".repeat(widths[column] - width(cell));
    return align[column] === "l" ? cell + space : space + cell;
  };
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
