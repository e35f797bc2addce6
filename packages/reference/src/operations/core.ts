import {
  type Audit,
  addPeriods,
  type Calendar,
  type Decision,
  decide,
  type Grounds,
  grouped,
  listed,
  marginalAt,
  nearest,
  nearMiss,
  percent,
  periodHolding,
  periodStart,
  periodsPerYear,
  plural,
  responseAt,
  type Summary,
  summarise,
} from "@mmm/core";
import type { Operations } from "./operation.ts";

export const operations = {
  /** The first days of some periods, the periods that hold some dates, and those dates some periods later. */
  "core.calendar": ({
    calendar,
    periods,
    dates,
  }: {
    readonly calendar: Calendar;
    readonly periods: readonly number[];
    readonly dates: readonly string[];
  }): { starts: string[]; holding: number[]; later: string[]; perYear: number } => ({
    starts: periods.map((t) => periodStart(calendar, t)),
    holding: dates.map((date) => periodHolding(calendar, date)),
    later: dates.map((date, i) => addPeriods(date, calendar.cadence, periods[i])),
    perYear: periodsPerYear(calendar),
  }),

  /** One draw of a tabulated response curve, and its slope, at each of some spends. */
  "core.curve": (
    input: Readonly<Record<"knots" | "values" | "slopes" | "spends", readonly number[]>> & {
      readonly draw: number;
    },
  ): number[][] => {
    const [knots, values, slopes] = [input.knots, input.values, input.slopes].map(
      (own) => new Float64Array(own),
    );
    return input.spends.map((spend) =>
      [responseAt, marginalAt].map((at) => at({ knots, values, slopes }, input.draw, spend)),
    );
  },

  /** The verdict on those fields of an analysis, and of any audit, that its rules read. */
  "core.decide": ({ analysis, audit }: { readonly analysis: object; readonly audit?: object }): Decision =>
    decide(analysis as Grounds, audit as Audit | undefined),

  /** Some draws in five numbers. */
  "core.summary": ({ draws }: { readonly draws: readonly number[] }): Summary => summarise(draws),

  /** An amount, a share, a count of weeks and a list, as sentences give them. */
  "core.words": (
    input: Readonly<Record<"amount" | "decimals" | "share" | "count" | "most", number>> & {
      readonly items: readonly string[];
    },
  ): string[] => [
    grouped(input.amount, input.decimals),
    percent(input.share),
    plural(input.count, "week"),
    listed(input.items, input.most),
  ],

  /** The two known names that are most like one that was typed, and the one that it is a slip for, if any. */
  "core.nearest": ({
    name,
    known,
  }: {
    readonly name: string;
    readonly known: readonly string[];
  }): { nearest: string[]; slip?: string } => ({
    nearest: nearest(name, known, 2),
    slip: nearMiss(name, known),
  }),
} satisfies Operations;
