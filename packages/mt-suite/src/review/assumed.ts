// Forecasts of rows that leave some columns out.
import type { Forecast } from "@mmm/core";
import { allOf, anchor, identical, property, randomFrom, withinRoundoff } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { addDays, periodStart } from "../calendar.ts";
import { REFUSALS } from "../model/refusals.ts";
import { refuses, says } from "../model/words.ts";
import { guessOf } from "../results/oracle/ahead.ts";
import { times } from "../sampler/targets.ts";
import { expectedKpi, extended, onScalesOf } from "./future.ts";
import { givenOf, type History, histories, roundingOf } from "./histories.ts";

const YEAR = { daily: 364, weekly: 52, monthly: 12 };

/** The rows that are stated, and the whole data that they stand for. */
function caseOf(history: History) {
  const plain = givenOf(history);
  const { below, uniform } = randomFrom(history.recipe.seed + 3);
  const [known, count] = [plain.data.dates.length, 1 + below(4)];
  // A price that is steady, drifts or has a season calls for each rule in turn.
  const pattern = [
    () => 0,
    (t: number) => 4 * t,
    (t: number) => 40 * Math.sin((2 * Math.PI * t) / YEAR[history.cadence]),
  ][below(3)];
  const [price, ...others] = plain.data.controls;
  const controls = [
    { ...price, values: price.values.map((value, row) => value + pattern(row % known)) },
    ...others,
  ];
  const channels = plain.data.channels.map((own, c) => (c > 0 ? { ...own, exposure: own.spend } : own));
  const kpiValue = uniform() < 0.3 ? plain.data.kpi.map(() => 1) : plain.data.kpiValue;
  const given = { ...plain, data: { ...plain.data, channels, controls, kpiValue } };
  const data = extended(given.data, count, (lastYear) => lastYear);
  const later = [...data.kpi.keys()].filter((row) => row % (known + count) >= known);
  /** Changes a column in the periods ahead, and gives those. */
  const set = (column: number[], value: (old: number, i: number) => number) =>
    later.map((row, i) => {
      column[row] = value(column[row], i);
      return column[row];
    });
  const stated = data.channels.flatMap(({ name, spend, exposure }, c) => {
    const form = below(4);
    if (form === 0) return [];
    const past = channels[c];
    const recent = (column: number[]) =>
      sum(column.filter((_, row) => row % known >= known - YEAR[data.cadence]));
    const rate =
      recent(past.spend) > 0
        ? recent(past.exposure) / recent(past.spend)
        : sum(past.exposure) / sum(past.spend);
    const money = set(spend, () => [0.5, 30][Number(uniform() < 0.1)]);
    const views = set(exposure, (_, i) => money[i] * rate * (form === 3 ? 0.8 : 1));
    return { name, ...(form !== 1 && { spend: money }), ...(form !== 2 && { exposure: views }) };
  });
  const [low, high] = [Math.min, Math.max].map((end) => end(...controls[0].values));
  const reach = [undefined, undefined, -0.6, -0.4, 1.4, 1.6][below(6)];
  const guesses = controls.map(({ values }) => guessOf(given.data, values, count));
  const values = data.controls.map((own, j) =>
    set(own.values, (_, i) =>
      j === 0 && reach !== undefined
        ? low + reach * (high - low)
        : guesses[j].later(Math.floor(i / count), i % count),
    ),
  );
  const rows = {
    dates: data.dates.slice(known),
    channels: stated,
    organic: data.organic
      .filter(() => uniform() < 0.5)
      .map(({ name, exposure }) => ({ name, exposure: set(exposure, () => 0.3) })),
    controls: reach === undefined ? [] : [{ name: "price", values: values[0] }],
    ...(uniform() < 0.3 && { kpiValue: set(data.kpiValue, () => 2) }),
    ...(uniform() < 0.3 && { population: set(data.population, (old) => 1.1 * old) }),
    notes: ["A note of the caller's."],
  };
  return { given, data, rows, later, reach, guess: values[0] };
}

const assumed = anchor({
  id: "review.forecast-completes",
  claim:
    "Whatever a forecast's rows leave out is filled in by the stated rule, and said to be. Exposure beyond any before, a control far out of its range and under a year of data each get a warning.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  operation: "review.forecast",
  source: histories(["monthly", "monthly", "monthly", "weekly", "daily"]),
  input(history) {
    const { given, rows } = caseOf(history);
    return { ...given, rows };
  },
  expect: (forecast: Forecast, history) => {
    const { given, data, rows, later, reach, guess } = caseOf(history);
    const [known, year] = [given.data.dates.length, YEAR[data.cadence]];
    const s = onScalesOf(given, data);
    const media = [...data.channels, ...data.organic];
    const quoted = (some: readonly { name: string }[]) => some.map(({ name }) => `"${name}"`);
    const absent = media.filter(
      ({ name }) => ![...rows.channels, ...rows.organic].some((own) => own.name === name),
    );
    const beyond = media.filter((_, c) => {
      const seen = Math.max(...s.x[c].filter((_, row) => !later.includes(row)));
      return later.some((row) => s.x[c][row] > seen * (1 + 1e-9));
    });
    const units = expectedKpi(given, onScalesOf(given, { ...data, kpiValue: data.kpi.map(() => 1) }), known);
    const [tv] = rows.channels.filter(({ name }) => name === "tv");
    const price = given.data.controls[0].values;
    const observed = (t: number) =>
      sum(data.geos.map((_, g) => given.data.kpi[g * known + t] * given.data.kpiValue[g * known + t]));
    const rule =
      guess[0] === price[known - 1] ? /last value/ : guess[0] === price[known - year] ? /repeats/ : /average/;
    return allOf({
      means: withinRoundoff(
        forecast.periods.map(({ kpi }) => kpi.mean),
        expectedKpi(given, s, known),
        roundingOf(s),
      ),
      spend: withinRoundoff(
        forecast.channels.map(({ spend }) => spend),
        data.channels.map(({ spend }) => sum(later.map((row) => spend[row]))),
        { factor: 1000 },
      ),
      // Where a unit of the KPI is not worth 1, the forecast is also in units.
      units: withinRoundoff(
        [...forecast.periods.map(({ units }) => units?.mean), forecast.totalUnits?.mean].filter(
          (own) => own !== undefined,
        ),
        later.every((row) => data.kpiValue[row] === 1) ? [] : [...units, sum(units)],
        roundingOf(s),
      ),
      "last year": withinRoundoff(
        forecast.periods.map(({ lastYear = 0 }) => lastYear),
        rows.dates.map((_, t) => (known < year ? 0 : observed(known + t - year))),
        { factor: 10 },
      ),
      assumptions: says(forecast.assumptions, [
        [/caller's/, true],
        [/^The KPI's value stays/, !rows.kpiValue && given.data.kpiValue[0] !== 1],
        [/^The population/, false],
        [
          /^"/,
          absent.length > 0,
          ...quoted(absent),
          absent.length > 1 ? " repeat " : " repeats ",
          known < year ? /its start/ : /last year/,
        ],
        [/An exposure/, tv && !(tv.spend && tv.exposure), 'of "tv" costs'],
        [/control "price"/, reach === undefined, rule],
        [/served best/, reach === undefined || data.controls.length > 1],
        [/trend goes on/, true, /repeat\.$/],
        [/fitted ones|frequency|drive it/, false],
      ]),
      warnings: says(forecast.warnings, [
        [/more exposure/, beyond.length > 0, ...quoted(beyond)],
        [/far outside/, Math.abs((reach ?? 0) - 0.5) > 1, '"price"'],
        [/under a year/, known < year, `${known} periods`],
      ]),
      named: identical(
        quoted(media).filter((name) => forecast.warnings.join().includes(name)),
        quoted(beyond),
      ),
    });
  },
});

const refused = property({
  ...REFUSALS,
  id: "review.rows-refused",
  claim:
    "Rows whose dates, regions, names, lengths or values do not suit the fit are refused, with the place and a remedy.",
  operations: ["review.forecast"],
  source: histories(["monthly"]),
  async check({ recipe, ...history }, trial) {
    const given = givenOf({ ...history, recipe: { ...recipe, geos: 2, options: [] } }, 1);
    const known = given.data.dates.length;
    const date = (t: number) => periodStart(given.data.dates[0], "monthly", t);
    const from = (first: number, count = 2) => ({ rows: { dates: times(count, (t) => date(first + t)) } });
    const rows = (own: object) => ({ rows: { ...from(known).rows, ...own } });
    const second = (value: number) => [1, 1, 1, value];
    const tv = (own: object) => rows({ channels: [{ name: "tv", ...own }] });
    const price = (values: number[], name = "price") => rows({ controls: [{ name, values }] });
    const fitted = await trial.call<Forecast>("review.forecast", { ...given, ...from(3) });
    return [
      says(fitted.assumptions, [
        [/fitted ones/, true, date(4)],
        [/repeat|trend|control|last value/, false],
      ]),
      await refuses(trial, "review.forecast", given, {
        empty: [undefined, from(known, 0), /no period/],
        early: [from(0), from(-1), date(-1), date(0)],
        gap: [undefined, from(known + 1), date(known + 1), `from ${date(known)}`],
        long: [from(known, 60), from(known, 61), "5 years"],
        "off the calendar": [
          undefined,
          rows({ dates: [addDays(date(known), 1)] }),
          addDays(date(known), 1),
          date(known),
        ],
        skipped: [
          undefined,
          rows({ dates: [date(known), date(known + 2)] }),
          date(known + 2),
          date(known + 1),
        ],
        "regions' order": [
          rows({ geos: ["region1", "region2"] }),
          rows({ geos: ["region2", "region1"] }),
          /regions/,
        ],
        "one region": [undefined, rows({ geos: ["region1"] }), /regions/],
        "another region": [undefined, rows({ geos: ["region1", "north"] }), /regions/],
        twice: [undefined, rows({ channels: [{ name: "tv" }, { name: "tv" }] }), 'channel "tv"', /twice/],
        stranger: [undefined, tv({ name: "tvv" }), 'paid channel "tvv"', '"tv"'],
        organic: [
          undefined,
          rows({ organic: [{ name: "blog", exposure: second(1) }] }),
          /organic channel "blog"\. [A-Z]\w+ it/,
        ],
        control: [undefined, price(second(1), "prize"), 'control "prize"', '"price"'],
        short: [price(second(-1)), price([1, 1, 1]), '"price" has 3', "4"],
        nobody: [undefined, rows({ population: second(0) }), /population is 0/, date(known + 1)],
        value: [rows({ kpiValue: second(0) }), rows({ kpiValue: second(-1) }), /value is -1/],
        spend: [tv({ spend: second(0) }), tv({ spend: [-1, 1, 1, 1] }), 'spend of "tv" is -1', date(known)],
        exposure: [undefined, tv({ exposure: second(-2) }), 'exposure of "tv" is -2'],
        frequency: [undefined, tv({ frequency: second(-2) }), 'frequency of "tv" is -2'],
      }),
    ];
  },
});

export const assumptions = [assumed, refused];
