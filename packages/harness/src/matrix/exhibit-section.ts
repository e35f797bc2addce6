import type { Block } from "@mmm/mt-suite";
import type { Shown } from "../judging/exhibits.ts";
import { escaped, table } from "./html.ts";
import { machineSvg } from "./machine.ts";

/** A longer table is folded away. */
const OPEN_ROWS = 30;

const folded = (summary: string, html: string) => `<details><summary>${summary}</summary>${html}</details>`;

function blockHtml(block: Block): string {
  if ("text" in block) return `<p>${escaped(block.text)}</p>`;
  if ("code" in block) return `<pre>${escaped(block.code)}</pre>`;
  if ("drawing" in block) {
    const source = folded("As Mermaid", blockHtml({ code: block.drawing.mermaid }));
    return `<div class="wide">${machineSvg(block.drawing)}</div>${source}`;
  }
  const [header, ...rows] = block.table.map((row) => row.map(escaped));
  return rows.length > OPEN_ROWS
    ? folded(`All ${rows.length} rows`, table(header, rows))
    : table(header, rows);
}

const summaryOf = ({ sound, summary }: Shown) =>
  `${sound ? "" : '<span class="bad">Failed.</span> '}${escaped(summary)}`;

export function exhibitList(exhibits: readonly Shown[]): string {
  const items = exhibits.map(
    (shown) => `<li><a href="#${shown.part}">${escaped(shown.title)}</a>: ${summaryOf(shown)}</li>`,
  );
  return items.length > 0 ? `<p>Beyond the flags:</p><ul>${items.join("")}</ul>` : "";
}

export const exhibitSection = (shown: Shown) =>
  [
    `<h2 id="${shown.part}">${escaped(shown.title)}</h2><p>${summaryOf(shown)}</p>`,
    ...shown.blocks.map(blockHtml),
  ].join("\n");
