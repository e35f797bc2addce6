import * as Plot from "@observablehq/plot";
import type { Html } from "../html.ts";
import type { KeyEntry } from "../layout.ts";
import { gridX, numbersX, rows, titleX } from "./axes.ts";
import { INK, MUTED } from "./colours.ts";
import { drawWide } from "./draw.ts";

export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** One interval for each row of a chart. */
export interface IntervalSeries {
  readonly intervals: readonly Interval[];
  readonly colour: string;
  readonly shape: "dot" | "diamond";
}

export interface IntervalChart {
  readonly label: string;
  readonly axis: string;
  readonly names: readonly string[];
  readonly series: readonly IntervalSeries[];
  readonly format: (value: number) => string;
  /** Where to draw a dashed line, such as break-even. */
  readonly reference?: number;
}

/** One long tail must not squeeze every other row, so intervals are cut at this multiple of the largest point. */
const REACH = 3;

/** The key to the bars of `intervalChart`. */
export const RANGE_KEY: readonly KeyEntry[] = [
  { shape: "range", colour: MUTED, label: "90% interval, with an arrow where it runs off the chart" },
];

/** Points with their intervals, row by row, with each point's value at the right. */
export function intervalChart({ label, axis, names, series, format, reference }: IntervalChart): Html {
  const all = series.flatMap(({ intervals }) => intervals);
  const largest = Math.max(...all.map(({ value }) => Math.abs(value)), reference ?? 0);
  // A long tail can put a mean outside its own interval.
  const left = Math.min(0, ...all.flatMap(({ low, value }) => [low, value]));
  const widest = Math.max(...all.flatMap(({ high, value }) => [high, value]), 1.1 * (reference ?? 0), 0);
  const right = Math.min(widest, REACH * largest) || (left < 0 ? 0 : 1);
  return drawWide(label, (frame) => {
    const layout = rows(names, frame, series.length > 1 ? 42 : 28);
    const ticks = frame.narrow ? 3 : 7;
    const marks = series.map(({ intervals, colour, shape }, s) => {
      const data = intervals.map((interval, row) => ({ ...interval, row }));
      const place = { y: "row", dy: 14 * (s - (series.length - 1) / 2) };
      const cut = data.filter(({ high }) => high > right);
      const x2 = data.map(({ high }) => Math.min(high, right));
      const text = data.map(({ value }) => format(value));
      return [
        Plot.ruleY(data, { ...place, x1: "low", x2, stroke: colour, strokeWidth: 3, strokeOpacity: 0.4 }),
        cut.length > 0
          ? Plot.dot(cut, { ...place, x: right, symbol: "triangle", rotate: 90, fill: colour })
          : null,
        Plot.dot(data, {
          ...place,
          x: "value",
          r: 4.5,
          fill: colour,
          symbol: shape === "dot" ? "circle" : "diamond2",
        }),
        Plot.text(data, { ...place, text, frameAnchor: "right", dx: 54, fill: colour, fontWeight: 600 }),
      ];
    });
    return {
      ...layout.options,
      marginRight: 56,
      x: { domain: [left, right] },
      marks: [
        gridX(ticks),
        numbersX(ticks),
        titleX(axis),
        layout.labels,
        reference === undefined ? null : Plot.ruleX([reference], { stroke: INK, strokeDasharray: "3 3" }),
        marks,
      ],
    };
  });
}
