// The marks that several kinds of chart share.
import type { Summary } from "@mmm/core";
import type { Chart, Mark } from "../read/chart.ts";
import type { Point } from "../read/drawing.ts";
import { has, must, type Said, WORDS } from "../read/said.ts";

export const ANY = Number.NaN;

type Key = Mark["key"];
type Interval = Pick<Summary, "mean" | "q05" | "q95">;

const zip = (xs: readonly number[], ys: readonly number[]) =>
  xs.flatMap((x, i): Point[] => (ys[i] === undefined ? [] : [[x, ys[i]]]));

export const line = (xs: readonly number[], ys: readonly number[], key?: Key, dashed = false): Mark => ({
  form: "line",
  at: zip(xs, ys),
  key,
  dashed,
});

/** An area is drawn along its top, and back along its bottom. */
export const area = (
  xs: readonly number[],
  low: readonly number[],
  high: readonly number[],
  key?: Key,
): Mark => ({
  ...{ form: "area", key },
  at: [...zip(xs, high), ...zip(xs, low).reverse()],
});

export const band = (xs: readonly number[], summaries: readonly Interval[], key?: Key) =>
  area(
    xs,
    summaries.map(({ q05 }) => q05),
    summaries.map(({ q95 }) => q95),
    key,
  );

export const rule = (from: Point, to: Point, more: Partial<Mark> = {}): Mark => ({
  form: "rule",
  at: [from, to],
  ...more,
});

export const DATES = { scale: "days", title: has(/date/i) } as const;

export interface Series {
  readonly form: "dot" | "diamond";
  readonly key?: Key;
  readonly intervals: readonly Interval[];
}

/** An interval that runs off the chart ends in an arrow. One long tail does not squeeze the rest, and no other is cut. */
export function intervals(
  label: Said,
  title: Said,
  names: readonly string[],
  series: readonly Series[],
  breakEven: boolean,
  key?: Key,
): Chart {
  const all = series.flatMap((own) => own.intervals);
  const largest = Math.max(Number(breakEven), ...all.map(({ mean }) => Math.abs(mean)));
  return {
    ...{ label, wide: true, x: { title }, y: { names } },
    marks: ({ right, dx }) => [
      breakEven && rule([1, ANY], [1, ANY], { dashed: true, key }),
      ...series.flatMap(({ form, key, intervals }, s) =>
        intervals.flatMap(({ mean, q05, q95 }, row): (Mark | false)[] => {
          const style = { key, tone: `series ${s}` };
          return [
            rule([q05, row], [Math.min(q95, right), row], style),
            { form, at: [[mean, row]], ...style },
            { form: "label", at: [[ANY, row]], says: mean, ...style },
            q95 > right - dx && { form: "arrow", at: [[right, row]], optional: q95 < right + dx, ...style },
          ];
        }),
      ),
    ],
    faults: ({ right, dx }) =>
      must(
        right <= 4 * largest && right + dx >= Math.min(2 * largest, Math.max(...all.map(({ q95 }) => q95))),
        `the axis ends at ${right}`,
      ),
  };
}

/** Each step starts where the last ended, and has its value at its right. The last bar is their total. */
export function waterfall(
  title: Said,
  steps: readonly { name: string; value: number; tone: string }[],
  totalName: string,
): Chart {
  let reached = 0;
  const bars = steps.map(({ value, tone }) => {
    reached += value;
    return { from: reached - value, to: reached, tone };
  });
  return {
    ...{
      label: WORDS,
      wide: true,
      x: { title },
      y: { names: [...steps.map(({ name }) => name), totalName] },
    },
    marks: ({ dx }) =>
      [...bars, { from: 0, to: reached, tone: "the total" }].flatMap(({ from, to, tone }, row): Mark[] => [
        {
          form: "bar",
          at: [
            [from, row],
            [to, row],
          ],
          tone,
        },
        {
          form: "label",
          at: [[Math.max(from, to) + 6 * dx, row]],
          slack: 5 * dx,
          says: steps[row]?.value ?? reached,
        },
      ]),
  };
}
