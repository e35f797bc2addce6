import type { Summary } from "@mmm/core";
import * as Plot from "@observablehq/plot";
import { tick } from "../format.ts";
import type { Html } from "../html.ts";
import { datesX, numbersX, numbersY, PANEL, titleX, titleY } from "./axes.ts";
import { BLUE, INK, ORANGE, PALE_BLUE } from "./colours.ts";
import { draw } from "./draw.ts";

export interface Multiple {
  readonly label: string;
  readonly titles: { readonly x?: string; readonly y: string };
  readonly points: readonly (Summary & { readonly x: number | Date })[];
  /** A place on the horizontal axis to mark. */
  readonly marked?: number;
}

/** What multiplies an effect, against the frequency or the date: its median in its 90% band, beside a rule at 1. */
export function multipleChart({ label, titles, points, marked }: Multiple, width: number): Html {
  const dates = points.flatMap(({ x }) => (x instanceof Date ? x : []));
  return draw(label, {
    ...PANEL,
    width,
    height: 190,
    marginLeft: 40,
    y: { domain: [0, Math.max(1.1, ...points.map(({ q95 }) => q95))] },
    marks: [
      numbersY(4, (value) => `${tick(value)}×`),
      dates.length > 0 ? datesX({ width, narrow: true }, dates) : numbersX(5),
      titles.x ? titleX(titles.x) : null,
      titleY(titles.y, 40),
      Plot.areaY(points, { x: "x", y1: "q05", y2: "q95", fill: PALE_BLUE }),
      Plot.ruleY([1], { stroke: INK, strokeDasharray: "3 3" }),
      Plot.line(points, { x: "x", y: "median", stroke: BLUE, strokeWidth: 2 }),
      marked === undefined ? null : Plot.ruleX([marked], { stroke: ORANGE, strokeWidth: 2 }),
    ],
  });
}
