// Each case tries every fault, at the very edge of what is allowed.
import { property } from "@mmm/metamorphic";
import fc from "fast-check";
import { addDays } from "../calendar.ts";
import { marketOf, recipes, weekAfter } from "./markets.ts";
import { type Fault, refuses } from "./words.ts";

export const REFUSALS = { basis: "theorem", cost: "slow", runs: 3, mustSucceed: true } as const;

const markets = recipes({
  channels: fc.constant(2),
  geos: fc.constant(2),
  options: fc.constant(["organic"]),
});

const unfit = property({
  ...REFUSALS,
  id: "model.unfit-refused",
  claim: "Data, options and sampler settings that no fit could use are refused, with the place and a remedy.",
  operations: ["fit.posterior"],
  source: markets,
  check(recipe, trial) {
    const { data, spec } = marketOf(recipe).model;
    const [tv, search] = data.channels;
    const zeros = data.kpi.map(() => 0);
    const withTv = (own: object) => ({ data: { ...data, channels: [{ ...tv, ...own }, search] } });
    const option = (own: object) => ({ spec: { ...spec, channels: [{ name: "tv", ...own }] } });
    const twice = zeros.map(() => 2);
    const base = { data, spec, seed: 1, chains: 1, warmup: 0, draws: 4 };
    return refuses(trial, "fit.posterior", base, {
      "no channel": [{}, { data: { ...data, channels: [] } }, "`channels`"],
      stranger: [option({ name: "email" }), option({ name: "serch" }), '"serch"', '"search"'],
      "flat KPI": [undefined, { data: { ...data, kpi: data.population } }, "`kpi`"],
      "no exposure": [undefined, withTv({ exposure: zeros }), '"tv"', /exposure/],
      "no spend": [undefined, withTv({ spend: zeros }), '"tv"', /spend/],
      "falling range": [undefined, option({ roi: [3, 2] }), '"tv"', /range/],
      "empty range": [undefined, option({ roi: [2, 2] }), '"tv"', /range/],
      "no frequency": [
        withTv({ frequency: tv.exposure.map((value) => (value > 0 ? 2 : 0)) }),
        withTv({ frequency: twice.with(1, 0) }),
        '"tv"',
        /frequency/,
      ],
      "flat volume": [
        undefined,
        { ...withTv({ exposure: data.population }), ...option({ drivenBy: ["search"] }) },
        '"tv"',
        "`drivenBy`",
      ],
      "no chain": [undefined, { chains: 0 }, "`chains` is 0", /whole/, "1 to 64"],
      "many chains": [undefined, { chains: 65 }, "`chains` is 65"],
      "few draws": [undefined, { draws: 3 }, "`draws` is 3"],
      "half a seed": [{ seed: -7 }, { seed: 1.5 }, "`seed` is 1.5"],
      "negative warm-up": [undefined, { warmup: -1 }, "`warmup` is -1"],
      memory: [
        undefined,
        { chains: 64, draws: 100_000, spec: { ...spec, seasonality: 6 } },
        "64 chains",
        "GB",
      ],
    });
  },
});

const questions = property({
  ...REFUSALS,
  id: "model.questions-refused",
  claim:
    "A window, a cost, an experiment or a study that makes no sense for a fit is refused, with the place and a remedy.",
  operations: ["model.experiment", "model.study"],
  source: markets,
  async check(recipe, trial) {
    const { model, truth } = marketOf(recipe);
    const { dates } = model.data;
    const week = (t: number) => weekAfter(dates[0], t);
    const window = (start?: string, end?: string) => ({ options: { window: { start, end } } });
    const cost = (multiple: number, channel = "tv") => ({ options: { costs: [{ channel, multiple }] } });
    const test = (change: number, periods = 2) => ({ experiment: { channel: "tv", change, periods } });
    const limit = dates.length + 5 * 52;
    const planned: Record<string, Fault> = {
      early: [window(dates[0]), window(addDays(dates[0], -1)), dates[0], /before the data/],
      "ends early": [window(undefined, dates[0]), window(undefined, week(-1)), /before the data/],
      backwards: [window(week(3), week(3)), window(week(3), week(2)), week(2), /before it starts/],
      late: [window(week(limit - 2), week(limit - 1)), window(week(limit - 2), week(limit)), "5 years"],
      "late start": [window(week(limit - 52)), window(week(limit - 51)), "5 years"],
      "no date": [undefined, window("soon"), '"soon"', "YYYY-MM-DD"],
      free: [cost(0.01), cost(0), '"tv" is 0'],
      stranger: [undefined, cost(2, "serch"), 'channel "serch"', '"search"'],
      "below nothing": [test(-1), test(-1.01), '"tv"'],
      "no change": [undefined, test(0), '"tv"'],
      "no period": [test(1, 1), test(1, 0), /periods/],
      "part of a period": [undefined, test(1, 1.5), /whole/],
    };
    const study = (own: object) => ({
      quantity: { channel: "tv", estimand: "secant", from: 0, to: 1, start: week(0), end: week(4), ...own },
    });
    const studied: Record<string, Fault> = {
      backwards: [study({ end: week(0) }), study({ start: week(1), end: week(0) }), '"tv"'],
      "cut short": [study({ through: week(4) }), study({ through: week(3) }), /through/],
      "no change": [study({ from: 1, estimand: "tangent" }), study({ from: 1 }), "`from`"],
      region: [undefined, study({ geos: ["regin2"] }), 'region "regin2"', '"region2"'],
      dark: [
        study({ channel: "search" }),
        study({ channel: "search", geos: ["region1"] }),
        '"search"',
        "`geos`",
      ],
    };
    const given = { ...model, draws: [truth] };
    return [
      await refuses(trial, "model.experiment", { ...given, ...test(0.5), options: {} }, planned),
      await refuses(trial, "model.study", given, studied),
    ];
  },
});

export const refusals = [unfit, questions];
