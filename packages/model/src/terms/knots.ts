import { pow } from "@mmm/numerics";
import { periodOf } from "../calendar.ts";
import type { BaselineTerm } from "./term.ts";

/** The uniform cubic B-spline, at a distance from its centre in knots. */
function spline(distance: number): number {
  const d = Math.abs(distance);
  return d < 1 ? 2 / 3 - d * d * (1 - d / 2) : pow(Math.max(2 - d, 0), 3) / 6;
}

/** A cubic spline over the fit's periods. Outside them it keeps the value at its nearer end. */
export const knots: BaselineTerm = {
  sd: 1,
  columns({ panel, spec, scales }) {
    if (spec.knotEvery === undefined) return [];
    const last = scales.periods - 1;
    const spans = Math.max(1, Math.round(last / spec.knotEvery));
    const start = -periodOf(panel, scales.first);
    const places = Float64Array.from(
      panel.dates,
      (_, t) => (Math.min(Math.max(start + t, 0), last) * spans) / last,
    );
    return Array.from({ length: spans + 3 }, (_, k) => ({
      name: `knot${k + 1}`,
      values: places.map((place) => spline(place + 1 - k)),
    }));
  },
};
