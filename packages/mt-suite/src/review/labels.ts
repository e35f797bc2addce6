// What the returns by period call things, and what they say of their own limits.
import type { Returns } from "@mmm/core";
import { allOf, anchor, identical, isTrue, randomFrom } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays, periodStart } from "../calendar.ts";
import { says } from "../model/words.ts";
import { modelOf, plausibleDraw, recipes } from "../robust/markets.ts";
import { scaled } from "../robust/scales.ts";
import { has, PARTS } from "../robust/types.ts";
import { daysOf, givenOf, histories } from "./histories.ts";

const MONTHS = { month: 1, quarter: 3, year: 12 };
const yearOn = (date: string, years: number) => `${Number(date.slice(0, 4)) + years}${date.slice(4)}`;

const periods = anchor({
  id: "review.period-notes",
  claim:
    "A period has its calendar name, and is called partial if the data or the window cuts it. The notes say when a week is split, which periods are partial, and which comparisons are cut short.",
  basis: "theorem",
  cost: "slow",
  runs: 30,
  operation: "review.returns",
  source: fc.record({
    history: histories(),
    by: fc.constantFrom<keyof typeof MONTHS | undefined>("month", "quarter", "year", undefined, undefined),
    /** Days from the data's first, and from its last. */
    cuts: fc.tuple(fc.constantFrom(-1, 0, 3, 7), fc.constantFrom(1, 0, -7, -10)),
  }),
  input({ history, by, cuts }) {
    const given = givenOf(history, 1);
    const days = daysOf(given);
    const [start, end] = [days[0], days[days.length - 1]].map(({ date }, i) => addDays(date, cuts[i]));
    return { ...given, request: { by, start, end } };
  },
  expect: (found: Returns, { by, cuts }, { request, ...given }) => {
    const { dates, cadence } = given.data;
    const labelOf = (date: string) =>
      ({
        month: date.slice(0, 7),
        quarter: `${date.slice(0, 4)}-Q${Math.ceil(Number(date.slice(5, 7)) / 3)}`,
        year: date.slice(0, 4),
      })[by ?? "year"];
    const isCut = (start: string, end: string) =>
      by
        ? labelOf(addDays(start, -1)) === labelOf(start) || labelOf(addDays(end, 1)) === labelOf(end)
        : cuts[0] < 0 || cuts[1] > 0;
    const expected = found.periods.map(({ start, end }) => ({
      label: by ? labelOf(start) : `${request.start} to ${request.end}`,
      partial: isCut(start, end),
    }));
    const edges = [...dates, periodStart(dates[0], cadence, dates.length)];
    const isSplit = found.periods.some(
      ({ start, end }) => !edges.includes(start) || !edges.includes(addDays(end, 1)),
    );
    const partial = found.periods
      .filter((own) => own.partial)
      .map(({ label, start, end }) => `${label} (${start} to ${end})`);
    const shortened = found.periods.filter(({ start, compared }) => compared && yearOn(start, -1) < dates[0]);
    return allOf({
      labels: identical(
        [found.by, found.periods.map(({ label, partial }) => ({ label, partial }))],
        [by ?? "window", expected],
      ),
      notes: says(found.notes, [
        [/KPI occurred/, true],
        [/split by its days/, isSplit, cadence === "weekly" ? "A week" : "A month"],
        [/Only part/, partial.length > 0, ...partial],
        [/compares/, shortened.length > 0, ...shortened.map(({ label }) => label), `with ${dates[0]} to`],
      ]),
    });
  },
});

const drivers = anchor({
  id: "review.drivers-named",
  claim:
    "The baseline has one driver for each kind of term that the model has, each with its own name and a reference.",
  basis: "theorem",
  cost: "slow",
  runs: 20,
  operation: "review.returns",
  source: fc.tuple(recipes({ parts: fc.subarray([...PARTS]) }), fc.option(fc.nat(60))),
  input([recipe, value]) {
    const model = modelOf(recipe);
    const request = { references: value === null ? [] : [{ name: "price", value }] };
    return { ...model, draws: [plausibleDraw(scaled(model), randomFrom(recipe.seed))], request };
  },
  expect: ({ drivers }: Returns, [, value], { data, spec, draws: [{ media }] }) => {
    const count = (about: RegExp, kind = "pattern") =>
      drivers.filter((own) => about.test(own.name) && own.kind === kind).length;
    const price = drivers.find(({ name }) => name === "price")?.reference ?? "";
    const wanted =
      value !== null ? `level of ${value}` : data.geos.length > 1 ? "each region's average" : "its average";
    return allOf({
      kinds: identical(
        [
          count(/base/, "base"),
          count(/price/, "control"),
          ...[/trend/, /season/, /peak/, /shift/, /unusual/, /holiday/, /calendar/, /demand/].map((about) =>
            count(about),
          ),
        ],
        [
          ...[true, true, true, true],
          ...[0, 1, 2].map(() => has(spec, "events")),
          spec.holidays !== undefined,
          has(spec, "calendar") && data.cadence !== "weekly" && !data.days,
          media.some((own) => "demand" in own),
        ].map(Number),
      ),
      named: drivers.map(({ name, reference }) =>
        isTrue(Boolean(name && reference) && reference !== "none", "a name and a reference", name),
      ),
      price: isTrue(price.includes(wanted), `the reference says "${wanted}"`, price),
    });
  },
});

export const labels = [periods, drivers];
