import type { Forecast } from "@mmm/core";
import { anchor, close, identical, property, randomFrom, refusal, withinRoundoff } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { scaled } from "../model/definition.ts";
import { times } from "../sampler/targets.ts";
import { expectedKpi, extended, futureOf, onScalesOf } from "./future.ts";
import { type Given, givenOf, type History, histories, roundingOf } from "./histories.ts";

type Case = [history: History, count: number];

const ahead = {
  basis: "theorem",
  cost: "slow",
  runs: 12,
  operation: "review.forecast",
  source: fc.tuple(histories(), fc.integer({ min: 1, max: 8 })),
} as const;

const randomOf = ({ recipe }: History) => randomFrom(recipe.seed + 2);
const meansOf = ({ periods }: Forecast) => periods.map(({ kpi }) => kpi.mean);

/** A fit, and its data continued with other spend and controls. */
function continued([history, count]: Case, draws?: number) {
  const given = givenOf(history, draws);
  const random = randomOf(history);
  const data = extended(given.data, count, (lastYear) => lastYear * (0.5 + random.uniform()));
  return { given, data, future: futureOf(data, given.data.dates.length, random) };
}

const fitted = anchor({
  ...ahead,
  id: "review.forecast-of-fitted",
  claim: "A forecast of fitted dates, with their own spend and controls, gives the fitted values.",
  input([history, count]: Case) {
    const given = givenOf(history);
    return { ...given, future: futureOf(given.data, 2 * (count - 1), randomOf(history)) };
  },
  expect: (forecast: Forecast, [, count], input) => {
    const s = scaled(input);
    return [
      identical(
        forecast.periods.map(({ date }) => date),
        input.data.dates.slice(2 * (count - 1)),
      ),
      withinRoundoff(meansOf(forecast), expectedKpi(input, s, 2 * (count - 1)), roundingOf(s)),
    ];
  },
});

const definition = anchor({
  ...ahead,
  id: "review.forecast",
  claim:
    "A forecast's mean follows the model's equations on the fit's own scales, with the carry-over of the data's last periods. Its periods, and its sources, add up to its total.",
  input(source: Case) {
    const { given, future } = continued(source);
    return { ...given, future };
  },
  expect: (forecast: Forecast, source) => {
    const { given, data } = continued(source);
    const s = onScalesOf(given, data);
    const expected = expectedKpi(given, s, given.data.dates.length);
    const { total, baseline, channels, organic } = forecast;
    const sources =
      baseline.mean + sum([...channels, ...organic].map(({ contribution }) => contribution.mean));
    return withinRoundoff(
      [...meansOf(forecast), total.mean, sources],
      [...expected, sum(expected), sum(expected)],
      roundingOf(s),
    );
  },
});

const DRAWS = 400;

const spread = anchor({
  ...ahead,
  id: "review.forecast-spread",
  claim:
    "With the parameters known and independent errors, a forecast's spread is that of the noise, and the total's adds in squares.",
  runs: 6,
  input(source: Case) {
    const { given, future } = continued(source, 1);
    return { ...given, draws: times(DRAWS, () => given.draws[0]), future };
  },
  expect: ({ periods, total }: Forecast, source) => {
    const { given, data } = continued(source, 1);
    const { money, periods: length } = onScalesOf(given, data);
    const known = given.data.dates.length;
    const variances = periods.map((_, t) =>
      sum(data.geos.map((_, g) => (given.draws[0].sigma * money[g * length + known + t]) ** 2)),
    );
    // A sample's sd has a relative standard error of 1/√(2n). Seven of them are passed with a chance of 3·10⁻¹².
    const tolerance = { rtol: 7 / Math.sqrt(2 * DRAWS), atol: 0 };
    return close(
      [...periods.map(({ kpi }) => kpi.sd), total.sd],
      [...variances, sum(variances)].map(Math.sqrt),
      tolerance,
    );
  },
});

const leftOut = property({
  ...ahead,
  id: "review.forecast-assumptions",
  claim:
    "A channel that is left out repeats the last year, and the forecast names each channel and control that it had to assume.",
  operations: ["review.forecast"],
  async check([history, count]: Case, { call }) {
    const given: Given = givenOf(history);
    const known = given.data.dates.length;
    const data = extended(given.data, count, (lastYear) => lastYear);
    const { rows, config } = futureOf(data, known, randomOf(history));
    const without = (pattern: RegExp) =>
      call<Forecast>("review.forecast", {
        ...given,
        future: {
          config,
          rows: rows.map((row) =>
            Object.fromEntries(Object.entries(row).filter(([key]) => !pattern.test(key))),
          ),
        },
      });
    const [noChannel, noControl] = [await without(/^tv_|people|value/), await without(/price/)];
    const says = ({ assumptions }: Forecast) =>
      ['"tv"', '"price"'].map((name) => assumptions.some((text) => text.includes(name)));
    const s = onScalesOf(given, data);
    return [
      withinRoundoff(meansOf(noChannel), expectedKpi(given, s, known), roundingOf(s)),
      identical(
        [says(noChannel), says(noControl)],
        [
          [true, false],
          [false, true],
        ],
      ),
    ];
  },
});

const planned = property({
  ...ahead,
  id: "review.forecast-of-plan",
  claim:
    "A forecast of a plan spends the plan's money with the last year's timing, and a dearer exposure buys less.",
  operations: ["review.forecast"],
  async check([history, count]: Case, { call }) {
    const given = givenOf(history);
    const known = given.data.dates.length;
    const usual = extended(given.data, count, (lastYear) => lastYear);
    const spent = usual.channels.map(({ spend }) =>
      sum(spend.filter((_, row) => row % (known + count) >= known)),
    );
    const plan = {
      window: { start: usual.dates[known], end: usual.dates[known + count - 1] },
      channels: usual.channels.map(({ name }, c) => ({ name, planned: (c === 0 ? 3 : 1) * spent[c] })),
      costs: [{ channel: "tv", multiple: 2 }],
    };
    // With controls that have no effect, it does not matter what is assumed of them.
    const free = given.draws[0].gamma.length - given.data.controls.length;
    const input = {
      ...given,
      draws: given.draws.map((draw) => ({
        ...draw,
        gamma: draw.gamma.map((value, j) => (j < free ? value : 0)),
      })),
    };
    const forecast = await call<Forecast>("review.forecast", { ...input, plan });
    const s = onScalesOf(
      given,
      extended(given.data, count, (lastYear, column) => (column === "tv" ? 1.5 : 1) * lastYear),
    );
    return withinRoundoff(
      [...meansOf(forecast), ...forecast.channels.map(({ spend }) => spend)],
      [...expectedKpi(input, s, known), ...plan.channels.map((channel) => channel.planned)],
      roundingOf(s),
    );
  },
});

const FAULTS = ["gap", "late start", "unknown channel"] as const;
type Faulty = [History, (typeof FAULTS)[number]];

function faulty([history, fault]: Faulty) {
  const { given, data, future } = continued([history, 8]);
  const missing = data.dates[given.data.dates.length + (fault === "gap" ? 3 : 0)];
  const rows =
    fault === "unknown channel"
      ? future.rows.map((row) => ({ ...row, cinema_spend: 10 }))
      : future.rows.filter(({ date }) => date !== missing);
  return {
    input: { ...given, future: { ...future, rows } },
    place: fault === "unknown channel" ? "cinema_spend" : missing,
  };
}

const refusals = refusal({
  ...ahead,
  id: "review.forecast-refusals",
  claim:
    "Future rows with a gap, within them or after the data, or with spend on an unknown channel, are refused with the place.",
  runs: 20,
  source: fc.tuple(histories(), fc.constantFrom(...FAULTS)),
  input: (source: Faulty) => faulty(source).input,
  mentions: (source) => [faulty(source).place],
});

export const forecasts = [fitted, definition, spread, leftOut, planned, refusals];
