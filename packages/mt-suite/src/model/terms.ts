// A schedule's rules, laid over its window.
import type { PeriodRule } from "@mmm/core";
import { allOf, anchor, close, property, randomFrom } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays } from "../calendar.ts";
import { times } from "../sampler/targets.ts";
import { marketOf, type Recipe, recipes, weekAfter } from "./markets.ts";
import { REFUSALS } from "./refusals.ts";
import { refuses, says } from "./words.ts";

const markets = recipes({ channels: fc.constant(2), geos: fc.constant(1), options: fc.constant([]) });

function caseOf(recipe: Recipe) {
  const { model, truth } = marketOf(recipe);
  const { below, uniform } = randomFrom(recipe.seed + 1);
  const known = model.data.dates.length;
  const week = (t: number) => weekAfter(model.data.dates[0], t);
  // A window starts after the data unless it is said to, or to end, within it.
  const [first, last, window] = (
    [
      [known + 1, known + 5, { start: week(known + 1), end: week(known + 5) }],
      [known, known + 4, { end: week(known + 4) }],
      [known, known, { end: week(known) }],
      [0, known - 1, { end: week(known - 1) }],
      [known, known + 51, undefined],
    ] as const
  )[below(5)];
  // Rules of one kind are likely to overlap.
  const anyField = () => (["minSpend", "maxSpend", "cost", "kpiValue"] as const)[below(4)];
  const usual = anyField();
  const periods = times(below(9), (i): PeriodRule => {
    const field = uniform() < 0.7 ? usual : anyField();
    const from = first - 3 + below(9);
    return {
      [field]: 1 + below(9),
      ...(field !== "kpiValue" && uniform() < 0.6 && { channel: ["tv", "search"][below(2)] }),
      ...(uniform() < 0.8 && { start: addDays(week(from), below(3)) }),
      ...(uniform() < 0.8 && { end: addDays(week(from + below(4)), 3) }),
      ...(i % 2 === 0 && { place: `line ${i + 7}` }),
    };
  });
  const flights = [
    { channel: "search", flighting: 0 },
    { channel: "search", flighting: 2, start: week(last) },
  ];
  const schedule = {
    periods: [...periods, ...(uniform() < 0.4 ? flights : [])],
    keep: [[], ["tv"]][below(2)],
  };
  const request = { window, schedule, costs: [{ channel: "tv", multiple: 1.5 }] };
  return { input: { ...model, draws: [truth], request }, first, last, week };
}

const defined = anchor({
  id: "model.period-terms",
  claim:
    "A rule holds in each period that has one of its days. Of two limits the tighter counts, and of two costs or values the later. A rule outside the window is named.",
  basis: "theorem",
  runs: 120,
  operation: "model.terms",
  source: markets,
  input: (recipe) => caseOf(recipe).input,
  expect: ({ notes, ...terms }: { notes: string[] }, recipe) => {
    const { input, first, last, week } = caseOf(recipe);
    const { periods: rules, keep } = input.request.schedule;
    const holdsIn = (t: number, { start = "", end = "9" }: PeriodRule) =>
      start < week(t + 1) && end >= week(t);
    const stated = (t: number, field: keyof PeriodRule, ...owners: (string | undefined)[]) =>
      rules
        .filter((rule) => holdsIn(t, rule) && field in rule && owners.includes(rule.channel))
        .map((rule) => Number(rule[field as keyof typeof rule]));
    const window = times(last - first + 1, (t) => first + t);
    const limits = (owner?: string) => ({
      min: window.map((t) => stated(t, "minSpend", owner).sort().at(-1) ?? null),
      max: window.map((t) => stated(t, "maxSpend", owner).sort().at(0) ?? null),
    });
    const valueIn = (t: number): number | null =>
      stated(t, "kpiValue", undefined).at(-1) ?? (t > last ? valueIn(t - 1) : null);
    const isFlighted = rules.some((rule) => "flighting" in rule);
    const flightings = {
      tv: keep.length > 0 && "usual",
      search: isFlighted && window.map((t) => 2 * Number(t === last)),
    };
    const channels = Object.entries(flightings).map(([name, flighting]) => ({
      ...limits(name),
      cost: window.map((t) => (stated(t, "cost", name, undefined).at(-1) ?? 1) * (name === "tv" ? 1.5 : 1)),
      ...(flighting && { flighting }),
    }));
    const kpiValue = times(window.length + recipe.maxLag, (t) => valueIn(first + t));
    const idle = rules.flatMap((rule: PeriodRule, i) =>
      window.some((t) => holdsIn(t, rule)) ? [] : (rule.place ?? `Rule ${i + 1}`),
    );
    return allOf({
      terms: close(terms, { window: { first, last }, channels, total: limits(), kpiValue }, {}),
      notes: says(notes, [[/outside the window/, idle.length > 0, ...idle.slice(0, 1)]]),
    });
  },
});

const refused = property({
  ...REFUSALS,
  id: "model.rules-refused",
  claim:
    "A schedule's rule that is empty, backwards, negative, or for the wrong owner is refused, by its place.",
  operations: ["model.terms"],
  source: markets,
  check(recipe, trial) {
    const { model, truth } = marketOf(recipe);
    const week = (t: number) => weekAfter(model.data.dates[0], recipe.periods + t);
    const window = { start: week(0), end: week(3) };
    const rule = (own: object) => ({ request: { window, schedule: { periods: [{ maxSpend: 9 }, own] } } });
    const keep = (name: string) => ({ request: { window, schedule: { keep: [name] } } });
    const dated = (end: string) => rule({ cost: 1, start: week(1), end });
    return refuses(
      trial,
      "model.terms",
      { ...model, draws: [truth] },
      {
        stranger: [undefined, rule({ channel: "serch", cost: 1 }), "Rule 2", '"serch"', '"search"'],
        backwards: [dated(week(1)), dated(week(0)), "Rule 2", week(0)],
        empty: [undefined, rule({ place: "Line 7" }), "Line 7", "minSpend", "flighting"],
        free: [rule({ cost: 0.01 }), rule({ cost: 0 }), "cost is 0", /above 0/],
        negative: [rule({ minSpend: 0 }), rule({ minSpend: -1 }), "minSpend is -1", /0 or more/],
        "a channel's value": [rule({ kpiValue: 2 }), rule({ kpiValue: 2, channel: "tv" }), /value/],
        "nobody's flighting": [rule({ flighting: 1, channel: "tv" }), rule({ flighting: 1 }), /flighting/],
        gap: [
          undefined,
          rule({ flighting: 1, channel: "tv", end: week(1) }),
          "Rule 2",
          '"tv"',
          week(2),
          `${week(0)} to ${week(3)}`,
        ],
        kept: [keep("search"), keep("serch"), /keep/, '"serch"', '"search"'],
      },
    );
  },
});

export const terms = [defined, refused];
