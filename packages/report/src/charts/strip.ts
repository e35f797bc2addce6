import * as Plot from "@observablehq/plot";
import type { Html } from "../html.ts";
import { gridX, numbersX, rows, titleX } from "./axes.ts";
import { BLUE, INK, MUTED } from "./colours.ts";
import { drawWide } from "./draw.ts";

export interface Strip {
  readonly name: string;
  readonly overall: number;
  readonly members: readonly { readonly name: string; readonly value: number; readonly weight: number }[];
}

/** A row of dots for each strip, with areas in proportion to their weight within it, and a mark for the whole. The ends are named. */
export function stripChart(label: string, axis: string, strips: readonly Strip[]): Html {
  const names = strips.map(({ name }) => name);
  const dots = strips.flatMap(({ members }, row) => {
    const heaviest = Math.max(...members.map(({ weight }) => weight));
    return members.map(({ name, value, weight }) => ({ row, name, value, size: weight / heaviest }));
  });
  const ends = strips.flatMap(({ members }, row) => {
    const sorted = members.toSorted((a, b) => a.value - b.value);
    return sorted.length > 1 ? [{ row, low: sorted[0], high: sorted[sorted.length - 1] }] : [];
  });
  const top = Math.max(...dots.map(({ value }) => value));
  /** The lowest is named below its dot and the highest above, each on the side that has room. */
  const named = (end: "low" | "high", dy: number) =>
    (["start", "end"] as const).map((textAnchor) => {
      const own = ends.filter((it) => it[end].value < top / 2 === (textAnchor === "start"));
      const [x, text] = [own.map((it) => it[end].value), own.map((it) => it[end].name.replace(/\s+/g, " "))];
      return Plot.text(own, {
        y: "row",
        x,
        text,
        dy,
        textAnchor,
        fill: MUTED,
        lineWidth: 9,
        textOverflow: "ellipsis-middle",
      });
    });
  const fillOpacity = dots.length > 60 * strips.length ? 0.15 : 0.35;
  return drawWide(label, (frame) => {
    const layout = rows(names, frame, 56);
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
        Plot.dot(dots, { y: "row", x: "value", r: "size", fill: BLUE, fillOpacity, title: "name" }),
        named("high", -16),
        named("low", 16),
        Plot.tickX(strips, { y: [...strips.keys()], x: "overall", stroke: INK, strokeWidth: 2, inset: 10 }),
      ],
    };
  });
}
