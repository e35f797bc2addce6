import { type Calibration, plural } from "@mmm/core";
import { amount, interval } from "../../frame/format.ts";
import { table } from "../../frame/table.ts";
import { indented } from "../run/fit-text.ts";

const MOST_ROWS = 30;

type Row = Calibration["studies"][number];

const conflictsOf = ({ conflictsWithData, conflictsWith }: Row) => [
  ...(conflictsWithData ? ["the data"] : []),
  ...conflictsWith.map((id) => `"${id}"`),
];

export function conflictWarnings({ studies }: Calibration): string[] {
  return studies
    .filter((row) => conflictsOf(row).length > 0)
    .map((row) =>
      [`The study "${row.study.id}" conflicts with ${conflictsOf(row).join(", ")}.`, ...row.notes].join(" "),
    );
}

/** The studies that shaped a fit, each beside what the fit says that it would measure. */
export function studiesText({ studies, leftOut, ledgerVersion, asOf }: Calibration): string {
  const omitted = leftOut.length > 0 ? `, ${leftOut.length} left out` : "";
  const title = `Ledger version ${ledgerVersion}, as of ${asOf}: ${plural(studies.length, "study", "studies")} used${omitted}`;
  if (studies.length === 0) return `${title}.`;
  const rows = studies
    .slice(0, MOST_ROWS)
    .map((row) => [
      row.study.id,
      row.study.channel,
      amount(row.study.estimate),
      amount(row.study.se),
      row.weight.toFixed(2),
      interval(row.prediction),
      conflictsOf(row).join(", "),
    ]);
  const header = ["Study", "Channel", "Estimate", "se", "Weight", "The fit (90%)", "Conflicts with"];
  const more =
    studies.length > MOST_ROWS ? `\nAnd ${studies.length - MOST_ROWS} more, which --json lists.` : "";
  return `${title}\n${indented(table([header, ...rows], "llrrrrl") + more)}`;
}
