import { type Backtest, type Forecast, percent, plural } from "@mmm/core";
import { amount, between, day } from "../format.ts";
import { html } from "../html.ts";
import { fold, notes, type Section, stacked, table } from "../layout.ts";
import { named, prose, type Words } from "../words.ts";
import { forecastChart } from "./forecast-chart.ts";
import type { ReviewInput } from "./input.ts";

export function forecastSection(forecast: Forecast, words: Words, history: ReviewInput["history"]): Section {
  const { periods, total, baseline, channels, organic, assumptions, warnings } = forecast;
  const sources = [
    { name: "Baseline", spend: undefined, contribution: baseline },
    ...channels,
    ...organic.map((own) => ({ ...own, spend: undefined })),
  ];
  return {
    id: "forecast",
    label: "Forecast",
    title: "What to expect",
    lead: html`Over the ${plural(periods.length, words.period)} from ${day(periods[0].date)}, expect ${amount(total.mean)} in ${named(words.outcome)} (${between(total)}). The range holds chance as well as the model’s doubt, but no change of a kind that the data never showed.`,
    body: [
      forecastChart("The forecast, after the last year of results", [periods], history),
      notes([...warnings, ...assumptions].map(prose)),
      fold("Show the numbers", [
        table({
          label: "The forecast, by source",
          head: ["Source", "Spend", "Contribution", "90% interval"],
          rows: sources.map(({ name, spend, contribution }) => [
            named(name),
            spend !== undefined && amount(spend),
            amount(contribution.mean),
            between(contribution),
          ]),
        }),
        table({
          label: `The forecast, by ${words.period}`,
          head: ["Date", "Forecast", "90% interval", "A year before"],
          rows: periods.map(({ date, kpi, lastYear }) => [
            day(date),
            amount(kpi.mean),
            between(kpi),
            lastYear !== undefined && amount(lastYear),
          ]),
        }),
      ]),
    ],
  };
}

export function backtestSection(
  backtest: Backtest,
  { period }: Words,
  history: ReviewInput["history"],
): Section {
  const { horizon, folds, error, lastYearError, coverage } = backtest;
  return {
    id: "backtest",
    label: "Backtest",
    title: "How far to trust the forecast",
    lead: [
      `In ${plural(folds.length, "refit")} to earlier rows alone, the model forecast the next ${plural(horizon, period)}. It missed a ${period}’s result by ${percent(error)}`,
      lastYearError !== undefined && `, where repeating the year before missed by ${percent(lastYearError)}`,
      `. Its 90% bands held ${percent(coverage, 0)} of the results.`,
    ],
    body: [
      forecastChart(
        "Each refit’s forecast against what then happened",
        folds.map(({ periods }) => periods),
        history,
      ),
      table({
        label: "The backtest, by refit",
        head: ["Forecast from", "Actual", "Forecast", "Error", "Of repeating last year", "In the band"],
        rows: folds.map((fold) => [
          `${day(fold.start)}${fold.converged ? "" : " (not converged)"}`,
          amount(fold.actual),
          stacked(amount(fold.total.mean), between(fold.total)),
          percent(fold.error),
          fold.lastYearError !== undefined && percent(fold.lastYearError),
          percent(fold.coverage, 0),
        ]),
      }),
      notes(backtest.notes.map(prose)),
    ],
  };
}
