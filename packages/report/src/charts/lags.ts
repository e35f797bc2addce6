import type { Summary } from "@mmm/core";
import * as Plot from "@observablehq/plot";
import { fixed } from "../format.ts";
import type { Html } from "../html.ts";
import { numbersX, numbersY, PANEL, titleX, titleY } from "./axes.ts";
import { BLUE, INK } from "./colours.ts";
import { draw } from "./draw.ts";

/** The share of an effect that lands at each lag, on a scale from 0 to `top` that all panels share. */
export function lagChart(
  label: string,
  axis: string,
  shares: readonly Summary[],
  top: number,
  width: number,
): Html {
  const lags = [...shares.keys()];
  const stride = Math.ceil(lags.length / 9);
  const sides = { x1: lags.map((lag) => lag - 0.38), x2: lags.map((lag) => lag + 0.38) };
  return draw(label, {
    ...PANEL,
    width,
    height: 168,
    marginLeft: 40,
    y: { domain: [0, top] },
    marks: [
      numbersY(3, (share) => `${fixed(100 * share)}%`),
      numbersX(lags.filter((lag) => lag % stride === 0)),
      titleX(axis),
      titleY("Share of the effect", 40),
      Plot.rect(shares, { ...sides, y1: 0, y2: "mean", fill: BLUE, fillOpacity: 0.6 }),
      Plot.ruleX(shares, { x: lags, y1: "q05", y2: "q95", stroke: INK }),
    ],
  });
}
