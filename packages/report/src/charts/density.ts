import { pow } from "@mmm/numerics";
import * as Plot from "@observablehq/plot";
import type { Html } from "../html.ts";
import { numbersX, PANEL, titleX, titleY } from "./axes.ts";
import { BLUE, GREY, MUTED, PALE_BLUE } from "./colours.ts";
import { draw } from "./draw.ts";

export interface DensityPoint {
  readonly x: number;
  readonly prior: number;
  readonly posterior: number;
}

/** Round numbers for a logarithmic axis, few enough for a panel. */
function logTicks(low: number, high: number): number[] {
  const decades = Math.log10(high / low);
  const multiples =
    decades > 3 ? [1] : decades > 1.8 ? [1, 3] : decades > 0.8 ? [1, 2, 5] : [1, 1.5, 2, 3, 5, 7];
  const ticks: number[] = [];
  const stride = Math.ceil(decades / 5) || 1;
  for (let power = Math.floor(Math.log10(low)); pow(10, power) <= high; power += stride) {
    ticks.push(...multiples.map((multiple) => multiple * pow(10, power)));
  }
  return ticks.filter((value) => value >= low && value <= high);
}

/** A prior and a posterior, over a logarithmic axis. */
export function densityChart(
  label: string,
  axis: string,
  points: readonly DensityPoint[],
  width: number,
): Html {
  const xs = points.map(({ x }) => x);
  return draw(label, {
    ...PANEL,
    width,
    height: 158,
    marginLeft: 14,
    x: { type: "log" },
    y: { axis: null },
    marks: [
      numbersX(logTicks(Math.min(...xs), Math.max(...xs))),
      titleX(axis),
      titleY("Probability density", 14),
      Plot.areaY(points, { x: "x", y1: 0, y2: "posterior", fill: PALE_BLUE }),
      Plot.ruleY([0], { stroke: GREY }),
      Plot.lineY(points, { x: "x", y: "prior", stroke: MUTED, strokeDasharray: "4 3", strokeWidth: 1.3 }),
      Plot.lineY(points, { x: "x", y: "posterior", stroke: BLUE, strokeWidth: 1.8 }),
    ],
  });
}
