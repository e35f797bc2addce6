import type { Cell } from "../table/table.ts";
import { certain, type DateReadings, dayOfWeek, ORDERS, parseDate } from "./date.ts";

export type DateMarks = "start" | "end";

/** A period's date, and which end of the period that is, where its label says. */
export interface PeriodReadings extends DateReadings {
  readonly marks?: DateMarks;
  readonly isWeekNumber?: boolean;
}

/** `1 w/e`, `4 Weeks Ending`, `Week of`. The count is the period's length, which the dates give too. */
const LEAD = String.raw`^(?:latest )?(?:\d\d? ?)?`;
const ENDING = new RegExp(
  String.raw`${LEAD}(?:w[/.]?e\.?|(?:w(?:ee)?ks?|month|period)\.? end(?:ing|ed)?(?: on)?)[ :-]+`,
);
const STARTING = new RegExp(
  String.raw`${LEAD}(?:w[/.]?[bcs]\.?|(?:w(?:ee)?ks?|month|period)\.? (?:of|beginning|commencing|starting))[ :-]+`,
);
const WEEK = String.raw`(?:w|wk|week|cw|kw)[ .-]?(?<week>\d\d?)`;
const NAMED_WEEKS = [String.raw`(?<year>\d{4})[-/ _,]*${WEEK}`, String.raw`${WEEK}[-/ _,.]+(?<year>\d{4})`];
const BARE_WEEKS = [
  String.raw`(?<year>\d{4})(?:[-/ _.|]|(?=\d\d))(?<week>\d\d?)(?:\.0)?`,
  String.raw`(?<week>\d\d?)[-/.](?<year>\d{4})`,
];
const [NAMED, BARE] = [NAMED_WEEKS, BARE_WEEKS].map((forms) => forms.map((form) => new RegExp(`^${form}$`)));
/** Six weeks, the longest that a retail calendar's period can be. */
const LONGEST = 42;

const textOf = (cell: Cell) => String(cell).toLowerCase().replace(/\s+/g, " ");

function weekIn(text: string, forms: readonly RegExp[]): PeriodReadings | undefined {
  const { year, week } = forms.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  if (!(Number(year) >= 1900 && Number(year) < 2200 && Number(week) <= 54)) return undefined;
  return { ...certain(dayOfWeek(year, Number(week), 1)), marks: "start", isWeekNumber: true };
}

/** `202305` or `2023-05` as an ISO week. Only the rest of the column can tell that it is no month. */
export const parseBareWeek = (cell: Cell): PeriodReadings | undefined => weekIn(textOf(cell), BARE);

/** The ways to write out both ends of a range, where one leaves the year or the month to the other. */
function* spelledOut(from: string, to: string): Generator<[string, string]> {
  const [, head, year] = /^(.*?)[-/., ]+(\d{4}|\d\d)$/.exec(to) ?? [];
  if (/\d{4}|\d\D+\d+\D+\d/.test(from)) yield [from, to];
  else if (year) {
    const month = /^\d\d?$/.test(head) ? from.replace(/\d+/, "") : "";
    const start = /^\d\d?\.?$/.test(from) ? head.replace(/^\d+/, from) : from;
    for (const each of [year, String(Number(year) - 1).padStart(2, "0")])
      yield [`${start} ${each}`, month + to];
  }
}

/** The first day of a range, under each order of day and month that makes the range a period. */
function rangeIn(text: string): PeriodReadings | undefined {
  for (const { index, 0: dash } of text.matchAll(/ ?(?:[-–—~/]|\b(?:to|bis|through)\b) ?/g)) {
    for (const ends of spelledOut(text.slice(0, index), text.slice(index + dash.length))) {
      const [from, to] = ends.map(parseDate);
      if (!from || !to) continue;
      const [dmy, mdy, ymd] = ORDERS.map((order) =>
        to[order] >= from[order] && to[order] - from[order] < LONGEST ? from[order] : Number.NaN,
      );
      if ([dmy, mdy, ymd].some(Number.isFinite)) return { dmy, mdy, ymd, marks: "start" };
    }
  }
  return undefined;
}

/** Reads a date, or a period's label: `1 w/e 01/07/23`, `Week 5 2024`, `Jan 2 – 8, 2023`, `2023-01-02 to 2023-01-08`. */
export function parsePeriod(cell: Cell): PeriodReadings | undefined {
  if (typeof cell === "number" || cell.length > 80 || /^(\d{4}-\d\d-\d\d|[\d.,]*|\D*)$/.test(cell))
    return parseDate(cell);
  const text = textOf(cell);
  for (const [marks, prefix] of [
    ["end", ENDING],
    ["start", STARTING],
  ] as const) {
    const date = prefix.test(text) && parsePeriod(text.replace(prefix, ""));
    if (date) return { marks, ...date };
  }
  return weekIn(text, NAMED) ?? parseDate(cell) ?? rangeIn(text);
}

/** Whether a column's name says that its dates end their periods, as `Week Ending`, `period_end` and `W/E` do. */
export const namesEnd = (name: string): boolean =>
  /(^|[^a-z])((week|month|period)?end(ing|ed|s)?|w\/e|we|eo[wmp]|wochenende|monatsende)([^a-z]|$)/.test(
    name.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase(),
  );
