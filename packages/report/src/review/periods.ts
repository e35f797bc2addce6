import {
  dayNumber,
  type PeriodReturn,
  percent,
  type Returns,
  type ReturnsPeriod,
  type Summary,
} from "@mmm/core";
import { amount, between, ratio, signed } from "../format.ts";
import { type Content, html } from "../html.ts";
import { fold, notes, panels, type Section, stacked, table } from "../layout.ts";
import { named, prose, type Words } from "../words.ts";
import { returnChart } from "./return-chart.ts";

const labelOf = ({ label, partial }: ReturnsPeriod) => (partial ? `${label} (part)` : label);

function cells({
  spend,
  contribution,
  carryOver,
  roi,
  totalRoi,
  change,
}: PeriodReturn & { totalRoi?: Summary }): Content[] {
  return [
    amount(spend),
    stacked(amount(contribution.mean), between(contribution)),
    contribution.mean > 0 && percent(carryOver.mean / contribution.mean, 0),
    [
      roi && stacked(ratio(roi.mean), between(roi, ratio)),
      totalRoi && html`<small>total ${ratio(totalRoi.mean)} (${between(totalRoi, ratio)})</small>`,
    ],
    change && stacked(signed(change.contribution.mean), between(change.contribution)),
    change?.roi && stacked(signed(change.roi.mean, ratio), between(change.roi, ratio)),
  ];
}

const HEAD = [
  "Spend",
  "Contribution",
  "Carry-over",
  "Return",
  "Contribution on a year before",
  "Return on a year before",
];

function lead(period: ReturnsPeriod, { outcome }: Words): Content {
  const { spend, contribution, roi, change } = period.paid;
  return [
    html`In ${labelOf(period)}, paid channels spent ${amount(spend)} and brought ${amount(contribution.mean)} in ${named(outcome)}`,
    roi && `, a return of ${ratio(roi.mean)} (${between(roi, ratio)})`,
    change?.roi &&
      `. The return changed by ${signed(change.roi.mean, ratio)} (${between(change.roi, ratio)}) on a year before`,
    ". Carry-over is the share that earlier spend brought.",
  ];
}

/** The latest period that is half over as a table, and each channel's return over all of them. */
export function periodsSection({ by, periods, notes: remarks }: Returns, words: Words): Section {
  const days = ({ start, end }: ReturnsPeriod) => dayNumber(end) - dayNumber(start) + 1;
  const longest = Math.max(...periods.map(days));
  const latest = periods.findLast((period) => days(period) >= longest / 2) ?? periods[0];
  const charts = latest.channels.map(({ name }, c) => ({
    name,
    caption: "",
    chart: (width: number) =>
      returnChart(
        `The return of ${name} in each ${by}`,
        periods.map(({ label, channels }) => ({ label, roi: channels[c].roi })),
        words.money,
        width,
      ),
  }));
  const all = table({
    label: `Returns in every ${by}`,
    head: ["Period", "Channel", ...HEAD],
    rows: periods.flatMap((period) =>
      period.channels.map((channel) => [labelOf(period), named(channel.name), ...cells(channel)]),
    ),
    wordy: [1],
  });
  return {
    id: "periods",
    label: by === "window" ? "Returns" : `By ${by}`,
    title: by === "window" ? "Returns in the window" : `Returns by ${by}`,
    lead: lead(latest, words),
    body: [
      table({
        label: `Returns in ${latest.label}`,
        head: [labelOf(latest), ...HEAD],
        rows: latest.channels.map((channel) => [named(channel.name), ...cells(channel)]),
        total: ["All paid", ...cells(latest.paid)],
      }),
      periods.length > 1 && [
        html`<h3>The return in each ${by}</h3>`,
        panels(charts),
        fold(`Show every ${by}`, all),
      ],
      notes([
        ...(periods.length > 1
          ? [
              `${words.money ? "The dashed line is break-even. " : ""}A triangle marks an interval that runs off its chart.`,
            ]
          : []),
        ...remarks.map(prose),
      ]),
    ],
  };
}
