import * as Plot from "@observablehq/plot";
import type { Html } from "../html.ts";
import { gridX, numbersX, rows, titleX } from "./axes.ts";
import { BLUE, INK } from "./colours.ts";
import { drawWide } from "./draw.ts";

export interface Strip {
  readonly name: string;
  readonly overall: number;
  readonly members: readonly { readonly value: number; readonly weight: number }[];
}

/** A row of dots for each strip, with areas in proportion to their weight within it, and a mark for the whole. */
export function stripChart(label: string, axis: string, strips: readonly Strip[]): Html {
  const names = strips.map(({ name }) => name);
  const dots = strips.flatMap(({ members }, row) => {
    const heaviest = Math.max(...members.map(({ weight }) => weight));
    return members.map(({ value, weight }) => ({ row, value, size: weight / heaviest }));
  });
  const fillOpacity = dots.length > 60 * strips.length ? 0.15 : 0.35;
  return drawWide(label, (frame) => {
    const layout = rows(names, frame, 36);
    const ticks = frame.narrow ? 3 : 7;
    return {
      ...layout.options,
      marginRight: 18,
      x: { zero: true },
      r: { domain: [0, 1], range: [1.5, frame.narrow ? 6 : 8] },
      marks: [
        gridX(ticks),
        numbersX(ticks),
        titleX(axis),
        layout.labels,
        Plot.dot(dots, { y: "row", x: "value", r: "size", fill: BLUE, fillOpacity }),
        Plot.tickX(strips, { y: [...strips.keys()], x: "overall", stroke: INK, strokeWidth: 2 }),
      ],
    };
  });
}
