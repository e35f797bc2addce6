import { addPeriods } from "@mmm/core";
import { createRandom } from "@mmm/numerics";

const dates = Array.from({ length: 28 }, (_, t) => addPeriods("2024-01-01", "weekly", t));

export const design = { test: ["r0"], start: dates[24], end: "2024-07-14" };

/** Regions r0, r1, … with 1% noise. r0 spends `multiple` times its usual 100 in the last four weeks, at a return of 3. */
export function experiment({ regions = 12, multiple = 0, change = (kpi, _region, _t) => kpi } = {}) {
  const random = createRandom(1);
  const cells = Array.from({ length: regions }, (_, g) => dates.map((_, t) => [g, t])).flat();
  const spend = cells.map(([g, t]) => (g === 0 && t >= 24 ? 100 * multiple : 100));
  const kpi = cells.map(([g, t], i) => change(1000 + 10 * random.normal() + 3 * spend[i], g, t));
  const geos = Array.from({ length: regions }, (_, g) => `r${g}`);
  return { dates, cadence: "weekly", geos, kpi, channels: [{ name: "tv", spend }] };
}
