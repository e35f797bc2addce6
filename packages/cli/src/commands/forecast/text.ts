import { type Backtest, type Forecast, type ForecastScore, percent, plural, type Summary } from "@mmm/core";
import { amount, interval, wrap } from "../../frame/format.ts";
import { printableLine } from "../../frame/printable.ts";
import { table } from "../../frame/table.ts";
import { indented } from "../run/fit-text.ts";

const section = (title: string, body: string) => `${title}\n${indented(body)}`;
const bullets = (lines: readonly string[]) =>
  lines.map((line) => wrap(`- ${printableLine(line)}`, "  ")).join("\n");

export function forecastText(forecast: Forecast): string {
  const { periods, total, totalUnits, baseline, channels, organic, assumptions } = forecast;
  const lastYear = periods.flatMap((period) => period.lastYear ?? []);
  const byPeriod = table([
    [
      "Date",
      "Forecast",
      "90% interval",
      ...(totalUnits ? ["In units"] : []),
      lastYear.length > 0 ? "A year before" : "",
    ],
    ...[
      ...periods,
      {
        date: "Total",
        kpi: total,
        units: totalUnits,
        lastYear:
          lastYear.length === periods.length ? lastYear.reduce((sum, value) => sum + value) : undefined,
      },
    ].map(({ date, kpi, units, lastYear }) => [
      date,
      amount(kpi.mean),
      interval(kpi),
      ...(units ? [amount(units.mean)] : []),
      lastYear === undefined ? "" : amount(lastYear),
    ]),
  ]);
  const sources: { name: string; spend?: number; contribution: Summary }[] = [
    { name: "baseline", contribution: baseline },
    ...channels,
    ...organic,
  ];
  const bySource = table([
    ["Source", "Spend", "Contribution", "90% interval"],
    ...sources.map((own) => [
      own.name,
      own.spend === undefined ? "" : amount(own.spend),
      amount(own.contribution.mean),
      interval(own.contribution),
    ]),
  ]);
  return [
    section(
      `Forecast for ${plural(periods.length, "period")} from ${periods[0].date}: ${amount(total.mean)} (90% interval ${interval(total)})`,
      byPeriod,
    ),
    section("Where it comes from", bySource),
    ...(assumptions.length > 0 ? [section("What was assumed", bullets(assumptions))] : []),
  ].join("\n\n");
}

const scores = ({ error, lastYearError, coverage }: ForecastScore) => [
  percent(error),
  lastYearError === undefined ? "" : percent(lastYearError),
  percent(coverage, 0),
];

export function backtestText(backtest: Backtest): string {
  const { horizon, folds, notes } = backtest;
  const rows = table([
    [
      "Forecast from",
      "Actual",
      "Forecast",
      "90% interval",
      "Error",
      "Of repeating last year",
      "In the interval",
    ],
    ...folds.map((fold) => [
      fold.start,
      amount(fold.actual),
      amount(fold.total.mean),
      interval(fold.total),
      ...scores(fold),
    ]),
    ["All", "", "", "", ...scores(backtest)],
  ]);
  const title = `Backtest: ${plural(folds.length, "refit")} to earlier rows, each forecasting ${plural(horizon, "period")}`;
  return section(
    title,
    `${rows}\n\n${bullets(["Errors and intervals are judged period by period.", ...notes])}`,
  );
}
