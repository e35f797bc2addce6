// All that `mmm analyze` gives a user, judged from its config, its data and its draws.
import type { Analysis } from "@mmm/core";
import { identical } from "@mmm/metamorphic";
import type { Model } from "../robust/types.ts";
import type { Config } from "./cases/config.ts";
import type { Given } from "./cases/draws.ts";
import { analysisOf } from "./oracle/analysis.ts";
import { linesOf } from "./oracle/plan.ts";
import { posteriorOf } from "./oracle/posterior.ts";
import { band, draws } from "./shown/charts.ts";
import { readReport } from "./shown/page.ts";
import { readSentences } from "./shown/sentences.ts";
import { analysisTables, readCurves, readTables } from "./shown/tables.ts";

export function judging(analysis: Analysis, model: Model, config: Config, given: Given) {
  const p = posteriorOf(model, given);
  const lines = linesOf(p, config, analysis.plan);
  return {
    p,
    expected: () => analysisOf(p, config, given, lines, analysis),
    sentences: () => [
      readSentences(analysis).map(({ finished }) => finished()),
      // No test can vary a channel that is bought for the whole market.
      identical(
        analysis.information.notes
          .flatMap((note) => (/national one/.test(note) ? [note.match(/(?<=")\w+(?=")/g)] : []))
          .flat(),
        Object.keys(config.channels).filter((name) => config.channels[name].national),
      ),
    ],
    written(files: Readonly<Record<string, string>>) {
      const { low, high, actual, fitted, baseline } = analysis.timeline;
      const tables = analysisTables(analysis);
      const known = ["curves", ...Object.keys(tables)].map((name) => `tables/${name}.csv`);
      const unread = Object.keys(files).filter((name) => name.startsWith("tables/") && !known.includes(name));
      return [
        { ...identical(unread, []), what: "the tables that mt-suite/src/results/shown does not read" },
        readTables(files, "tables", tables),
        readCurves(files["tables/curves.csv"], p, lines),
        draws(files["report.html"], "Actual against fitted results over time", [
          band(low, high),
          actual,
          fitted,
          baseline,
        ]),

        readReport(files["report.html"], analysis, lines, given.repeats).finished(),
      ];
    },
  };
}
