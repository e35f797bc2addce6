import * as Plot from "@observablehq/plot";
import { tick } from "../format.ts";
import { INK, MUTED } from "./colours.ts";
import type { Frame } from "./draw.ts";

const QUIET = { tickSize: 0, tickPadding: 7, fill: MUTED, label: null } as const;
const GRID = { stroke: INK, strokeOpacity: 0.09 } as const;

type Ticks = number | readonly number[];

export const numbersX = (ticks: Ticks, format = tick): Plot.Markish =>
  Plot.axisX({ ...QUIET, ticks, tickFormat: format });

export const gridX = (ticks: Ticks): Plot.Markish => Plot.gridX({ ...GRID, ticks });

export const numbersY = (ticks: Ticks, format = tick): Plot.Markish => [
  Plot.gridY({ ...GRID, ticks }),
  Plot.axisY({ ...QUIET, ticks, tickFormat: format }),
];

/** With more ticks than days, the axis would count hours. */
export function datesX({ narrow }: Frame, dates: readonly Date[]): Plot.Markish {
  const days = Math.abs(+dates[dates.length - 1] - +dates[0]) / 86_400_000;
  return Plot.axisX({ ...QUIET, ticks: Math.min(narrow ? 4 : 8, days || 1) });
}

/** What the horizontal axis measures, under its right end. It needs a bottom margin of a little over `dy`. */
export const titleX = (title: string, dy = 38): Plot.Markish =>
  Plot.text([title], { frameAnchor: "bottom-right", dy, fill: MUTED });

/** What the vertical axis measures, above it. It needs a top margin of 28, and is as far left as `marginLeft` allows. */
export const titleY = (title: string, marginLeft: number): Plot.Markish =>
  Plot.text([title], { frameAnchor: "top-left", dx: -marginLeft, dy: -26, fill: MUTED });

/** The margins of a chart in a grid of panels. */
export const PANEL = { marginTop: 28, marginRight: 16, marginBottom: 40 } as const;

const CHARACTER = 7.2;

/**
 * The layout of a chart with one row for each name. Rows are placed by number, never by name, so two rows may
 * share a name and no name is read as a date.
 */
export function rows(names: readonly string[], { narrow }: Frame, rowHeight: number) {
  const longest = names.reduce((most, name) => Math.max(most, name.length), 0);
  const marginLeft = Math.min(Math.max(CHARACTER * longest + 20, 60), narrow ? 108 : 220);
  const places = [...names.keys()];
  return {
    options: {
      height: names.length * rowHeight + 52,
      marginTop: 12,
      marginBottom: 40,
      marginLeft,
      y: { type: "band", domain: places, padding: 0.3, axis: null },
    } satisfies Plot.PlotOptions,
    labels: Plot.text(places, {
      y: places,
      text: names.map((name) => name.replace(/\s+/g, " ")),
      frameAnchor: "left",
      dx: -marginLeft,
      fill: INK,
      fontSize: 13,
      lineWidth: (marginLeft - 10) / 13,
      textOverflow: "ellipsis-middle",
    }),
  };
}
