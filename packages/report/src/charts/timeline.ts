import type { Timeline } from "@mmm/core";
import * as Plot from "@observablehq/plot";
import type { Html } from "../html.ts";
import { datesX, numbersY, titleX, titleY } from "./axes.ts";
import { BLUE, GREY, INK, PALE_BLUE } from "./colours.ts";
import { drawWide, type Frame } from "./draw.ts";

export interface Layer {
  readonly values: readonly number[];
  readonly colour: string;
}

const size = ({ narrow }: Frame): Plot.PlotOptions => ({
  height: narrow ? 260 : 330,
  marginTop: 28,
  marginLeft: 60,
  marginRight: 14,
  marginBottom: 52,
  x: { type: "utc" },
});

const axes = (frame: Frame, dates: readonly Date[], title: string) => [
  numbersY(5),
  datesX(frame, dates),
  titleX("Date", 50),
  titleY(title, 60),
];

/** Layers stacked over time, the first at the bottom. */
export function stackChart(
  label: string,
  dates: readonly string[],
  layers: readonly Layer[],
  axis = "Contribution",
): Html {
  const x = dates.map((date) => new Date(date));
  return drawWide(label, (frame) => {
    let top = x.map(() => 0);
    const areas = layers.map(({ values, colour }) => {
      const y1 = top;
      top = y1.map((below, t) => below + values[t]);
      return Plot.areaY(x, { x, y1, y2: top, fill: colour });
    });
    return { ...size(frame), marks: [axes(frame, x, axis), areas] };
  });
}

/** What happened, against the model's account of it. */
export function fitChart(
  label: string,
  { dates, actual, fitted, low, high, baseline }: Timeline,
  axis: string,
): Html {
  const x = dates.map((date) => new Date(date));
  return drawWide(label, (frame) => {
    const strokeWidth = frame.narrow || x.length > 400 ? 0.8 : 1.4;
    return {
      ...size(frame),
      marks: [
        Plot.areaY(x, { x, y1: low, y2: high, fill: PALE_BLUE }),
        axes(frame, x, axis),
        Plot.lineY(x, { x, y: baseline, stroke: GREY, strokeWidth, strokeDasharray: "4 3" }),
        Plot.lineY(x, { x, y: fitted, stroke: BLUE, strokeWidth }),
        // Round caps on strokes of no length are dots, at a fraction of the size of one circle each.
        Plot.lineY(x, { x, y: actual, curve: dots, stroke: INK, strokeWidth: 2.6 * strokeWidth }),
      ],
    };
  });
}

const dots = (path: Pick<CanvasPath, "moveTo" | "closePath">) => ({
  areaStart() {},
  areaEnd() {},
  lineStart() {},
  lineEnd() {},
  point(x: number, y: number) {
    path.moveTo(x, y);
    path.closePath();
  },
});
