import type { Backtest } from "@mmm/core";
import { allOf, anchor, identical, property, randomFrom, withinRoundoff } from "@mmm/metamorphic";
import { sum } from "../arithmetic.ts";
import { REFUSALS } from "../model/refusals.ts";
import { refuses, says } from "../model/words.ts";
import { mean, times } from "../sampler/targets.ts";
import { givenOf, type History, histories } from "./histories.ts";

/** Where the folds lie does not hang on the draws, so there are hardly any. */
const BRIEF = { chains: 1, warmup: 0, draws: 4 };

/** In monthly data, where a quarter is 3 periods and a refit needs 12. Some columns begin late. */
function caseOf({ recipe, ...history }: History) {
  const given = givenOf({ ...history, recipe: { ...recipe, geos: 1, channels: 2, options: ["organic"] } }, 1);
  const { below, uniform } = randomFrom(recipe.seed + 3);
  const { dates, channels, organic, controls } = given.data;
  const options = { horizon: [undefined, 2, 5, 7][below(4)], folds: [undefined, 1][below(2)] };
  const horizon = options.horizon ?? 3;
  const room = Math.min(dates.length / 2, dates.length - 12);
  const count = options.folds ?? Math.min(4, Math.floor(room / horizon));
  const origins = times(count, (k) => dates.length - (count - k) * horizon);
  const late = ["search", "email", "price"].filter(() => uniform() < 0.3);
  const begun = (name: string, column: number[]) =>
    late.includes(name) ? column.map((value, t) => (t < origins[0] ? 0 : value + 1)) : column;
  const data = {
    ...given.data,
    channels: channels.map(({ name, spend, exposure }) => ({
      name,
      spend: begun(name, spend),
      exposure: begun(name, exposure),
    })),
    organic: organic.map(({ name, exposure }) => ({ name, exposure: begun(name, exposure) })),
    controls: controls.map(({ name, values }) => ({ name, values: begun(name, values) })),
  };
  // The study's last counted period is just before the first fold, or is its first.
  const [overrun, form] = [below(2), below(3)];
  const counted = origins[0] - 1 + overrun;
  const ends = [
    {},
    { end: dates[counted - recipe.maxLag] },
    { end: dates[counted - 1], through: dates[counted] },
  ][form];
  const channel = ["tv", "search"][below(2)];
  const evidence = [
    {
      quantity: { channel, estimand: "secant", from: 0, to: 1, start: dates[0], ...ends },
      estimate: 2,
      precision: 1,
    },
  ];
  const spec = { ...given.spec, channels: [{ name: "search", roi: [1, 3] }] };
  const isKept = form > 0 && overrun === 0 && !late.includes(channel);
  return {
    input: { ...given, data, spec, evidence, options: { ...BRIEF, ...options } },
    horizon,
    origins,
    late,
    isKept,
  };
}

const laidOut = anchor({
  id: "review.backtest-folds",
  claim:
    "A backtest's folds are the last periods, up to four quarters within half of the data. Each refit leaves out, and names, what had not yet run or varied and any study that had not ended. The scores are those of the periods.",
  basis: "theorem",
  cost: "slow",
  runs: 24,
  operation: "review.backtest",
  source: histories(["monthly"]),
  input: (history) => caseOf(history).input,
  expect: (found: Backtest, history) => {
    const { input, horizon, origins, late, isKept } = caseOf(history);
    const { dates, kpi, kpiValue } = input.data;
    const actual = (date: string) => kpi[dates.indexOf(date)] * kpiValue[dates.indexOf(date)];
    const scored = [found, ...found.folds].map((own) => {
      const periods = "periods" in own ? own.periods : own.folds.flatMap((fold) => fold.periods);
      const whole = sum(periods.map(({ date }) => actual(date)));
      const error = sum(periods.map(({ date, kpi }) => Math.abs(actual(date) - kpi.mean))) / whole;
      const coverage = mean(
        periods.map(({ date, kpi }) => Number(kpi.q05 <= actual(date) && actual(date) <= kpi.q95)),
      );
      return withinRoundoff(
        [own.error, own.coverage, "actual" in own ? own.actual : whole],
        [error, coverage, whole],
        { factor: 100 },
      );
    });
    const ofFirst = found.notes.filter((note) => note.includes(dates[origins[0]]));
    return allOf({
      folds: identical(
        [found.horizon, found.folds.map(({ start, end }) => [start, end])],
        [horizon, origins.map((origin) => [dates[origin], dates[origin + horizon - 1]])],
      ),
      scores: scored,
      notes: says(found.notes, [
        [/really followed/, true],
        [/roughly/, true],
      ]),
      "first fold": says(ofFirst, [
        [/say nothing/, late.length > 0, ...late.map((name) => `"${name}"`)],
        [/studies/, !isKept],
        [/not converge/, !found.folds[0].converged],
      ]),
    });
  },
});

const refused = property({
  ...REFUSALS,
  id: "review.periods-refused",
  claim:
    "A backtest with too little data before it, and returns for a window, a unit or a control that the fit lacks, are refused with a remedy.",
  operations: ["review.backtest", "review.returns"],
  source: histories(["monthly"]),
  async check({ recipe, ...history }, trial) {
    const given = givenOf({ ...history, recipe: { ...recipe, geos: 1, channels: 1, options: [] } }, 1);
    const { dates, channels } = given.data;
    const known = dates.length;
    const asked = (horizon: number, folds?: number) => ({ options: { ...BRIEF, horizon, folds } });
    const spend = dates.map((_, t) => Number(t === known - 1));
    const dark = { data: { ...given.data, channels: [{ ...channels[0], spend, exposure: spend }] } };
    const request = (own: object) => ({ request: own });
    return [
      await refuses(trial, "review.backtest", given, {
        long: [asked(known - 12), asked(known - 11), `needs ${known + 1} periods`, `has ${known}`, "1 fold "],
        many: [undefined, asked(3, 20), "20 folds of 3 periods needs 72"],
        "no horizon": [undefined, asked(0), "`horizon` is 0"],
        "no fold": [undefined, asked(3, 0), "`folds` is 0"],
        dark: [undefined, { ...asked(3, 1), ...dark }, dates[known - 3]],
      }),
      await refuses(trial, "review.returns", given, {
        "no date": [undefined, request({ end: "soon" }), '"soon"'],
        backwards: [
          request({ start: dates[2], end: dates[2] }),
          request({ start: dates[2], end: dates[1] }),
          dates[1],
          /before it starts/,
        ],
        outside: [request({ end: dates[0] }), request({ end: "2001-01-01" }), /outside/, dates[0]],
        unit: [undefined, request({ by: "week" }), '"week"'],
        control: [undefined, request({ references: [{ name: "prize", value: 1 }] }), '"prize"', '"price"'],
      }),
    ];
  },
});

export const folds = [laidOut, refused];
