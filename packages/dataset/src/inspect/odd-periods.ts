import { type Panel, percent, periodsPerYear, quantile } from "@mmm/core";
import { inWords, quote } from "../wording.ts";
import type { Finding } from "./finding.ts";

/** A fall must be this many standard deviations of the usual change, so that noise seldom passes for one. */
const DEVIATIONS = 4;
/**
 * The share of the usual level under which a period may be partial, a run is an outage, and an outage goes on. One
 * region's must be deeper, since many regions give many chances.
 */
const BELOW = { partial: 0.88, outage: 0.7, regional: 0.4, ongoing: 0.8 };
const NEIGHBOURS = 5;
/** The standard deviation of a normal variable, over its median distance from 0. */
const SD_PER_MEDIAN = 1.4826;

const median = (values: readonly number[]) => quantile(Float64Array.from(values).sort(), 0.5);

/** A KPI over time. `step` is the distance to the nearest period of the same kind: a week, in daily data. */
function seriesOf(values: readonly number[], step: number) {
  let noise: number | undefined;
  const changes = () => values.slice(step).map((value, t) => Math.abs(Math.log(value / values[t])) || 0);
  return {
    values,
    step,
    /** The usual level at `t`, from the periods on one side of `from`. NaN if there are too few. */
    level(t: number, direction: number, from = t): number {
      const first = t + direction * step * (Math.floor(Math.abs(t - from) / step) + 1);
      const near = Array.from({ length: NEIGHBOURS }, (_, i) => values[first + direction * step * i]).filter(
        (value) => value !== undefined,
      );
      return near.length < 3 ? Number.NaN : median(near);
    },
    isFall(ratio: number, below: number): boolean {
      if (!(ratio < below)) return false;
      noise ??= SD_PER_MEDIAN * median(changes());
      return -Math.log(ratio) > DEVIATIONS * noise * Math.SQRT1_2;
    },
  };
}
type Series = ReturnType<typeof seriesOf>;

/** The runs of periods that are far below those before them and those after them. `below` is how far. */
function outagesOf(
  { values, step, level, isFall }: Series,
  year: number,
  below: number,
): [first: number, last: number][] {
  const runs: [number, number][] = [];
  for (let first = step; first < values.length; first++) {
    if (values[first] >= BELOW.ongoing * values[first - step]) continue;
    let end = first;
    const usual: number[] = [];
    const usualAt = (t: number) => (usual[(t - first) % step] ??= level(t, -1, first));
    while (end - first <= year / 4 && values[end] < BELOW.ongoing * usualAt(end)) end++;
    if (end - first < (step > 1 ? 3 : 2) || end - first > year / 4) continue;
    const run = values.slice(first, end);
    const [before, after] = [
      run.map((value, i) => value / usualAt(first + i)),
      run.map((value, i) => value / level(first + i, 1, end - 1)),
    ].map(median);
    if (!isFall(before, below) || after >= below) continue;
    runs.push([first, end - 1]);
    first = end;
  }
  // One that comes back each year is a season.
  return runs.filter(
    ([first]) => !runs.some(([other]) => Math.abs(Math.abs(other - first) - year) <= year / 26),
  );
}

function partialPeriods({ dates }: Panel, { values, level, isFall }: Series): Finding[] {
  const edges = [
    ["first", 0, 1, "start"],
    ["last", dates.length - 1, -1, "end"],
  ] as const;
  return edges.flatMap(([which, t, direction, key]): Finding[] => {
    // The next period counts too, so that a steep rise or fall is not taken for a cut.
    const ratio = values[t] / Math.min(level(t, direction), values[t + direction]);
    if (ratio === 0 || !isFall(ratio, BELOW.partial)) return [];
    const message = `The ${which} period, ${dates[t]}, has ${percent(values[t] / level(t, direction))} of the KPI of those near it. If the export holds only part of it, set \`${key}: ${dates[t + direction]}\`.`;
    return [{ kind: "partial-period", names: [], message }];
  });
}

/** Every third month a quarter larger than its neighbours is what 4-4-5 periods look like under months' names. */
function unevenMonths({ cadence, days }: Panel, { values }: Series): Finding[] {
  if (cadence !== "monthly" || days) return [];
  const isLong = [0, 1, 2].some((phase) => {
    const ratios = values
      .map((value, t) => (2 * value) / (values[t - 1] + values[t + 1]))
      .filter((ratio, t) => t % 3 === phase && !Number.isNaN(ratio));
    return (
      ratios.length >= 4 &&
      Math.abs(median(ratios) - 1.25) < 0.1 &&
      ratios.filter((ratio) => ratio > 1.1).length >= 0.75 * ratios.length
    );
  });
  const message =
    "Every third month's KPI is about a quarter higher. If these are periods 4 or 5 weeks long, date each by its real first day, so that the model can allow for their lengths.";
  return isLong ? [{ kind: "uneven-months", names: [], message }] : [];
}

/** Periods whose KPI is not a whole period's trade. Ratios mean nothing for a KPI that can be negative. */
export function findOddPeriods(panel: Panel): Finding[] {
  const { dates, geos, kpi, days } = panel;
  if (kpi.some((value) => value < 0)) return [];
  const over = (regions: readonly number[]) =>
    seriesOf(
      dates.map(
        (_, t) => regions.reduce((total, g) => total + kpi[g * dates.length + t], 0) / (days?.[t] ?? 1),
      ),
      panel.cadence === "daily" ? 7 : 1,
    );
  const spans = (series: Series, below: number, where = "") =>
    outagesOf(series, periodsPerYear(panel), below).map(
      ([first, last]) => `from ${dates[first]} to ${dates[last]}${where}`,
    );
  const whole = over([...geos.keys()]);
  const everywhere = spans(whole, BELOW.outage);
  const outages =
    everywhere.length > 0 || geos.length === 1
      ? everywhere
      : geos.flatMap((geo, g) => spans(over([g]), BELOW.regional, ` in ${quote(geo)}`));
  const message = `The KPI is far below its usual level ${inWords(outages, 3)}. If that was an outage or a stock-out, add a control that marks those periods, or a channel that paused with it may take the blame.`;
  return [
    ...partialPeriods(panel, whole),
    ...(outages.length > 0 ? [{ kind: "outage", names: [], message } as const] : []),
    ...unevenMonths(panel, whole),
  ];
}
