// The sections on returns by period, on drivers, on forecasts and on a schedule. Each has a page of its own too.
import type {
  Backtest,
  Decision,
  EqualSpendGain,
  Forecast,
  ForecastPeriod,
  PeriodReturn,
  Returns,
  ScheduledPlan,
  Summary,
} from "@mmm/core";
import { sum } from "../../arithmetic.ts";
import type { Chart, Mark } from "../read/chart.ts";
import type { Part } from "../read/part.ts";
import {
  chance,
  change,
  column,
  count,
  date,
  dates,
  estimate,
  gain,
  has,
  iff,
  must,
  name,
  range,
  type Said,
  share,
  WORDS,
  when,
  wholeShare,
} from "../read/said.ts";
import { day, falling, folded, type Terms, total } from "./context.ts";
import { ANY, band, DATES, line, rule, waterfall } from "./marks.ts";

function returnChart(
  label: Said,
  labels: readonly string[],
  returns: readonly (Summary | undefined)[],
  breakEven: boolean,
): Chart {
  const highs = returns.flatMap((roi) => roi?.q95 ?? []).sort((a, b) => a - b);
  return {
    ...{ label, x: { names: labels }, y: { title: /return/i } },
    marks: ({ top, dy }) => [
      breakEven && rule([ANY, 1], [ANY, 1], { dashed: true }),
      ...returns.flatMap((roi, x): Mark[] => {
        if (!roi) return [];
        const [isCut, isNear] = [roi.q95 > top, Math.abs(roi.q95 - top) < dy];
        const point = (form: "dot" | "peak"): Mark => ({
          form,
          at: [[x, Math.min(roi.mean, top)]],
          optional: isNear || isCut !== (form === "peak"),
        });
        return [
          rule([x, Math.min(roi.q05, top)], [x, Math.min(roi.q95, top)]),
          ...(isNear ? [point("dot"), point("peak")] : [point(isCut ? "peak" : "dot")]),
        ];
      }),
    ],
    // A few long intervals do not squeeze the rest, and no more than those are cut.
    faults: ({ top, dy }) => {
      const middle = highs[highs.length >> 1];
      return must(
        highs.length === 0 ||
          (top <= Math.max(4 * middle, 1.2) && top + dy >= Math.min(2 * middle, highs[highs.length - 1])),
        `the axis ends at ${top}`,
      );
    },
  };
}

export function periods({ money, outcome }: Terms, { by, periods: all, notes }: Returns): Part {
  const days = all.map(({ start, end }) => day(end) - day(start) + 1);
  const latest = all[days.findLastIndex((own) => 2 * own >= Math.max(...days))];
  const label = ({ label, partial }: typeof latest): Said => [label, iff(partial, /\(part/)];
  const cells = ({
    spend,
    contribution,
    carryOver,
    roi,
    totalRoi,
    change,
  }: PeriodReturn & { totalRoi?: Summary }): Said[] => [
    ...[
      spend,
      estimate(contribution),
      contribution.mean > 0 && wholeShare(carryOver.mean / contribution.mean),
    ],
    ...[
      [roi && estimate(roi), totalRoi && [/total/, estimate(totalRoi)]],
      change && gain(change.contribution),
      change?.roi && gain(change.roi),
    ],
  ];
  const head = [
    /spend/i,
    /^contribution$/i,
    /carry/i,
    /^return$/i,
    /contribution.*year before/i,
    /return.*year before/i,
  ];
  const [{ paid, channels }, several, unit] = [latest, all.length > 1, has(new RegExp(by))];
  return {
    h2: [unit],
    p: [
      [
        label(latest),
        paid.spend,
        paid.contribution.mean,
        outcome,
        paid.roi && estimate(paid.roi),
        paid.change?.roi && [gain(paid.change.roi), /year before/],
        /Carry-over/,
      ],
    ],
    h3: [several && unit],
    figcaption: channels.map((own) => several && [name(own.name), /^$/]),
    charts: channels.map(
      (own, c) =>
        several &&
        returnChart(
          [own.name, unit],
          all.map((period) => period.label),
          all.map((period) => period.channels[c].roi),
          money,
        ),
    ),
    summary: several ? [...folded(channels.length), unit] : [],
    tables: [
      {
        label: latest.label,
        head: [label(latest), ...head],
        rows: channels.map((own) => [name(own.name), ...cells(own)]),
        total: [/paid/, ...cells(paid)],
      },
      several && {
        ...{ label: unit, head: [/period/i, /channel/i, ...head], wordy: [1] },
        rows: all.flatMap((period) =>
          period.channels.map((own) => [label(period), name(own.name), ...cells(own)]),
        ),
      },
    ],
    note: [several && [money ? /break-even/ : /^A /, /triangle/], ...notes],
  };
}

export function drivers({ outcome }: Terms, { drivers: all, yearOnYear: years, periods }: Returns): Part {
  const { steps = [] } = years ?? {};
  const [parts, changes] = [
    column(all.map((own) => own.contribution.mean)),
    column(steps.map((own) => own.change.mean)),
  ];
  const bars = steps.map((own) => ({ name: own.name, value: own.change.mean }));
  const causes = bars.slice(0, -1).filter(({ value }) => value !== 0);
  // One cause alone is never called the others.
  const small = causes.length > 15 ? falling(causes, ({ value }) => Math.abs(value)).slice(14) : [];
  const others =
    small.length > 0 ? [{ name: `${small.length} others`, value: total(small, ({ value }) => value) }] : [];
  const toned = [...causes.filter((own) => !small.includes(own)), ...others].map((own) => ({
    ...own,
    tone: own.value < 0 ? "a fall" : "a rise",
  }));
  return {
    h2: [years ? /year/ : /baseline/],
    p: [
      [
        years && [
          dates(years.later),
          outcome,
          years.later.actual,
          years.earlier.actual,
          change(years.later.actual - years.earlier.actual),
        ],
        /control/,
      ],
    ],
    charts: [
      years &&
        waterfall(
          /year before/,
          [...toned, { ...bars[bars.length - 1], tone: "the unexplained" }],
          "Total change",
        ),
    ],
    summary: [years && WORDS],
    h3: [[/baseline/, dates({ start: periods[0].start, end: periods[periods.length - 1].end })]],
    tables: [
      years && {
        ...{ head: [/cause/i, /change/i, /interval/], total: [/total/i, changes.total, []] },
        rows: steps.map((own, i) => [name(own.name), changes.parts[i], range(own.change)]),
      },
      {
        ...{
          head: [/driver/i, /contribution/i, /interval/, /against/],
          wordy: [3],
          total: [/baseline/i, parts.total, [], []],
        },
        rows: all.map((own, i) => [name(own.name), parts.parts[i], range(own.contribution), own.reference]),
      },
    ],
  };
}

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

/** What a schedule says of itself, and its charts and table. */
export function scheduled(
  { outcome, period, eachPeriod }: Terms,
  plan: ScheduledPlan,
  status: Decision["status"],
) {
  const { schedule, channels, draws, window } = plan;
  const brings = ({ gain, probabilityOfGain }: EqualSpendGain): Said => [
    ...[
      change(gain.mean),
      outcome,
      range(gain),
      when(status === "act", /chance/, chance(probabilityOfGain)),
      iff(status !== "act", /if the model/),
    ],
  ];
  const starts = schedule.map((own) => day(own.date));
  // The last period is drawn as long as the one before it.
  const edges = [...starts, 2 * starts[starts.length - 1] - starts[starts.length - 2]];
  const chartOf = (channel: string): Chart => {
    const [spend, current, max] = (["spend", "current", "max"] as const).map((key) =>
      schedule.map((own) => own[key][channel]),
    );
    const steps = (values: readonly number[], key: RegExp, dashed = false): Mark => ({
      ...{ form: "line", key, dashed },
      // A limit far above every amount would flatten them.
      at: values.flatMap((value, t) =>
        value > 3 * Math.max(...spend) ? [] : [edges[t], edges[t + 1]].map((x) => [x, value] as const),
      ),
    });
    const bars = spend.map(
      (value, t): Mark => ({
        form: "bar",
        at: [
          [edges[t], 0],
          [edges[t + 1], value],
        ],
        key: /schedule/,
      }),
    );
    return {
      label: [channel, eachPeriod],
      x: { scale: "days" },
      y: { title: /spend/i },
      marks: () => [...bars, steps(current, /today/i), steps(max, /most/, true)],
    };
  };
  // Large amounts are given to the unit, since they are to be booked.
  const booked = (value: number): Said =>
    plan.budget / schedule.length >= 1000 ? Math.round(value).toLocaleString("en-US") : value;
  const part: Part = {
    key: [/schedule/, /today/i, /most/],
    figcaption: channels.map((own) => [
      name(own.name),
      own.planned,
      own.current,
      own.extrapolated ? /beyond/ : /mix$/,
    ]),
    charts: channels.map((own) => chartOf(own.name)),
    summary: [...folded(channels.length), WORDS],
    tables: [
      {
        head: [/start/i, ...channels.map((own) => name(own.name)), /total/i],
        rows: schedule.map(({ spend, ...own }) => [
          date(own.date),
          ...[...channels.map((each) => spend[each.name]), sum(Object.values(spend))].map(booked),
        ]),
        total: [/total/i, ...[...channels.map(({ planned }) => planned), plan.budget].map(booked)],
      },
    ],
  };
  return {
    part,
    size: [plan.budget, count(window.periods, period), date(window.start)],
    brings: [/same spend/, brings(plan.equalSpend)],
    timing: plan.timing && [/flighting/, brings(plan.timing)],
    proof: [
      ...[iff(!plan.proved, /not proved/), plan.proved ? { value: 1e-4, percent: true } : plan.optimalityGap],
      draws.heldOut > 0 && [count(draws.search, "draw"), count(draws.heldOut, "other")],
    ],
  };
}
