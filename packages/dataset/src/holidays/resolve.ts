import { dayNumber, InputError, isoDate } from "@mmm/core";
import { isDate } from "../config/fields.ts";
import type { Config } from "../config/schema.ts";
import { LIMITS } from "../limits.ts";
import { attempt, createLog } from "../problems.ts";
import { quote } from "../wording.ts";
import { calendarOf, type Holiday, placeOfCode } from "./calendar.ts";

type Setting = Config["holidays"];
type Section = Readonly<Record<string, string | string[]>>;

/** Forecasts and plans reach past the data. */
const YEARS_AHEAD = 3;
const LONGEST = 366;

function checked(name: string, dates: string | readonly string[]): Holiday {
  const list = [dates].flat();
  const bad = list.find((date) => !isDate(date));
  if (bad === undefined && list.length > 0) return { name, dates: list };
  const given = bad === undefined ? "no date" : `the date ${quote(bad)}`;
  throw new InputError(
    `\`holidays\` gives ${quote(name)} ${given}. Give it a day of the calendar, such as 2024-01-31.`,
  );
}

function namedDates(section: Section): Holiday[] {
  if (typeof section.name !== "string")
    return Object.entries(section).map(([name, dates]) => checked(name, dates));
  const { name, date = [], dates = [], start, end, ...rest } = section;
  const [from, to] =
    start || end ? checked(name, [start ?? [], end ?? []].flat()).dates.map(dayNumber) : [0, -1];
  const length = to - from + 1;
  if (Object.keys(rest).length > 0 || !(length >= (start || end ? 1 : 0) && length <= LONGEST)) {
    throw new InputError(
      `\`holidays\` cannot read ${quote(name)}. Beside its \`name\`, give a \`date\`, a list of \`dates\`, or a \`start\` and an \`end\` within the next year.`,
    );
  }
  return [checked(name, [date, dates, Array.from({ length }, (_, day) => isoDate(from + day))].flat())];
}

/** Each entry of the setting: a calendar's code, or named dates. */
const entriesOf = (setting: Setting) =>
  [setting ?? []]
    .flat()
    .map((entry) => (typeof entry === "string" && /^\d/.test(entry) ? { Holiday: entry } : entry));

export function holidayProblems(setting: Setting): string[] {
  const log = createLog();
  const names = entriesOf(setting).map((entry) =>
    attempt(log, () =>
      typeof entry === "string" ? placeOfCode(entry) && [entry] : namedDates(entry).map(({ name }) => name),
    ),
  );
  if (new Set(names.flat()).size > LIMITS.controls)
    log.problems.add(
      `\`holidays\` has more than ${LIMITS.controls} names, which is the limit. Give like days one name.`,
    );
  return [...log.problems];
}

/** The holidays for data on these dates, in order of their first days. Two names for the same days become one. */
export function resolveHolidays(setting: Setting, dates: readonly string[]): Holiday[] {
  // The last period may run into the next year.
  const [first, last] = [dates[0], isoDate(dayNumber(dates[dates.length - 1]) + 42)].map((date) =>
    Number(date.slice(0, 4)),
  );
  const years = Array.from({ length: last + YEARS_AHEAD - first + 1 }, (_, i) => first + i);
  const byName = new Map<string, string[]>();
  for (const entry of new Set(entriesOf(setting))) {
    for (const { name, dates } of typeof entry === "string" ? calendarOf(entry, years) : namedDates(entry))
      byName.set(name, (byName.get(name) ?? []).concat(dates));
  }
  const byDates = new Map<string, Holiday>();
  for (const [name, days] of byName) {
    const holiday = { name, dates: [...new Set(days)].sort() };
    if (!byDates.has(holiday.dates.join())) byDates.set(holiday.dates.join(), holiday);
  }
  return [...byDates].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, holiday]) => holiday);
}
