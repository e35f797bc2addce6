import { dayNumber, type ScheduledPeriod } from "@mmm/core";
import * as Plot from "@observablehq/plot";
import { datesX, numbersY, PANEL, titleY } from "../charts/axes.ts";
import { INK, ORANGE } from "../charts/colours.ts";
import { draw } from "../charts/draw.ts";
import type { Html } from "../html.ts";
import type { KeyEntry } from "../layout.ts";

const BAR = "#6f9fc6";
const DAY_MS = 86_400_000;

export const SCHEDULE_KEY: readonly KeyEntry[] = [
  { shape: "area", colour: BAR, label: "The schedule" },
  { shape: "line", colour: INK, label: "Today’s mix, with its usual timing" },
  { shape: "dash", colour: ORANGE, label: "The most allowed" },
];

/** One channel's spend in each period, as a panel. A limit far above every amount is left off the scale. */
export function scheduleChart(
  label: string,
  periods: readonly ScheduledPeriod[],
  name: string,
  width: number,
): Html {
  const starts = periods.map(({ date }) => dayNumber(date));
  const last = starts[starts.length - 1];
  const edges = [...starts, last + (last - starts[starts.length - 2] || 1)].map(
    (day) => new Date(day * DAY_MS),
  );
  const column = (key: "spend" | "current" | "max") => periods.map((period) => period[key][name]);
  const [spend, current, max] = [column("spend"), column("current"), column("max")];
  const highest = Math.max(...spend, ...current) || 1;
  const shown = max.map((most) => (most <= 1.5 * highest ? most : Number.NaN));
  const steps = (values: readonly number[], options: Plot.LineOptions) =>
    Plot.line(
      values.flatMap((value, t) => [
        [edges[t], value],
        [edges[t + 1], value],
      ]),
      options,
    );
  const inset = periods.length > 60 ? 0 : 0.4;
  return draw(label, {
    ...PANEL,
    width,
    height: 180,
    marginLeft: 44,
    x: { type: "utc" },
    y: { domain: [0, Math.max(highest, ...shown.filter(Number.isFinite))] },
    marks: [
      numbersY(4),
      titleY("Spend", 44),
      datesX({ width, narrow: true }, edges),
      Plot.rectY(spend, {
        x1: edges.slice(0, -1),
        x2: edges.slice(1),
        y: spend,
        fill: BAR,
        insetLeft: inset,
        insetRight: inset,
      }),
      steps(shown, { stroke: ORANGE, strokeWidth: 1, strokeDasharray: "3 3" }),
      steps(current, { stroke: INK, strokeWidth: 1 }),
    ],
  });
}
