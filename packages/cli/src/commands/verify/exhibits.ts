import { InputError } from "@mmm/core";
import type { Block, Exhibit } from "@mmm/mt-suite";
import { wrap } from "../../frame/format.ts";
import { table } from "../../frame/table.ts";
import type { PARTS } from "../../usage/verify.ts";
import type { Court } from "./court.ts";
import { failedExhibit, inLanes } from "./judge.ts";
import { soakExhibit } from "./soak/exhibit.ts";

export type Part = (typeof PARTS)[number];
export type Shown = Exhibit & { readonly part: Part; readonly title: string };

export const SOAK_FOLDER = "out/soak";

const TITLES: Record<Part, string> = {
  contracts: "Contracts",
  invariants: "Mined invariants",
  traces: "State models",
  stateful: "Stateful tests",
  soak: "Soak",
  tester: "The tester itself",
};

export function gatherExhibits(
  parts: readonly Part[],
  { subject, judges }: Court,
  { seed = 1, out = SOAK_FOLDER, timeoutMs }: { seed?: number; out?: string; timeoutMs?: number },
): Promise<Shown[]> {
  // A damaged record must not cost a long run its other results.
  const soaked = () =>
    soakExhibit(out, subject).catch((error) => {
      if (parts.length === 1 || !(error instanceof InputError)) throw error;
      return failedExhibit(error.message);
    });
  const show = async (part: Part, lane: number) => ({
    part,
    title: TITLES[part],
    ...(await (part === "soak" ? soaked() : judges[lane].exhibit(part, seed, timeoutMs))),
  });
  return inLanes(parts, show, judges.length);
}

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
