import { monthOf } from "./month-names.ts";

export const ORDERS = ["dmy", "mdy", "ymd"] as const;
export type DateOrder = (typeof ORDERS)[number];

/** The day number that a text means under each order of day, month and year: NaN where it is no date. */
export type DateReadings = Readonly<Record<DateOrder, number>>;

const MS_PER_DAY = 86_400_000;
const [FIRST_YEAR, LAST_YEAR] = [1900, 2199];
/** Excel's serial of 1970-01-01. */
export const SERIAL_EPOCH = 25_569;
/** The serials that are taken for dates: 1954 to 2119. */
export const [FIRST_SERIAL, LAST_SERIAL] = [20_000, 80_000];

const TIME =
  /(?:t|,? (?:at )?)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)? ?(?:z|[a-z]{3,4})? ?(?:[+-]\d\d?(?::?\d\d)?)?$/;
const WEEKDAY = /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?|w\/c|week of) /;

function dayOf(yearText: string, month: number, day: number): number {
  if (yearText.length !== 2 && yearText.length !== 4) return Number.NaN;
  // Two digits mean 1969 to 2068, as in POSIX.
  const year = Number(yearText) + (yearText.length === 4 ? 0 : Number(yearText) < 69 ? 2000 : 1900);
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists =
    year >= FIRST_YEAR && year <= LAST_YEAR && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.getTime() / MS_PER_DAY : Number.NaN;
}

/** ISO 8601: week 1 holds 4 January, weeks start on Monday, and a week belongs to the year of its Thursday. */
export function dayOfWeek(year: string, week: number, weekday: number): number {
  const fourth = dayOf(year, 1, 4);
  const monday = fourth - ((((fourth + 3) % 7) + 7) % 7) + 7 * (week - 1);
  return week >= 1 && monday + 3 <= dayOf(year, 12, 31) ? monday + weekday - 1 : Number.NaN;
}

export const certain = (day: number): DateReadings => ({ dmy: day, mdy: day, ymd: day });

function withMonthName(parts: readonly string[], at: number): DateReadings | undefined {
  const month = monthOf(parts[at]);
  const [a, b] = parts.filter((_, i) => i !== at);
  if (month === undefined) return undefined;
  if (b === undefined) return certain(dayOf(a, month, 1));
  if (a.length === 4) return certain(dayOf(a, month, Number(b)));
  return certain(dayOf(b, month, Number(a)));
}

function readings(text: string): DateReadings | undefined {
  const compact = /^(\d{4})(\d\d)(\d\d)?(?:\.0|t\d{4,6}z?)?$/.exec(text);
  if (compact) return certain(dayOf(compact[1], Number(compact[2]), Number(compact[3] ?? 1)));
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    const serial = Number(text.slice(0, 5));
    return serial >= FIRST_SERIAL && serial <= LAST_SERIAL ? certain(serial - SERIAL_EPOCH) : undefined;
  }
  const week = /^(\d{4})[- ]?w(\d\d?)(?:-?([1-7]))?$/.exec(text);
  if (week) return certain(dayOfWeek(week[1], Number(week[2]), Number(week[3] ?? 1)));

  const parts = text
    .replace(/(?<=\d)(?:st|nd|rd|th|er)\b|\b(?:of|de)\b|[日일]$/g, "")
    .replace(/(?<=\d)(?=[a-z]{3})|(?<=[a-z])(?=\d)/g, " ")
    .split(/[-/., 年月년월]+/)
    .filter((part) => part !== "");
  if (
    parts.length < 2 ||
    parts.length > 3 ||
    parts.some((part) => /^\d{3}$/.test(part)) ||
    /^[-.,]/.test(text)
  )
    return undefined;
  const name = parts.findIndex((part) => !/^\d{1,4}$/.test(part));
  if (name >= 0) return withMonthName(parts, name);
  const [a, b, c] = parts;
  if (c === undefined) {
    if (a.length === 4 && b.length <= 2) return certain(dayOf(a, Number(b), 1));
    return b.length === 4 && a.length <= 2 ? certain(dayOf(b, Number(a), 1)) : undefined;
  }
  if (a.length === 4) return certain(dayOf(a, Number(b), Number(c)));
  return {
    dmy: dayOf(c, Number(b), Number(a)),
    mdy: dayOf(c, Number(a), Number(b)),
    ymd: dayOf(a, Number(b), Number(c)),
  };
}

/**
 * Reads ISO dates, months and weeks, `31/01/2024`, `1/31/24`, `31 Jan 2024`, `20240131` and Excel serials. A time is
 * dropped, zone and all: the date is the one that is written.
 */
export function parseDate(cell: string | number): DateReadings | undefined {
  const text = String(cell);
  const iso = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text);
  const day = iso ? dayOf(iso[1], Number(iso[2]), Number(iso[3])) : Number.NaN;
  if (!Number.isNaN(day)) return certain(day);
  if (text.length > 60 || !/\d\d/.test(text)) return undefined;
  const found = readings(
    text.toLowerCase().replace(/\s+/g, " ").replace(/^'/, "").replace(WEEKDAY, "").replace(TIME, ""),
  );
  return found && ORDERS.some((order) => !Number.isNaN(found[order])) ? found : undefined;
}

/** The order that a setting such as `DD/MM/YYYY`, `%m/%d/%y` or `dmy` states. */
export function orderOf(dateFormat: string): DateOrder | undefined {
  const letters = [...new Set(dateFormat.toLowerCase().replaceAll("%b", "m").match(/[dmy]/g))].join("");
  return ORDERS.find((order) => order === letters);
}
