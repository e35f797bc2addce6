// The columns that the robust model adds to the baseline.
import type { BaselineEvent } from "@mmm/core";
import { addDays, dayOf, periodStart } from "../calendar.ts";
import { times } from "../sampler/targets.ts";
import { CONSTANTS } from "./constants.ts";
import { type Data, has, type Model } from "./types.ts";

/** 0 for Monday. */
const weekdayOf = (date: string) => (new Date(date).getUTCDay() + 6) % 7;

function lengthOf({ dates, cadence, days }: Data, t: number): number {
  return days?.[t] ?? dayOf(periodStart(dates[t], cadence, 1)) - dayOf(dates[t]);
}

/** 1 in the `count` periods from the one that holds any of the dates. None lies just before the data. */
function indicator(data: Data, dates: readonly string[], count: number): number[] {
  const holds = (start: string, t: number) =>
    dates.some((date) => date >= start && dayOf(date) < dayOf(start) + lengthOf(data, t));
  const firsts = data.dates.flatMap((start, t) => (holds(start, t) ? [t] : []));
  return data.dates.map((_, t) => Number(firsts.some((first) => t >= first && t < first + count)));
}

/** 1 in the periods in which an event holds. */
export function periodsOf({ data, spec }: Model, event: BaselineEvent): number[] {
  if (event.kind === "holiday")
    return indicator(data, spec.holidays?.find(({ name }) => name === event.name)?.dates ?? [], 1);
  if (event.kind !== "peak")
    return indicator(data, [event.start], event.kind === "step" ? Infinity : event.periods);
  const dates = [...new Set(data.dates.map((date) => `${date.slice(0, 4)}-${event.day}`))];
  const { weekday } = event;
  const wait = (date: string) => (weekday === undefined ? 0 : (weekday + 7 - weekdayOf(date)) % 7);
  return indicator(
    data,
    dates.map((date) => addDays(date, wait(date))),
    event.periods,
  );
}

const ofKind = (model: Model, kind: BaselineEvent["kind"]) =>
  (model.survey?.events ?? []).filter((event) => event.kind === kind).map((event) => periodsOf(model, event));

export function wildPeriods(model: Model): number[] {
  const spells = ofKind(model, "wild");
  return model.data.dates.flatMap((_, t) => (spells.some((spell) => spell[t]) ? [t] : []));
}

function calendarColumns(data: Data): number[][] {
  if (data.cadence === "daily")
    return times(7, (day) => data.dates.map((date) => Number(weekdayOf(date) === day) - 1 / 7));
  if (data.cadence === "weekly" || data.days) return [];
  return [data.dates.map((_, t) => (lengthOf(data, t) - 365.25 / 12) / 3)];
}

/** One value a period. Every coefficient is Normal(0, 5), so a column is multiplied by its own prior sd over 5. */
export function addedTerms(model: Model): number[][] {
  const { data, spec, survey } = model;
  const withSd = (sd: number) => (column: number[]) => column.map((value) => (value * sd) / 5);
  const holidays = (spec.holidays ?? []).map(({ name }) => {
    const found = survey?.events?.some((event) => event.kind === "holiday" && event.name === name);
    const sd = has(spec, "events") && !found ? CONSTANTS.quietHolidaySd : CONSTANTS.holidaySd;
    return withSd(sd)(periodsOf(model, { kind: "holiday", name }));
  });
  const wild = wildPeriods(model).map((period) => data.dates.map((_, t) => Number(t === period)));
  return [
    ...(has(spec, "calendar") ? calendarColumns(data).map(withSd(CONSTANTS.calendarSd)) : []),
    ...holidays,
    ...[...ofKind(model, "peak"), ...ofKind(model, "step"), ...wild].map(withSd(CONSTANTS.eventSd)),
  ];
}
