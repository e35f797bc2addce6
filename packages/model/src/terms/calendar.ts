import { DAYS_PER_YEAR, dayNumber, hasPart, periodStart } from "@mmm/core";
import type { BaselineTerm } from "./term.ts";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** 0 for Monday. */
export const weekdayOf = (day: number) => (((day + 3) % 7) + 7) % 7;

/** In daily data, each weekday against the week's mean. In calendar months, the month's length. */
export const calendar: BaselineTerm = {
  sd: 1,
  columns({ panel, spec }) {
    if (!hasPart(spec, "calendar")) return [];
    const days = Float64Array.from(panel.dates, dayNumber);
    if (panel.cadence === "daily")
      return WEEKDAYS.map((name, weekday) => ({
        name,
        values: days.map((day) => Number(weekdayOf(day) === weekday) - 1 / 7),
      }));
    if (panel.cadence === "weekly" || panel.days) return [];
    // A day more or less is a thirtieth of a KPI that is seldom over ten sds.
    const extra = days.map((day, t) => dayNumber(periodStart(panel, t + 1)) - day - DAYS_PER_YEAR / 12);
    return [{ name: "days in month", values: extra.map((count) => count / 3) }];
  },
};
