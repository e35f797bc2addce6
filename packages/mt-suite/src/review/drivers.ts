import type { Returns } from "@mmm/core";
import { anchor, identical, isTrue, withinRoundoff } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { inMoney, type Scaled, scaled, scaleOf } from "../model/definition.ts";
import type { Draw } from "../model/types.ts";
import { mean, times } from "../sampler/targets.ts";
import {
  baselineRows,
  channelRows,
  type Given,
  givenOf,
  type History,
  histories,
  roundingOf,
  sharesIn,
  weighted,
} from "./histories.ts";
import { byPeriod } from "./returns.ts";

const PER_YEAR = { daily: 364, weekly: 52, monthly: 12 };

/** Each driver's money in every row. The terms are the trend, one Fourier pair, any knots, and the controls. */
function driverRows(s: Scaled, { gamma, level }: Draw): Record<string, number[]> {
  const { data, periods, terms } = s;
  const firstControl = terms.length - data.controls.length;
  const regionOf = (row: number) => Math.floor(row / periods);
  const nameOf = (j: number) =>
    data.controls[j - firstControl]?.name ?? (j === 1 || j === 2 ? "season" : "trend");
  function reference(j: number, g: number): number {
    if (j < firstControl) return nameOf(j) === "trend" ? terms[j][0] : 0;
    const { name, values } = data.controls[j - firstControl];
    const firstYear = values.slice(g * periods, g * periods + Math.min(periods, PER_YEAR[data.cadence]));
    return ((name === "promotion" ? 0 : mean(firstYear)) - scaleOf(values).mean) / scaleOf(values).sd;
  }
  const references = terms.map((_, j) => data.geos.map((_, g) => reference(j, g)));
  const rows = (value: (j: number, row: number) => number) =>
    s.y.map((_, row) => sum(times(terms.length, (j) => gamma[j] * value(j, row))));
  const base = rows((j, row) => references[j][regionOf(row)]);
  return {
    "base level": inMoney(
      s,
      base.map((value, row) => value + level[regionOf(row)] + s.scale.mean / s.scale.sd),
    ),
    ...Object.fromEntries(
      [...new Set(times(terms.length, nameOf))].map((name) => [
        name,
        inMoney(
          s,
          rows((j, row) => (nameOf(j) === name ? terms[j][row] - references[j][regionOf(row)] : 0)),
        ),
      ]),
    ),
  };
}

const addUp = anchor({
  ...byPeriod,
  id: "review.drivers-add-up",
  claim: "The drivers add up to the baseline, in each period and in total.",
  expect: ({ periods, drivers }: Returns, _, input) => {
    const s = scaled(input);
    const sharesOf = sharesIn(input);
    const baselines = input.draws.map((draw) => baselineRows(s, draw));
    return withinRoundoff(
      [{ drivers }, ...periods].map((own) => sum(own.drivers.map(({ contribution }) => contribution.mean))),
      [{ start: "", end: "9" }, ...periods].map((range) =>
        mean(baselines.map((rows) => weighted(sharesOf(range), rows))),
      ),
      roundingOf(s),
    );
  },
});

const definition = anchor({
  ...byPeriod,
  id: "review.drivers",
  claim:
    "A driver brings what its terms add over their reference: the first period for the trend, 0 for a promotion, and the first year's average for a price.",
  expect: ({ drivers }: Returns, _, input) => {
    const s = scaled(input);
    const expected = input.draws.map((draw) => driverRows(s, draw));
    const names = Object.keys(expected[0]);
    return [
      identical(
        drivers.map(({ name }) => name),
        names,
      ),
      withinRoundoff(
        drivers.map(({ contribution }) => contribution.mean),
        names.map((name) => mean(expected.map((rows) => sum(rows[name])))),
        roundingOf(s),
      ),
    ];
  },
});

const waterfall = anchor({
  ...byPeriod,
  id: "review.year-on-year",
  claim:
    "The waterfall leads from the KPI of a year before to the last year's, and each step is the change in that driver or channel.",
  source: histories(["weekly", "monthly"]),
  input: (history: History): Given & { request: object } => ({ ...givenOf(history), request: {} }),
  expect: ({ yearOnYear }: Returns, _, input) => {
    if (!yearOnYear) return isTrue(false, "over a year and a half of data has a waterfall");
    const { earlier, later, steps } = yearOnYear;
    const s = scaled(input);
    const [before, after] = [earlier, later].map(sharesIn(input));
    const year = PER_YEAR[input.data.cadence];
    const gain = (rows: number[]) => weighted(after, rows) - weighted(before, rows);
    const parts = input.draws.map((draw) =>
      [...Object.values(driverRows(s, draw)), ...draw.media.map((_, c) => channelRows(s, draw, c))].map(gain),
    );
    const observed = input.data.kpi.map((units, row) => units * input.data.kpiValue[row]);
    const changes = steps.map(({ change }) => change.mean);
    return [
      identical(
        after.map(Math.round),
        times(s.periods, (t) => Number(t >= Math.max(s.periods - year, year))),
      ),
      identical(
        before.map(Math.round),
        times(s.periods, (t) => Math.round(after[t + year] ?? 0)),
      ),
      withinRoundoff(
        [earlier.actual, later.actual, sum(changes), ...changes.slice(0, -1)],
        [
          weighted(before, observed),
          weighted(after, observed),
          gain(observed),
          ...parts[0].map((_, i) => mean(parts.map((own) => own[i]))),
        ],
        roundingOf(s),
      ),
    ];
  },
});

/** A whole year that ends on the 15th of a month near the end of the data, or that year less its first day. */
function yearAsked(history: History) {
  const given = givenOf(history);
  const last = given.data.dates.at(-3) as string;
  const on = (day: number, back: number) => `${Number(last.slice(0, 4)) - back}${last.slice(4, 8)}${day}`;
  return { given, start: on(history.offset % 4 === 0 ? 17 : 16, 1), end: on(15, 0), before: on(15, 1) };
}

const sameDates = anchor({
  ...byPeriod,
  id: "review.year-asked",
  claim: "A range of up to a whole year is compared with the same dates of the year before.",
  runs: 6,
  source: histories(["weekly"]),
  input(history: History): Given & { request: object } {
    const { given, start, end } = yearAsked(history);
    return { ...given, request: { start, end } };
  },
  expect({ yearOnYear }: Returns, history) {
    const { end, before } = yearAsked(history);
    return identical([yearOnYear?.earlier.end, yearOnYear?.later.end], [before, end]);
  },
});

export const drivers = [addUp, definition, waterfall, sameDates];
