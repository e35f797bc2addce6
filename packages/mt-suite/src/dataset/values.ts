import { anchor, identical, isTrue, listOf, property, refusal, seeds, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays } from "../calendar.ts";
import {
  DATE_SPELLINGS,
  type DateSpelling,
  isoWeek,
  NUMBER_SPELLINGS,
  type NumberSpelling,
} from "./spellings.ts";
import { datesOf } from "./truth.ts";

export const numberSpellings = anchor({
  id: "dataset.number-spellings",
  claim: "A column of amounts gives the same doubles however it is grouped, signed or marked as money.",
  conditions: "One cell has a fraction of two digits, which shows the decimal mark.",
  basis: "theorem",
  mustSucceed: true,
  operation: "dataset.numbers",
  source: fc.record({
    values: listOf(
      fc.oneof(
        fc.integer({ min: -9_999, max: 999_999 }),
        fc.integer({ min: -1e9, max: 1e9 }).map((cents) => cents / 100),
      ),
      1,
      6,
    ).map((values) => [...values, 0.25]),
    spelling: fc.constantFrom(...(Object.keys(NUMBER_SPELLINGS) as NumberSpelling[])),
  }),
  input: ({ values, spelling }) => ({ cells: values.map(String).map(NUMBER_SPELLINGS[spelling]) }),
  expect: (numbers: number[], { values }) => identical(numbers, values),
});

export const ambiguousNumbers = property({
  id: "dataset.ambiguous-numbers",
  claim:
    "Numbers that read either way are refused with the setting that settles it, and then follow that setting.",
  basis: "theorem",
  operations: ["dataset.numbers"],
  source: fc.record({
    values: listOf(fc.integer({ min: 1000, max: 999_999 }), 1, 5),
    mark: fc.constantFrom(".", ","),
  }),
  async check({ values, mark }, { call, attempt }) {
    const cells = values.map((value) => String(value).replace(/\d{3}$/, `${mark}$&`));
    const { refused = "" } = await attempt("dataset.numbers", { cells });
    return [
      isTrue(refused.includes("decimal"), "the refusal names `decimal`", refused),
      identical(await call("dataset.numbers", { cells, decimal: mark === "." ? "," : "." }), values),
      // Division rounds correctly, as reading a decimal does, so the two agree exactly.
      identical(
        await call("dataset.numbers", { cells, decimal: mark }),
        values.map((value) => value / 1000),
      ),
    ];
  },
});

export const dateSpellings = property({
  id: "dataset.date-spellings",
  claim:
    "A series of dates is read rightly in every spelling and order. Only one that reads both ways needs `dateFormat`.",
  basis: "theorem",
  mustSucceed: true,
  operations: ["dataset.dates"],
  source: fc.record({
    seed: seeds(),
    cadence: fc.constantFrom("weekly", "daily", "monthly"),
    periods: fc.integer({ min: 3, max: 16 }),
    spelling: fc.constantFrom(...(Object.keys(DATE_SPELLINGS) as DateSpelling[])),
  }),
  async check(recipe, { call, attempt }) {
    const dates = shuffled(datesOf(recipe), recipe.seed);
    const { write, dateFormat } = { dateFormat: undefined, ...DATE_SPELLINGS[recipe.spelling] };
    const cells = dates.map(write);
    const { output, refused } = await attempt("dataset.dates", { cells });
    if (refused === undefined) return identical(output, dates);
    return [
      isTrue(
        dateFormat !== undefined && recipe.periods <= 12,
        "only a short series of numeric dates is in doubt",
        refused,
      ),
      isTrue(refused.includes("dateFormat"), "the refusal names `dateFormat`", refused),
      identical(await call("dataset.dates", { cells, dateFormat }), dates),
    ];
  },
});

export const ambiguousDates = refusal({
  id: "dataset.ambiguous-dates",
  claim: "Dates that are as good a run of days as of months are refused with the setting that settles it.",
  basis: "theorem",
  operation: "dataset.dates",
  source: fc.record({
    year: fc.integer({ min: 1990, max: 2050 }),
    count: fc.integer({ min: 2, max: 12 }),
    isFirst: fc.boolean(),
  }),
  input: ({ year, count, isFirst }) => ({
    cells: Array.from({ length: count }, (_, i) => (isFirst ? `${i + 1}/1/${year}` : `1/${i + 1}/${year}`)),
  }),
  mentions: () => ["dateFormat"],
});

export const isoWeeks = anchor({
  id: "dataset.iso-weeks",
  claim: "An ISO week is read as its Monday, also across a new year and in a year of 53 weeks.",
  basis: "theorem",
  mustSucceed: true,
  operation: "dataset.dates",
  source: fc
    .integer({ min: 0, max: 3000 })
    .map((week) => [0, 1, 2, 3].map((t) => addDays("1990-01-01", 7 * (week + t)))),
  input: (mondays) => ({ cells: mondays.map(isoWeek) }),
  expect: (dates: string[], mondays) => identical(dates, mondays),
});
