// The sections on returns by period and on drivers.
import type { PeriodReturn, Returns, Summary } from "@mmm/core";
import type { Chart, Mark } from "../read/chart.ts";
import type { Part } from "../read/part.ts";
import {
  change,
  column,
  dates,
  estimate,
  gain,
  has,
  iff,
  must,
  name,
  range,
  type Said,
  WORDS,
  wholeShare,
} from "../read/said.ts";
import { day, falling, folded, type Terms, total } from "./context.ts";
import { ANY, rule, waterfall } from "./marks.ts";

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
