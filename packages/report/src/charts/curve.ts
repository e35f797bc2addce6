import * as Plot from "@observablehq/plot";
import type { Html } from "../html.ts";
import { numbersX, numbersY, PANEL, titleX, titleY } from "./axes.ts";
import { BLUE, INK, PALE_BLUE } from "./colours.ts";
import { draw, drawWide } from "./draw.ts";

/** What an amount of spend brings, with its 90% interval. */
export interface CurvePoint {
  readonly spend: number;
  readonly mean: number;
  readonly q05: number;
  readonly q95: number;
}

export interface Curve {
  readonly points: readonly CurvePoint[];
  readonly today: Pick<CurvePoint, "spend" | "mean">;
  readonly planned: Pick<CurvePoint, "spend" | "mean">;
  /** The line is dashed past this spend. */
  readonly observedMax: number;
  /** What the spend brings, as the title of an axis. */
  readonly outcome: string;
}

function curveMarks({ points, today, planned, observedMax }: Curve): Plot.Markish {
  const at = { x: "spend", y: "mean" };
  const line = { ...at, curve: "monotone-x", stroke: BLUE, strokeWidth: 2 } as const;
  const seen = points.filter(({ spend }) => spend <= observedMax);
  const unseen = points.filter(({ spend }) => spend >= observedMax);
  const [from, to] = [seen.at(-1), unseen[0]];
  const part = from && to && to.spend > from.spend ? (observedMax - from.spend) / (to.spend - from.spend) : 0;
  const edge =
    from && part > 0 ? [{ spend: observedMax, mean: from.mean + part * (to.mean - from.mean) }] : [];
  return [
    Plot.line([...seen, ...edge], line),
    Plot.line([...edge, ...unseen], { ...line, strokeDasharray: "2 5" }),
    Plot.dot([today], { ...at, r: 5.5, fill: "white", stroke: INK, strokeWidth: 1.8 }),
    Plot.dot([planned], { ...at, r: 3.5, fill: BLUE }),
  ];
}

const band = ({ points }: Curve) =>
  Plot.areaY(points, { x: "spend", y1: "q05", y2: "q95", curve: "monotone-x", fill: PALE_BLUE });

/** One channel's response curve, as a panel. */
export function responseChart(label: string, curve: Curve, width: number): Html {
  return draw(label, {
    ...PANEL,
    width,
    height: 208,
    marginLeft: 44,
    marks: [
      band(curve),
      numbersY(4),
      numbersX(3),
      titleX("Spend"),
      titleY(curve.outcome, 44),
      curveMarks(curve),
    ],
  });
}

/** What the best split of each budget brings. */
export function frontierChart(label: string, curve: Curve): Html {
  return drawWide(label, ({ narrow }) => ({
    height: narrow ? 250 : 320,
    marginTop: 28,
    marginLeft: 48,
    marginRight: 18,
    marginBottom: 40,
    marks: [
      band(curve),
      numbersY(5),
      numbersX(narrow ? 4 : 8),
      titleX("Total budget"),
      titleY(curve.outcome, 48),
      curveMarks(curve),
    ],
  }));
}
