// The sections on a forecast and on its backtest.
import type { Backtest, Forecast, ForecastPeriod, Summary } from "@mmm/core";
import type { Part } from "../read/part.ts";
import {
  count,
  date,
  estimate,
  has,
  iff,
  name,
  range,
  type Said,
  share,
  WORDS,
  wholeShare,
} from "../read/said.ts";
import { day, type Terms } from "./context.ts";
import { band, DATES, line } from "./marks.ts";

export interface History {
  readonly dates: readonly string[];
  readonly actual: readonly number[];
}

/** Runs of forecasts, after no more than a year of what was observed. */
export function forecastChart(
  runs: readonly (readonly ForecastPeriod[])[],
  history?: History,
): Pick<Part, "key" | "charts"> {
  const daysOf = (own: readonly ForecastPeriod[]) => own.map((period) => day(period.date));
  const seen = (history?.dates ?? [])
    .map((own, t) => [day(own), Number(history?.actual[t])])
    .filter(([x]) => x >= day(runs[0][0].date) - 365);
  const before = runs.flat().filter(({ lastYear }) => lastYear !== undefined);
  const marks = [
    line(
      seen.map(([x]) => x),
      seen.map(([, y]) => y),
      /actual/i,
    ),
    line(
      daysOf(before),
      before.map(({ lastYear }) => Number(lastYear)),
      /year before/,
      true,
    ),
    ...runs.flatMap((run) => [
      band(
        daysOf(run),
        run.map(({ kpi }) => kpi),
        /band/,
      ),
      line(
        daysOf(run),
        run.map(({ kpi }) => kpi.mean),
        /forecast/i,
      ),
    ]),
  ];
  return {
    key: [/actual/i, /forecast/i, /band/, before.length > 0 && /year before/],
    charts: [{ label: /forecast/, wide: true, x: DATES, y: { title: WORDS }, marks: () => marks }],
  };
}

export function forecast({ period, outcome }: Terms, own: Forecast, history: History): Part {
  const sources: [Said, number | undefined, Summary][] = [
    [name("Baseline"), undefined, own.baseline],
    ...[...own.channels, ...own.organic].map((each): [Said, number | undefined, Summary] => [
      name(each.name),
      Reflect.get(each, "spend"),
      each.contribution,
    ]),
  ];
  return {
    p: [
      [
        count(own.periods.length, period),
        date(own.periods[0].date),
        own.total.mean,
        outcome,
        range(own.total),
      ],
    ],
    ...forecastChart([own.periods], history),
    note: [...own.warnings, ...own.assumptions],
    summary: [WORDS],
    tables: [
      {
        head: [/source/i, /spend/i, /contribution/i, /interval/],
        rows: sources.map(([source, spend, summary]) => [source, spend, summary.mean, range(summary)]),
      },
      {
        ...{ label: has(new RegExp(period)), head: [/date/i, /forecast/i, /interval/, /year before/] },
        rows: own.periods.map(({ kpi, lastYear, ...each }) => [
          date(each.date),
          kpi.mean,
          range(kpi),
          lastYear,
        ]),
      },
    ],
  };
}

export function backtest(
  { period }: Terms,
  { folds, horizon, error, lastYearError, coverage, notes }: Backtest,
  history: History,
): Part {
  const naive = (own?: number) => own !== undefined && share(own);
  return {
    p: [
      [
        count(folds.length, "refit"),
        count(horizon, period),
        share(error),
        iff(lastYearError !== undefined, /year before/),
        naive(lastYearError),
        wholeShare(coverage),
      ],
    ],
    ...forecastChart(
      folds.map((fold) => fold.periods),
      history,
    ),
    tables: [
      {
        head: [/from/, /actual/i, /forecast/i, /error/i, /last year/, /band/],
        rows: folds.map((fold) => [
          [date(fold.start), fold.converged ? /^$/ : /not converged/],
          ...[
            fold.actual,
            estimate(fold.total),
            share(fold.error),
            naive(fold.lastYearError),
            wholeShare(fold.coverage),
          ],
        ]),
      },
    ],
    note: notes,
  };
}
