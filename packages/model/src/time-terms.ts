import { DAYS_PER_YEAR, dayNumber, type ModelSpec } from "@mmm/core";
import { BASELINE_SD, KNOT_SD } from "./priors.ts";
import { standardised } from "./series.ts";

/** The uniform cubic B-spline, at a distance from its centre in knots. */
function spline(distance: number): number {
  const d = Math.abs(distance);
  return d < 1 ? 2 / 3 - d * d * (1 - d / 2) : Math.max(2 - d, 0) ** 3 / 6;
}

/** The baseline's terms that depend on the date alone: the trend, the seasons and any knots. */
export function timeTerms(
  dates: readonly string[],
  spec: ModelSpec,
): { name: string; values: Float64Array }[] {
  const days = Float64Array.from(dates, (date) => dayNumber(date) - dayNumber(dates[0]));
  const terms = [{ name: "trend", values: standardised(days) }];
  for (let k = 1; k <= spec.seasonality; k++) {
    const angles = days.map((day) => (2 * Math.PI * k * day) / DAYS_PER_YEAR);
    terms.push(
      { name: `sin${k}`, values: angles.map(Math.sin) },
      { name: `cos${k}`, values: angles.map(Math.cos) },
    );
  }
  if (spec.knotEvery !== undefined) {
    const spans = Math.max(1, Math.round((dates.length - 1) / spec.knotEvery));
    for (let knot = -1; knot <= spans + 1; knot++) {
      // Every coefficient has the same prior, so a knot gets its narrower one from the scale of its column.
      const values = days.map(
        (_, t) => (KNOT_SD / BASELINE_SD) * spline((t * spans) / (dates.length - 1) - knot),
      );
      terms.push({ name: `knot${knot + 2}`, values });
    }
  }
  return terms;
}
