import type { Analysis } from "@mmm/core";
import { summaryCells, summaryHeader } from "./columns.ts";
import { type CsvTable, csv } from "./csv.ts";

export function experimentsTable({ information }: Analysis): CsvTable {
  return csv(
    "experiments.csv",
    "channel change share periods evsi evsi_se cost net net_se spend_change se power detectable_effect".split(
      " ",
    ),
    information.searched.map(
      ({ channel, design, evsi, cost, net, spendChange, se, power, detectableEffect }) => [
        channel,
        ...[design.change, design.share, design.periods],
        ...[evsi.value, evsi.se, cost, net.value, net.se],
        ...[spendChange, se, power, detectableEffect],
      ],
    ),
  );
}

export function studiesTable({ calibration }: Analysis): CsvTable {
  return csv(
    "studies.csv",
    [
      ..."id channel estimand start end estimate se weight".split(" "),
      ...summaryHeader("prediction"),
      ..."conflicts_with_data conflicts_with note".split(" "),
    ],
    (calibration?.studies ?? []).map(({ study, weight, prediction, conflictsWithData, conflictsWith }) => [
      ...[study.id, study.channel, study.estimand, study.start, study.end, study.estimate, study.se, weight],
      ...summaryCells(prediction),
      ...[conflictsWithData, conflictsWith.join(" | "), study.note],
    ]),
  );
}

export function checksTable({ checks }: Analysis): CsvTable {
  return csv(
    "checks.csv",
    ["check", "title", "status", "finding", "advice"],
    checks.map(({ id, title, status, finding, advice }) => [id, title, status, finding, advice]),
  );
}
