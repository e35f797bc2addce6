import type { Comparison, RunPair } from "@mmm/core";
import { summaryCells, summaryHeader } from "../tables/columns.ts";
import { type Cell, type CsvTable, csv } from "../tables/csv.ts";

/** A comparison as tidy tables. One with nothing to hold is only its header, so that no older file outlives it. */
export function comparisonTables({ runs, channels, pairs }: Comparison): CsvTable[] {
  const byPair = (name: string, header: readonly string[], rows: (pair: RunPair) => Cell[][]) =>
    csv(
      `compare-${name}.csv`,
      ["run", ...header],
      pairs.flatMap((pair) => rows(pair).map((row) => [pair.run, ...row])),
    );
  return [
    csv(
      "compare-returns.csv",
      ["run", "channel", ...summaryHeader("roi"), "change", "change_mcse", "change_in_sds", "changed"],
      runs.flatMap((run, r) =>
        channels.flatMap(({ name, roi }) => {
          const own = pairs[r - 1]?.returns.find((each) => each.name === name);
          const summary = roi[r];
          return summary
            ? [
                [
                  run.name,
                  name,
                  ...summaryCells(summary),
                  own?.mean.change,
                  own?.mean.mcse,
                  own?.sds,
                  own?.changed,
                ],
              ]
            : [];
        }),
      ),
    ),
    csv(
      "compare-plans.csv",
      ["run", "start", "end", "channel", "current", "planned"],
      runs.flatMap(({ name, plan }) =>
        plan
          ? plan.channels.map((own) => [
              name,
              plan.window.start,
              plan.window.end,
              own.name,
              own.current,
              own.planned,
            ])
          : [],
      ),
    ),
    byPair("differences", ["kind", "what"], ({ differences }) =>
      differences.map(({ kind, what }) => [kind, what]),
    ),
    byPair("advice", ["channel", "current", "planned_first", "planned", "changed"], ({ advice }) =>
      advice
        ? advice.channels.map(({ name, current, planned }) => [name, current, ...planned, advice.changed])
        : [],
    ),
    byPair(
      "accuracy",
      ["rows", "elpd_first", "elpd", "difference", "se", "unreliable_rows", "better"],
      ({ accuracy: own }) =>
        own ? [[own.rows, ...own.elpd, own.difference, own.se, own.unreliable, own.better]] : [],
    ),
    byPair(
      "forecast",
      ["forecast_by", "date", "actual", ...summaryHeader("kpi"), "last_year"],
      ({ forecast }) =>
        forecast
          ? forecast.periods.map(({ date, actual, kpi, lastYear }) => [
              forecast.run,
              date,
              actual,
              ...summaryCells(kpi),
              lastYear,
            ])
          : [],
    ),
    byPair("causes", ["channel", "cause", "change", "change_mcse", "beyond_error"], ({ explanation }) =>
      (explanation?.channels ?? []).flatMap(({ name, parts }) =>
        parts.map(({ cause, change, mcse, beyondError }) => [name, cause, change, mcse, beyondError]),
      ),
    ),
  ];
}
