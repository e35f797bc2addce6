// The sections with a small chart for each channel's prior, carry-over, frequency and changing effect.
import type { Summary } from "@mmm/core";
import type { Chart, Mark } from "../read/chart.ts";
import type { Part } from "../read/part.ts";
import { count, gain, has, iff, name, range, share, WORDS } from "../read/said.ts";
import { bySpend, type Context, day, folded, total, yieldCell, yieldOf } from "./context.ts";
import { ANY, area, band, line, rule } from "./marks.ts";

export const Z95 = 1.6448536269514722;

const profiled = (context: Context) =>
  bySpend(context, context.profiles).flatMap((profile) =>
    context.channels.filter(({ name }) => name === profile.name).map((own) => ({ ...own, ...profile })),
  );

export function priors(context: Context): Part {
  const { money, yieldName, dataScope } = context;
  const all = profiled(context);
  return {
    scope: dataScope,
    p: [/assumption/],
    key: [/prior/, /posterior/],
    summary: folded(all.length),
    figcaption: all.map(({ prior: { mu, sigma }, ...own }) => [
      ...[name(own.name), /assumed/i, [-Z95, Z95].map((z) => Math.exp((money ? mu : -mu) + z * sigma))],
      ...[/now/, range(yieldOf(context, own.roi))],
    ]),
    charts: all.map(({ name, density }) => {
      const xs = density.map(({ roi }) => (money ? roi : 1 / roi));
      const [prior, posterior] = [density.map((own) => own.prior), density.map((own) => own.posterior)];
      const marks = [
        area(
          xs,
          xs.map(() => 0),
          posterior,
        ),
        line(xs, posterior, /posterior/),
        line(xs, prior, /\(prior/, true),
        rule([ANY, 0], [ANY, 0]),
      ];
      return {
        label: name,
        x: { scale: "log", title: [yieldName, /log/] },
        y: { scale: "heights", title: /density/ },
        marks: () => marks,
      };
    }),
  };
}

export function carryOver(context: Context): Part | undefined {
  const { period, eachPeriod, dataScope } = context;
  const all = profiled(context);
  if (all.every((own) => own.carryOver.length < 2)) return undefined;
  return {
    scope: dataScope,
    p: [eachPeriod],
    key: [/share/i, /interval/],
    summary: folded(all.length),
    figcaption: all.map(({ carryOver: shares, ...own }) => {
      const lag = shares.findIndex((_, last) => total(shares.slice(0, last + 1), ({ mean }) => mean) >= 0.9);
      return [
        name(own.name),
        share(shares[0].mean),
        lag > 0 ? [share(0.9), count(lag, `more ${period}`)] : /^ at once$/,
      ];
    }),
    charts: all.map((own) => ({
      label: own.name,
      x: {
        names: own.carryOver.map((_, lag) => `${lag}`),
        title: new RegExp(`^${period[0].toUpperCase()}${period.slice(1)}s after`),
      },
      y: {
        unit: "%",
        title: /share/i,
        top: Math.max(...all.flatMap((each) => each.carryOver.map(({ q95 }) => q95))),
      },
      marks: () =>
        own.carryOver.flatMap(({ mean, q05, q95 }, lag): Mark[] => [
          {
            form: "bar",
            at: [
              [lag - 0.35, 0],
              [lag + 0.35, mean],
            ],
            slack: 0.14,
            key: /share/i,
          },
          rule([lag, q05], [lag, q95], { key: /interval/ }),
        ]),
    })),
  };
}

/** What multiplies an effect: its median in its band, beside a rule at 1. */
function multiple(
  label: string,
  x: Chart["x"],
  xs: readonly number[],
  effects: readonly Summary[],
  marked?: number,
): Chart {
  return {
    ...{ label, x, y: { unit: "×", title: WORDS } },
    marks: () => [
      ...[
        band(xs, effects, /interval/),
        line(
          xs,
          effects.map(({ median }) => median),
          /estimate/i,
        ),
        rule([ANY, 1], [ANY, 1], { dashed: true }),
      ],
      marked !== undefined && rule([marked, ANY], [marked, ANY], { key: /best/i }),
    ],
  };
}

export function frequency(context: Context): Part | undefined {
  const { status, outcome, eachPeriod, dataScope } = context;
  const all = profiled(context).flatMap(
    ({ name, bestFrequency: best, frequencyMove: move, byFrequency: curve }) =>
      best && move && curve ? { name, best, move, curve } : [],
  );
  if (all.length === 0) return undefined;
  const often = (value: number) => ({ value, atol: 0.05 });
  return {
    scope: dataScope,
    p: [[iff(status === "withheld", /cannot be trusted/), /impression/]],
    key: [/estimate/i, /interval/, /best/i],
    figcaption: all.map(({ move, ...own }) => [
      name(own.name),
      /best/,
      often(move.frequency),
      /bought/,
      often(move.current),
    ]),
    charts: all.map(({ name, curve, move }) =>
      multiple(
        name,
        { title: eachPeriod },
        curve.map((own) => own.frequency),
        curve.map((own) => own.effect),
        move.frequency,
      ),
    ),
    tables: [
      {
        ...{ label: count(52, "week"), head: [/channel/i, /bought/i, /best/i, [/gain/i, count(52, "week")]] },
        rows: all.map(({ best, move, ...own }) => [
          name(own.name),
          often(move.current),
          [move.frequency, best.q05, best.q95].map(often),
          gain(move.gain),
        ]),
      },
    ],
    note: [
      [outcome, 52],
      ...all.map(
        ({ move: { frequency, lowest, highest }, ...own }) =>
          (frequency === lowest || frequency === highest) && [
            name(own.name),
            frequency === lowest ? /lowest/ : /highest/,
          ],
      ),
    ],
  };
}

export function overTime(context: Context): Part | undefined {
  const { status, checks, yieldName, dataScope } = context;
  const all = profiled(context).flatMap(({ effectChange: ratio, overTime: path, ...own }) =>
    ratio && path ? { ...own, ratio, path } : [],
  );
  if (all.length === 0) return undefined;
  return {
    scope: dataScope,
    p: [[iff(status === "withheld", /cannot be trusted/), /exposure/]],
    key: [/estimate/i, /interval/],
    figcaption: all.map(({ ratio, ...own }) => [
      name(own.name),
      ratio.q05 > 1 ? /stronger/ : ratio.q95 < 1 ? /weaker/ : /no clear/,
    ]),
    charts: all.map(({ name, path }) =>
      multiple(
        name,
        { scale: "days" },
        path.map(({ date }) => day(date)),
        path.map(({ effect }) => effect),
      ),
    ),
    tables: [
      {
        head: [/channel/i, [yieldName, /all/], [yieldName, count(52, "week")], has(/last over first/)],
        rows: all.map(({ roi, recentRoi, ratio, ...own }) => [
          ...[
            name(own.name),
            yieldCell(context, roi),
            recentRoi ? yieldCell(context, recentRoi) : /no spend/,
          ],
          [ratio.median, /^×/, range(ratio)],
        ]),
      },
    ],
    note: checks.map(({ id, status, finding }) => id === "varying" && status !== "pass" && finding),
  };
}
