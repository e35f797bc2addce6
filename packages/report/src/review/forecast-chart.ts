import type { ForecastPeriod } from "@mmm/core";
import * as Plot from "@observablehq/plot";
import { datesX, numbersY, titleX, titleY } from "../charts/axes.ts";
import { BLUE, GREY, INK, PALE_BLUE } from "../charts/colours.ts";
import { drawWide } from "../charts/draw.ts";
import { type Html, html } from "../html.ts";
import { type KeyEntry, key } from "../layout.ts";
import type { ReviewInput } from "./input.ts";

const YEAR = 365 * 86_400_000;

/** Runs of forecasts with their bands, after the year of observations that leads up to them. */
export function forecastChart(
  label: string,
  runs: readonly (readonly ForecastPeriod[])[],
  { dates, actual }: ReviewInput["history"] = { dates: [], actual: [] },
): Html {
  const x = ({ date }: { date: string }) => new Date(date);
  const observed = dates
    .map((date, t) => ({ date, value: actual[t] }))
    .filter((point) => +x(point) >= +x(runs[0][0]) - YEAR);
  const hasLastYear = runs.flat().some(({ lastYear }) => lastYear !== undefined);
  const entries: KeyEntry[] = [
    { shape: "line", colour: INK, label: "Actual" },
    { shape: "line", colour: BLUE, label: "Forecast" },
    { shape: "area", colour: PALE_BLUE, label: "90% band" },
    ...(hasLastYear ? [{ shape: "dash", colour: GREY, label: "A year before" } as const] : []),
  ];
  const chart = drawWide(label, (frame) => {
    const strokeWidth = frame.narrow || observed.length > 200 ? 1 : 1.6;
    const band = { x, y1: ({ kpi }: ForecastPeriod) => kpi.q05, y2: ({ kpi }: ForecastPeriod) => kpi.q95 };
    return {
      height: frame.narrow ? 262 : 332,
      marginTop: 28,
      marginLeft: 60,
      marginRight: 14,
      marginBottom: 54,
      x: { type: "utc" },
      marks: [
        // The stroke gives the band of a single period some width.
        runs.map((run) =>
          Plot.areaY(run, {
            ...band,
            fill: PALE_BLUE,
            stroke: PALE_BLUE,
            strokeWidth: run.length > 1 ? 0 : 8,
          }),
        ),
        numbersY(5),
        datesX(frame, [...observed, ...runs.flat()].map(x)),
        titleX("Date", 50),
        titleY("Result in each period", 60),
        hasLastYear
          ? Plot.lineY(runs.flat(), { x, y: "lastYear", stroke: GREY, strokeWidth, strokeDasharray: "4 3" })
          : null,
        Plot.lineY(observed, { x, y: "value", stroke: INK, strokeWidth }),
        runs.map((run) =>
          Plot.lineY(run, {
            x,
            y: ({ kpi }) => kpi.mean,
            stroke: BLUE,
            strokeWidth: (run.length > 1 ? 1.4 : 4) * strokeWidth,
          }),
        ),
      ],
    };
  });
  return html`${key(entries)}${chart}`;
}
