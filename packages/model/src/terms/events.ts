import {
  type BaselineEvent,
  type Calendar,
  dayNumber,
  type ModelSpec,
  periodHolding,
  periodStart,
  type Scales,
} from "@mmm/core";
import { weekdayOf } from "./calendar.ts";
import type { BaselineTerm } from "./term.ts";

/** Periods from `start` up to but not including `end`. */
export type Run = readonly [start: number, end: number];

function startsOf(event: BaselineEvent, calendar: Calendar, { holidays = [] }: ModelSpec): readonly string[] {
  if (event.kind === "holiday") return holidays.find(({ name }) => name === event.name)?.dates ?? [];
  if (event.kind !== "peak") return [event.start];
  const [first, last] = [calendar.dates[0], calendar.dates[calendar.dates.length - 1]].map((date) =>
    Number(date.slice(0, 4)),
  );
  return Array.from({ length: last - first + 3 }, (_, i) => `${first - 1 + i}-${event.day}`);
}

/** The periods of a calendar in which an event holds, ascending and apart. */
export function runsOf(event: BaselineEvent, calendar: Calendar, spec: ModelSpec): Run[] {
  const length = event.kind === "step" ? Infinity : event.kind === "holiday" ? 1 : event.periods;
  const runs: [number, number][] = [];
  for (const date of startsOf(event, calendar, spec)) {
    const wait =
      event.kind === "peak" && event.weekday !== undefined
        ? (event.weekday + 7 - weekdayOf(dayNumber(date))) % 7
        : 0;
    const first = periodHolding(calendar, date) + wait;
    const [start, end] = [Math.max(first, 0), Math.min(first + length, calendar.dates.length)];
    if (start >= end) continue;
    if (start <= (runs.at(-1)?.[1] ?? -1)) runs[runs.length - 1][1] = end;
    else runs.push([start, end]);
  }
  return runs;
}

export function indicator(runs: readonly Run[], periods: number, height = 1): Float64Array {
  const values = new Float64Array(periods);
  for (const [start, end] of runs) values.fill(height, start, end);
  return values;
}

function nameOf(event: Extract<BaselineEvent, { kind: "step" | "peak" }>): string {
  if (event.kind === "step") return `step ${event.start}`;
  const weekday = event.weekday === undefined ? "" : ` weekday ${event.weekday + 1}`;
  return `peak ${event.day}${weekday}${event.periods > 1 ? ` for ${event.periods}` : ""}`;
}

/** The events of one kind that the survey found. */
const found = (kind: "step" | "peak"): BaselineTerm => ({
  columns: ({ panel, spec, scales }) =>
    (scales.events ?? []).flatMap((event) =>
      event.kind === kind
        ? [{ name: nameOf(event), values: indicator(runsOf(event, panel, spec), panel.dates.length) }]
        : [],
    ),
});

export const steps = found("step");
export const peaks = found("peak");

/** The periods in any wild spell, ascending. They may lie outside the calendar's dates. */
export function wildPeriods(calendar: Calendar, { events = [] }: Scales): number[] {
  const periods = events.flatMap((event) =>
    event.kind === "wild"
      ? Array.from({ length: event.periods }, (_, i) => periodHolding(calendar, event.start) + i)
      : [],
  );
  return [...new Set(periods)].sort((a, b) => a - b);
}

/** Each wild period has a term of its own, so it says nothing of the media, whose spend was often paused. */
export const wild: BaselineTerm = {
  columns: ({ panel, scales }) =>
    wildPeriods(panel, scales).map((period) => ({
      name: `wild ${periodStart(panel, period)}`,
      values: Float64Array.from(panel.dates, (_, t) => Number(t === period)),
    })),
};

/** Most of a calendar's days do little, and a free term for each would cost a third of the weeks. */
const QUIET_HOLIDAY = 0.15;

/** The periods that hold each named day. Those that the survey did not find in the KPI get a narrow prior. */
export const holidays: BaselineTerm = {
  sd: 2,
  columns: ({ panel, spec, scales: { events } }) =>
    (spec.holidays ?? []).map(({ name }) => {
      const quiet = events?.every((event) => event.kind !== "holiday" || event.name !== name);
      const runs = runsOf({ kind: "holiday", name }, panel, spec);
      return { name, values: indicator(runs, panel.dates.length, quiet ? QUIET_HOLIDAY / 2 : 1) };
    }),
};
