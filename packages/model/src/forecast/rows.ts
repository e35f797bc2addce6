// A panel's periods, cut and put together.
import { dayNumber, type Panel } from "@mmm/core";
import { dateOf } from "../calendar.ts";

/** The same holder, with each of its columns changed. */
function withColumns<T extends object>(holder: T, change: (column: Float64Array) => Float64Array): T {
  const entries = Object.entries(holder).map(([key, value]) => [
    key,
    value instanceof Float64Array ? change(value) : value,
  ]);
  return Object.fromEntries(entries) as T;
}

/** A column of `count` periods, each of which repeats the period that `source` gives. */
export function repeated(
  column: Float64Array,
  periods: number,
  count: number,
  source: (t: number) => number,
): Float64Array {
  return new Float64Array((column.length / periods) * count).map(
    (_, row) => column[Math.floor(row / count) * periods + source(row % count)],
  );
}

/** The periods from `first` up to `end`, which may lie past the data. Each repeats the period that `source` gives. */
export function periodsOf(
  panel: Panel,
  first: number,
  end: number,
  source: (period: number) => number,
): Panel {
  const { history, days, ...rest } = panel;
  const change = (column: Float64Array) =>
    repeated(column, panel.dates.length, end - first, (t) => source(first + t));
  const dates = Array.from({ length: end - first }, (_, t) => dateOf(panel, first + t));
  return {
    ...withColumns(rest, change),
    dates,
    ...(days && { days: dates.map((date, t) => dayNumber(dateOf(panel, first + t + 1)) - dayNumber(date)) }),
    ...(history && first === 0 && { history }),
    channels: panel.channels.map((own) => withColumns(own, change)),
    organic: panel.organic.map((own) => withColumns(own, change)),
    controls: panel.controls.map((own) => withColumns(own, change)),
  };
}

/** A copy of the periods from `first` up to but not including `end`. */
export function slicePanel(panel: Panel, first: number, end: number): Panel {
  return periodsOf(panel, first, end, (period) => period);
}

/** Each period's total over the regions. */
export function byPeriod(column: Float64Array, periods: number): Float64Array {
  const totals = new Float64Array(periods);
  for (let row = 0; row < column.length; row++) totals[row % periods] += column[row];
  return totals;
}

/** The whole market's KPI in each period, in money. */
export const observedKpi = ({ kpi, kpiValue, dates }: Panel): Float64Array =>
  byPeriod(
    kpi.map((units, row) => units * kpiValue[row]),
    dates.length,
  );
