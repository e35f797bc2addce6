import { type DateRange, type Panel, summarise, type YearApart, type YearOnYear } from "@mmm/core";
import { type Account, type Accounts, added, less } from "./accounts.ts";
import { beyondRounding } from "./drivers.ts";
import { addDays, calendarYears, type YearShift, yearApart } from "./spans.ts";

/** 52 weeks hold each weekday equally often, and split no week. */
const wholeWeeks: YearShift = (date, years) => addDays(date, 364 * years);

/** A range of up to a year is compared with the same dates. A longer one gives its last 52 weeks, or 12 months. */
export function lastYears(panel: Panel, range: DateRange): YearApart | undefined {
  const after = addDays(range.end, 1);
  if (calendarYears(range.start, 1) >= after) return yearApart(panel, range, calendarYears);
  const shift = panel.cadence === "monthly" && !panel.days ? calendarYears : wholeWeeks;
  return yearApart(panel, { start: shift(after, -1), end: range.end }, shift);
}

/** The change in every part of the KPI, draw by draw, and in what the model leaves unexplained. */
export function yearOnYear(panel: Panel, accounts: Accounts, { earlier, later }: YearApart): YearOnYear {
  function partsOf({ actual, drivers, channels, organic }: Account): Float64Array[] {
    const parts = [...drivers, ...[...channels, ...organic].map(({ contribution }) => contribution)];
    return [...parts, added(parts).map((fitted) => actual - fitted)];
  }
  const [before, after] = [earlier, later].map(accounts.of);
  const [from, to] = [before, after].map(partsOf);
  const steps = [
    ...accounts.drivers,
    ...panel.channels.map(({ name }) => ({ name, kind: "paid" as const })),
    ...panel.organic.map(({ name }) => ({ name, kind: "organic" as const })),
    { name: "unexplained", kind: "unexplained" as const },
  ];
  return {
    earlier: { ...earlier, actual: before.actual },
    later: { ...later, actual: after.actual },
    steps: steps.map(({ name, kind }, i) => ({
      name,
      kind,
      change: summarise(beyondRounding(less(to[i], from[i]), after.actual)),
    })),
  };
}
