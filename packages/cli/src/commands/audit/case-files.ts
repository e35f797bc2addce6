import type { FailingCase } from "@mmm/audit";
import { plural } from "@mmm/core";
import { jsonText } from "../../frame/context.ts";
import { wrap } from "../../frame/format.ts";
import type { OutputFile } from "../../frame/write-folder.ts";
import { VERSION } from "../../version.ts";
import { CASE_FILES } from "../run/folder.ts";

/** A region's name is the only text in a case. One that a spreadsheet would run as a formula gets an apostrophe. */
const asText = (name: string) => name.replace(/^[=+\-@\t\r]/, "'$&");

const cell = (value: string | number) =>
  typeof value === "number" ? String(value) : `"${asText(value).replaceAll('"', '""')}"`;

/** Writes each name under `geo` and `geos` as the table does. */
function withRegionsAsText(value: unknown): unknown {
  return JSON.parse(
    JSON.stringify(value, function (this: object, key, item) {
      if (key === "geos" && Array.isArray(item)) return item.map(asText);
      return key === "geo" && typeof item === "string" && "channel" in this ? asText(item) : item;
    }),
  );
}

export function caseSize({ rows }: FailingCase): string {
  return `${plural(rows.length, "row")} and ${plural(Object.keys(rows[0]).length, "column")}`;
}

function readme(found: FailingCase, seed: number, defects: readonly string[]): string {
  const { check, detail, minimal, tests, evidence } = found;
  const flags = defects.map((id) => ` --defect ${id}`).join("");
  const commands = [
    ...(evidence.length > 0 ? ["mmm ledger import studies.json --ledger ledger.db"] : []),
    `mmm audit config.json --check ${check} --seed ${seed}${flags}`,
  ];
  const cutting = detail
    ? `${detail} ${plural(tests, "table was", "tables were")} tried, and ${minimal ? "no single period, region, channel or control can go" : "a smaller one may also fail"}.`
    : "It fails too narrowly to be cut down, so this is the whole table.";
  return `${[
    wrap(
      `This table of ${caseSize(found)} breaks the must-hold "${check}" in mmm ${VERSION}, on Node ${process.version}. ${cutting}`,
    ),
    `To see it, run in this folder:\n\n${commands.map((line) => `    ${line}`).join("\n")}`,
    wrap(
      "The numbers, and the names of the channels and regions, are from your data: look at them before you send this with a bug report. The periods that were kept have been given consecutive dates.",
    ),
  ].join("\n\n")}\n`;
}

/** A failing case as the files that `mmm audit` reads. */
export function caseFiles(found: FailingCase, seed: number, defects: readonly string[]): OutputFile[] {
  const { rows, config, evidence } = found;
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(cell))];
  // Each term of the fold already has its weight in it, so its study must not be aged again.
  const studies = evidence.map(({ quantity, estimate, precision }, i) => ({
    id: `study-${i + 1}`,
    ...quantity,
    estimate,
    se: 1 / Math.sqrt(precision),
  }));
  const ledger = studies.length > 0 && { ledger: "ledger.db", retention: 1 };
  return [
    { name: CASE_FILES.readme, content: readme(found, seed, defects) },
    { name: CASE_FILES.data, content: lines.map((cells) => `${cells.join(",")}\n`) },
    {
      name: CASE_FILES.config,
      content: jsonText(
        withRegionsAsText({ format: 1, data: "data.csv", decimal: ".", ...config, ...ledger }),
      ),
    },
    ...(ledger ? [{ name: CASE_FILES.studies, content: jsonText(withRegionsAsText(studies)) }] : []),
  ];
}
