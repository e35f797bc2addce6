import {
  addPeriods,
  type BaselineEvent,
  type Cadence,
  type ModelSpec,
  type Panel,
  periodsPerYear,
} from "@mmm/core";
import { type Run, runsOf } from "../terms/events.ts";

/** An event that the baseline may have. */
export interface Candidate {
  readonly event: BaselineEvent;
  /** Where it shows as a constant shift. */
  readonly runs: readonly Run[];
  /** The runs of each column that it would add to the model. */
  readonly columns?: readonly (readonly Run[])[];
  /** The rise in log likelihood that it must bring: about the log of the odds against it. */
  readonly cost: number;
}

/** How many periods a wild spell or a peak may last. Longer ones are made of several, or of two steps. */
const LENGTHS: Record<Cadence, readonly number[]> = {
  daily: [1, 2, 3, 4, 5, 7, 10, 14, 21, 28],
  weekly: [1, 2, 3, 4, 5, 6, 8],
  monthly: [1, 2],
};
const LONGEST_PEAK = 5;
/** A step needs this many periods on each side. */
const SHORTEST_SIDE = 3;

/** Peaks on each date of the year, and in daily data on the first of each weekday from a date, as Black Friday is. */
function peaksOf(panel: Panel, spec: ModelSpec): Candidate[] {
  const weekdays = panel.cadence === "daily" ? [undefined, 0, 1, 2, 3, 4, 5, 6] : [undefined];
  const alike = new Map<string, BaselineEvent[]>();
  for (const weekday of weekdays) {
    for (let day = 0; day < 365; day++) {
      const event = {
        kind: "peak",
        day: addPeriods("2023-01-01", "daily", day).slice(5),
        periods: 1,
        ...(weekday !== undefined && { weekday }),
      } as const;
      const runs = runsOf(event, panel, spec);
      if (runs.length > 1) alike.set(runs.join(), [...(alike.get(runs.join()) ?? []), event]);
    }
  }
  // Of the rules that name the same periods of the data, the middle one is the least wrong about other years.
  return [...alike.values()].flatMap((events) => {
    const dated = events.filter((event) => !("weekday" in event));
    const rules = dated.length > 0 ? dated : events;
    return LENGTHS[panel.cadence]
      .filter((periods) => periods <= LONGEST_PEAK)
      .map((periods) => {
        const event = { ...rules[rules.length >> 1], periods };
        return {
          event,
          runs: runsOf(event, panel, spec),
          cost: Math.log(periodsPerYear(panel)) + 2.5 + periods,
        };
      });
  });
}

/** A spell seldom starts and ends with a period, so one of several periods also takes in its two neighbours. */
function wildSpell(dates: readonly string[], t: number, length: number): Candidate {
  const margin = Number(length > 1);
  const first = Math.max(t - margin, 0);
  const periods = Math.min(t + length + margin, dates.length) - first;
  return {
    event: { kind: "wild", start: dates[first], periods },
    runs: [[t, t + length]],
    get columns() {
      return Array.from({ length: periods }, (_, i) => [[first + i, first + i + 1] as const]);
    },
    // Each of its periods is lost to the fit, so each must stand out: by two sds on average.
    cost: Math.log(dates.length) + 1 + 2 * length,
  };
}

export function candidatesOf(panel: Panel, spec: ModelSpec): Candidate[] {
  const { dates, cadence } = panel;
  const count = dates.length;
  const dated = dates.flatMap((start, t): Candidate[] => [
    ...LENGTHS[cadence]
      .filter((periods) => t + periods <= count)
      .map((periods) => wildSpell(dates, t, periods)),
    ...(Math.min(t, count - t) >= SHORTEST_SIDE
      ? [{ event: { kind: "step", start } as const, runs: [[t, count] as const], cost: Math.log(count) + 3 }]
      : []),
  ]);
  const named = (spec.holidays ?? []).map(({ name }) => {
    const event = { kind: "holiday", name } as const;
    return { event, runs: runsOf(event, panel, spec), cost: 2 };
  });
  return [...named.filter(({ runs }) => runs.length > 0), ...peaksOf(panel, spec), ...dated];
}
