import * as Plot from "@observablehq/plot";
import { amount } from "../format.ts";
import type { Html } from "../html.ts";
import { gridX, numbersX, rows, titleX } from "./axes.ts";
import { INK } from "./colours.ts";
import { drawWide } from "./draw.ts";

export interface Step {
  readonly name: string;
  readonly value: number;
  readonly colour: string;
}

/** Each step starts where the last one ended, and a last bar shows their total. */
export function waterfall(label: string, axis: string, steps: readonly Step[], totalName: string): Html {
  let total = 0;
  const bars = steps.map((step, row) => {
    const from = total;
    total += step.value;
    return { ...step, row, from, to: total };
  });
  bars.push({ name: totalName, value: total, colour: INK, row: steps.length, from: 0, to: total });
  const names = bars.map(({ name }) => name);
  return drawWide(label, (frame) => {
    const layout = rows(names, frame, 30);
    const ticks = frame.narrow ? 3 : 7;
    return {
      ...layout.options,
      marginRight: 56,
      color: { type: "identity" },
      marks: [
        gridX(ticks),
        numbersX(ticks),
        titleX(axis),
        layout.labels,
        Plot.barX(bars, {
          y: "row",
          x1: "from",
          x2: "to",
          fill: "colour",
          stroke: "colour",
          strokeWidth: 0.5,
        }),
        Plot.text(bars, {
          y: "row",
          x: bars.map(({ from, to }) => Math.max(from, to)),
          text: bars.map(({ value }) => amount(value)),
          textAnchor: "start",
          dx: 6,
          fill: INK,
        }),
      ],
    };
  });
}
