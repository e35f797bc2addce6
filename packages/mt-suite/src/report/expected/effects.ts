// The sections on what each channel returned, and on where the results came from.
import type { ChannelResult } from "@mmm/core";
import { sum } from "../../arithmetic.ts";
import { marginalAt } from "../curves.ts";
import { inducedRate } from "../made-up/plan.ts";
import type { Mark } from "../read/chart.ts";
import type { Part, Table } from "../read/part.ts";
import {
  column,
  count,
  estimate,
  has,
  iff,
  listing,
  name,
  range,
  type Said,
  share,
  WORDS,
  when,
} from "../read/said.ts";
import { across, type Context, day, falling, total, yieldCell, yieldOf } from "./context.ts";
import { area, DATES, intervals, line, waterfall } from "./marks.ts";

function finding(context: Context, channels: readonly ChannelResult[]): Said {
  const { status, checks, decision, money, outcome } = context;
  if (status === "withheld") return [/cannot be trusted/, iff(false, /likely/)];
  const isAssumed = (own: ChannelResult) =>
    checks.some(({ id, channels }) => id === "prior" && channels.includes(own.name)) ||
    decision.moves.some(({ channel, basis }) => channel === own.name && basis === "assumption");
  const those = (test: (own: ChannelResult) => boolean) => channels.filter(test).map((own) => name(own.name));
  const named = (names: string[], words: RegExp): Said =>
    names.length > 0 ? [listing(names, 4), words] : iff(false, words);
  const caveat = named(those(isAssumed), /rest on assumptions/);
  if (!money)
    return [
      iff(status !== "act", /^If/),
      name(channels[0].name),
      outcome,
      /lowest cost/,
      1 / channels[0].roi.median,
      caveat,
    ];
  const paying = those((own) => !isAssumed(own) && own.roi.q05 > 1);
  const losing = those((own) => !isAssumed(own) && (own.totalRoi ?? own.roi).q95 < 1);
  const isClear = paying.length + losing.length > 0;
  const opening = isClear && (status === "act" ? /^Spend on/ : /^If.*?, spend on/);
  return [
    opening,
    named(paying, /brought in more/),
    named(losing, /brought in less/),
    iff(!isClear, /no channel clearly/),
    caveat,
  ];
}

/** A driver's next unit also brings what the spend that it induces does, less what that would bring elsewhere. */
function marginOf({ story, lines, plan }: Context, channel: string, key: "current" | "planned") {
  const spendOn = (own: string) => plan.channels.find((line) => line.name === own)?.[key] ?? 0;
  const rate = channel === lines[0].name ? inducedRate(story, lines) : 0;
  const through = rate > 0 ? marginalAt(lines[1], spendOn(lines[1].name)) : [];
  return across(lines, channel, (own, part) =>
    marginalAt(own, part * spendOn(channel)).map(
      (slope, d) => part * slope + (rate && rate * (through[d] - plan.shadowPrice)),
    ),
  );
}

function funnelTable(context: Context, drivers: readonly ChannelResult[]): Table {
  const { yieldName } = context;
  return {
    label: yieldName,
    head: [/channel/i, [/direct/i, yieldName], [/total/i, yieldName], /drives/i, /spend/i, /contribution/i],
    rows: drivers.flatMap((own) =>
      (own.drives ?? []).map((driven, i) => [
        ...[
          name(own.name),
          ...[own.roi, own.totalRoi].map((roi) => i === 0 && roi && yieldCell(context, roi)),
        ],
        ...[name(driven.name), estimate(driven.spend), estimate(driven.contribution)],
      ]),
    ),
  };
}

export function returns(context: Context): Part {
  const { money, data, plan, period, yieldName, dataScope, planScope } = context;
  const channels = falling(context.channels, ({ roi }) => (money ? roi.mean : roi.median));
  const margins = channels.map((own) =>
    (["current", "planned"] as const).map((key) => marginOf(context, own.name, key)),
  );
  const [whole, window] = [data, plan.window].map(({ periods }) => count(periods, period));
  const [marginal, spend] = [[has(/marginal/i), yieldName], column(channels.map((own) => own.spend))];
  const drivers = context.channels.filter(({ drives }) => drives);
  const series = [
    { form: "dot", key: /over all/, intervals: channels.map(({ roi }) => yieldOf(context, roi)) },
    { form: "diamond", key: /marginal/i, intervals: margins.map(([today]) => yieldOf(context, today)) },
  ] as const;
  return {
    h2: [money ? /returns/ : /costs/],
    scope: dataScope,
    p: [
      [finding(context, channels), marginal, window],
      drivers.length > 0 && [
        listing(
          drivers.map((own) => name(own.name)),
          4,
        ),
        /do not add up/,
      ],
      [planScope, /Before.*should move.*next unit.*After.*level/],
    ],
    key: [[yieldName, whole], [marginal, window], /interval.*arrow/, money && /break-even/i],
    charts: [
      intervals(
        marginal,
        money ? /revenue per/i : /cost per.*lower/i,
        channels.map((own) => own.name),
        series,
        money,
        /break-even/i,
      ),
    ],
    summary: [[whole]],
    note: [[/past marginal/, whole, /does not decide/]],
    h3: [drivers.length > 0 && WORDS, marginal],
    tables: [
      {
        ...{
          label: whole,
          head: [
            /channel/i,
            /spend/i,
            /contribution/i,
            [yieldName, iff(false, /marginal/i)],
            [/^Past/, marginal],
          ],
        },
        rows: channels.map((own, c) => [
          name(own.name),
          spend.parts[c],
          estimate(own.contribution),
          yieldCell(context, own.roi),
          yieldCell(context, own.marginalRoi),
        ]),
        total: [/total/i, spend.total, total(channels, (own) => own.contribution.mean), [], []],
      },
      drivers.length > 0 && funnelTable(context, drivers),
      {
        ...{ label: [marginal, window], head: [/channel/i, /^Before.*today/, /^After.*plan/] },
        rows: channels.map((own, c) => [
          name(own.name),
          ...margins[c].map((margin) => yieldCell(context, margin)),
        ]),
      },
    ],
  };
}

/** The largest first. Past `most`, the last place holds all the rest. */
function layersOf({ timeline, organic }: Context, most: number) {
  const all = falling(timeline.contributions, ({ values }) => sum(values)).map((own) => ({
    ...own,
    name: organic.some(({ name }) => name === own.name) ? `${own.name} (organic)` : own.name,
  }));
  if (all.length <= most) return all;
  const rest = all.slice(most - 1);
  return [
    ...all.slice(0, most - 1),
    {
      name: `${rest.length} others`,
      values: timeline.dates.map((_, t) => total(rest, ({ values }) => values[t])),
    },
  ];
}

export function contributions(context: Context): Part {
  const { baseline, channels, organic, timeline, outcome, outcomeAxis, eachPeriod, dataScope } = context;
  const means = [baseline, ...channels, ...organic].map(({ contribution }) => contribution.mean);
  const [whole, amounts] = [sum(means), column(means)];
  const part = (sources: typeof organic) => [
    total(sources, (own) => own.contribution.mean),
    share(total(sources, (own) => own.contribution.mean) / whole),
  ];
  const percent = (value: number) => ({ value, percent: true, atol: 0.001 });
  const names = [
    /^Baseline$/,
    ...channels.map((own) => [name(own.name), /^$/]),
    ...organic.map((own) => [name(own.name), /organic/]),
  ];
  const steps = layersOf(context, 12).map((own) => ({
    name: own.name,
    value: sum(own.values),
    tone: "a channel",
  }));
  const [layers, days] = [layersOf(context, 7), timeline.dates.map(day)];
  const below = (count: number) =>
    days.map((_, t) => total(layers.slice(0, count), ({ values }) => values[t]));
  return {
    scope: dataScope,
    p: [
      [
        whole,
        outcome,
        /paid/,
        part(channels),
        when(organic.length > 0, /organic/, part(organic)),
        /baseline/,
      ],
    ],
    summary: [WORDS],
    h3: [eachPeriod],
    tables: [
      {
        head: [/source/i, /contribution/i, /interval/, /share/i],
        rows: [baseline, ...channels, ...organic].map(({ contribution }, i) => [
          names[i],
          amounts.parts[i],
          range(contribution),
          percent(means[i] / whole),
        ]),
        total: [/total/i, amounts.total, [], { ...percent(1), total: true }],
      },
    ],
    key: layers.map((own) => name(own.name)),
    charts: [
      waterfall(
        outcomeAxis,
        [{ name: "Baseline", value: means[0], tone: "the baseline" }, ...steps],
        "Total",
      ),
      {
        ...{ label: WORDS, wide: true, x: DATES, y: { title: [outcomeAxis, eachPeriod] } },
        marks: () =>
          layers.map((own, i) => ({ ...area(days, below(i), below(i + 1), name(own.name)), tone: own.name })),
      },
    ],
  };
}

export function fit({ timeline, data, period, outcomeAxis, eachPeriod, dataScope }: Context): Part {
  const { actual, fitted, low, high, baseline } = timeline;
  const days = timeline.dates.map(day);
  const inside = actual.filter((value, t) => value >= low[t] && value <= high[t]).length;
  const missed = sum(actual.map((value, t) => Math.abs(value - fitted[t]))) / sum(actual);
  const marks: Mark[] = [
    ...[
      area(days, low, high, /band/),
      line(days, fitted, /fitted/i),
      line(days, baseline, /baseline/i, true),
    ],
    { ...line(days, actual, /actual/i), form: "specks" },
  ];
  return {
    scope: dataScope,
    p: [[share(missed), inside, count(actual.length, period)]],
    key: [/actual/i, /fitted/i, /band/, /baseline/i],
    charts: [
      { label: WORDS, wide: true, x: DATES, y: { title: [outcomeAxis, eachPeriod] }, marks: () => marks },
    ],
    note: [data.geos > 1 && inside < 0.75 * actual.length && /too narrow/],
  };
}

export function regions(context: Context): Part | undefined {
  const { money, outcome, yieldName, dataScope } = context;
  if (context.regions.length === 0) return undefined;
  const channels = falling(context.channels, ({ spend }) => spend).slice(0, 6);
  const all = falling(context.regions, ({ kpiTotal }) => kpiTotal).map((region) => ({
    ...region,
    parts: channels.flatMap(({ name }) => region.channels.filter((own) => own.name === name)),
  }));
  const marks = channels.flatMap((channel, row): Mark[] => {
    const dots = all.flatMap(
      ({
        name,
        parts: {
          [row]: { roi, spend },
        },
      }): Mark[] =>
        roi
          ? [
              {
                form: "dot",
                at: [[yieldOf(context, roi).mean, row]],
                says: name,
                weight: spend,
                key: /region/,
              },
            ]
          : [],
    );
    const ordered = falling(dots, ({ at }) => at[0][0]);
    const ends = dots.length > 1 ? [ordered[0], ordered[dots.length - 1]] : [];
    const overall = [yieldOf(context, channel.roi).mean, row] as const;
    return [
      ...dots,
      ...ends.map(({ at, says }): Mark => ({ form: "label", at, says })),
      { form: "rule", at: [overall, overall], key: /whole/ },
    ];
  });
  return {
    scope: dataScope,
    p: [count(all.length, "region")],
    key: [/region/, /whole/],
    charts: [
      {
        label: yieldName,
        wide: true,
        x: { title: money ? /revenue per/i : /cost per/i },
        y: { names: channels.map((own) => own.name) },
        marks: () => marks,
      },
    ],
    tables: [
      {
        head: [/region/i, [/total/i, outcome], ...channels.map((own) => [name(own.name), yieldName])],
        rows: all.map(({ kpiTotal, parts, ...own }) => [
          name(own.name),
          [
            kpiTotal,
            kpiTotal > 0
              ? [share(total(own.channels, (part) => part.contribution.mean) / kpiTotal), /paid/]
              : /^$/,
          ],
          ...parts.map(({ roi }) => (roi ? yieldCell(context, roi) : /no spend/)),
        ]),
        values: all.map((own) => [
          own.name,
          own.kpiTotal,
          ...own.parts.map(({ roi }) => roi && yieldOf(context, roi).mean),
        ]),
      },
    ],
    note: [context.channels.length > 6 && [6, /regions\.csv/, context.channels.length]],
  };
}
