import type { Usage } from "../../frame/command.ts";
import { option, shared, toggle } from "../../frame/options.ts";
import { integer, repeated, text } from "../../frame/parsers.ts";

export const options = {
  future: option(
    "FILE",
    "planned spend and controls, in the data's columns less the KPI; may be repeated",
    repeated(text),
  ),
  plan: option("FILE", "follow the plan in an analysis.json, or in the output of `mmm plan --json`", text),
  horizon: option(
    "N",
    "the periods to forecast without a file, and in each fold (default: a quarter of a year)",
    integer(1, 2000),
  ),
  backtest: toggle("also refit to earlier rows, and score those forecasts"),
  folds: option("N", "how many refits a backtest makes (default: 4)", integer(1, 100)),
  out: { ...shared.out, help: "also write forecast.html, forecast.json and CSV tables to this folder" },
  json: shared.json,
  strict: shared.strict,
  quiet: shared.quiet,
  defect: shared.defect,
};

export const forecast = {
  name: "forecast",
  summary: "Forecast the whole KPI, with predictive intervals",
  details:
    "Without --future or --plan, each channel repeats the same periods of the last year. With both, the plan gives " +
    "the dates and the spend, and the file the rest. The forecast says what it assumed for anything left out.",
  arguments: { "<dir>": "the folder that `mmm fit` or `mmm analyze` wrote" },
  options,
  examples: [
    "mmm forecast out --future next-quarter.csv --out review",
    "mmm forecast out --plan out/analysis.json",
    "mmm forecast out --backtest",
  ],
} satisfies Usage;
