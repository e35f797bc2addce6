import { eastAsianWidth } from "get-east-asian-width";
import { printableLine } from "./printable.ts";

const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/gu;

/** How many cells of a terminal the text takes. */
function width(text: string): number {
  const visible = [...text.replace(ZERO_WIDTH, "")];
  return visible.reduce((cells, character) => cells + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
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
