import type { Shown } from "@mmm/harness";
import type { Block } from "@mmm/mt-suite";
import { wrap } from "../../frame/format.ts";
import { table } from "../../frame/table.ts";

/** Columns of figures go on the right, and words on the left. */
export function tableText(rows: readonly (readonly string[])[]): string {
  const isFigures = (column: number) => rows.slice(1).some((row) => /^[\d.,%]+$/.test(row[column]));
  return table(rows, rows[0].map((_, column) => (isFigures(column) ? "r" : "l")).join(""));
}

function blockText(block: Block): string {
  if ("text" in block) return wrap(block.text);
  if ("table" in block) return tableText(block.table);
  return "code" in block ? block.code : block.drawing.mermaid;
}

export const exhibitLine = ({ title, sound, summary }: Shown) =>
  wrap(`${title}${sound ? "" : " (FAILED)"}: ${summary}`, "  ");

export const exhibitText = (shown: Shown) =>
  [exhibitLine(shown), ...shown.blocks.map(blockText)].join("\n\n");
